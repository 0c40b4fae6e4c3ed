import itertools
import random
from dataclasses import replace

import pytest
import torch

from blockworld_nlu.reproduce.concepts.cca import canonical_projections
from blockworld_nlu.reproduce.concepts.encoding import (
    CONCEPTS,
    RELATIONS,
    ROLE_TAGS,
    WINDOW,
    WORDS,
    encode,
)
from blockworld_nlu.reproduce.concepts.fitting import fit
from blockworld_nlu.reproduce.concepts.lexicon import learn_lexicon
from blockworld_nlu.reproduce.concepts.network import Network
from blockworld_nlu.reproduce.concepts.rows import ROWS
from blockworld_nlu.reproduce.concepts.simulation import simulate
from blockworld_nlu.reproduce.concepts.svm import ChainSvm


@pytest.fixture(scope="module")
def training():
    return list(itertools.islice(simulate("train"), 2000))


@pytest.fixture(scope="module")
def unseen():
    return list(itertools.islice(simulate("unseen"), 500))


@pytest.mark.parametrize("name", ROWS)
def test_each_row_learns(name, training, unseen, tmp_path):
    row = replace(ROWS[name], epochs=1, batch_size=32, learning_rate=0.01)
    tagger = fit(row, encode(training, row.tags), 1, tmp_path)
    batch = encode(unseen, row.tags)
    tags = tagger.tag(replace(batch, tags=torch.zeros_like(batch.tags)))
    # An untrained tagger gets every sentence wrong, and words alone leave about 0.35 wrong.
    assert (tags != batch.tags).any(1).float().mean() < (0.1 if name == "roles" else 0.7)


def test_weak_training_cannot_see_where_the_tags_are(training, tmp_path):
    corpus, rng = encode(training[:200]), random.Random(0)
    shuffled = corpus.tags.clone()
    for tags, sentence in zip(shuffled, training, strict=False):
        length = len(sentence.words)
        tags[:length] = tags[rng.sample(range(length), length)]
    for name in ("weak", "weak-lexicon"):
        row = replace(ROWS[name], epochs=1)
        first = fit(row, corpus, 1, tmp_path / name / "aligned")
        second = fit(row, replace(corpus, tags=shuffled), 1, tmp_path / name / "shuffled")
        torch.testing.assert_close(first.state_dict(), second.state_dict(), rtol=0, atol=0)


@torch.no_grad()
def test_a_labels_score_is_what_it_adds_to_the_sum_of_g_times_h(unseen):
    torch.manual_seed(0)
    network = Network(RELATIONS)
    batch = encode([max(unseen, key=lambda sentence: len(sentence.words))])
    scorer, tags = network.scorer(batch), batch.tags[0]

    def total(labelled):
        concepts = scorer.features[0, tags] * labelled[:, None]
        padded = torch.nn.functional.pad(concepts, (0, 0, WINDOW // 2, WINDOW // 2))
        around = padded.unfold(0, WINDOW, 1).mT.clone()
        around[:, WINDOW // 2] = 0
        g = network.g_words(network.words(batch.windows()[0]).flatten(1))
        return ((g + network.g_concepts(around.flatten(1))) * network.h(concepts)).sum()

    positions = torch.arange(len(tags))
    for new in positions:
        before = positions != new
        query = scorer.from_words + scorer.influence(positions[None], tags[None], before[None])
        gain = total(torch.ones(len(tags))) - total(before)
        assert float(scorer.scores(query)[0, new, tags[new]]) == pytest.approx(
            float(gain), abs=1e-5
        )


@torch.no_grad()
def test_viterbi_finds_the_best_chain_whatever_the_padding(unseen):
    torch.manual_seed(0)
    svm = ChainSvm((), len(ROLE_TAGS))
    svm.emission.normal_(std=0.2)
    svm.transition.normal_()
    by_length = sorted(unseen, key=lambda sentence: len(sentence.words))
    batch, length = encode([by_length[0], by_length[-1]], ROLE_TAGS), len(by_length[0].words)
    weights = svm.emission.view(WINDOW, len(WORDS), -1)
    own = weights[torch.arange(WINDOW), batch.windows()[0, :length]].sum(1)
    chains = torch.cartesian_prod(*[torch.arange(len(ROLE_TAGS))] * length)
    links = svm.transition[chains[:, :-1], chains[:, 1:]]
    scores = own[torch.arange(length), chains].sum(1) + links.sum(1)
    assert svm.tag(batch)[0, :length].tolist() == chains[scores.argmax()].tolist()


def test_cca_finds_the_one_column_that_both_sides_share():
    torch.manual_seed(0)
    left, right = torch.randn(2, 2000, 4)
    right[:, 3] = 5 * left[:, 1]
    assert [int(side.abs().argmax()) for side in canonical_projections(left, right, 1)] == [1, 3]


def test_the_lexicon_gives_a_verb_to_its_word_and_not_to_its_particle(training):
    bears = learn_lexicon(encode(training))[:, CONCEPTS.index("move")]
    assert [word for word, does in zip(WORDS[1:], bears[1:], strict=True) if does] == [
        "goes",
        "walks",
    ]
