"""Examples as batches of tensors, and the loss on them."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from blockworld_nlu.grounding.mentions import ABSENT, PLACEHOLDERS
from blockworld_nlu.grounding.names import COLOURS
from blockworld_nlu.networks.candidates import Candidates, Layout
from blockworld_nlu.networks.inputs import (
    Sentence,
    Vocabulary,
    batch,
    encode,
    integers,
    linked_blocks,
    reals,
)
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.source import IMPOSSIBLE
from blockworld_nlu.text.quantities import NUMBER_WORDS
from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.text.tokens import Token, tokenise
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.simulator.grammar import grammar_words
from blockworld_nlu.world.view import View

_GRAMMAR_WORD_COUNT = 5
_DISTANCE_WEIGHT = 0.15
_INTENT_WEIGHT = 2.0
# Not typos, although Hunspell lacks them.
_INFORMAL = frozenset({"'s", ".", ",", "/", "til", "inline", "lefthand", "righthand"})


class Label(NamedTuple):
    intent: Tensor  # [1]
    source_tokens: Tensor  # [tokens] 1 where the source is named
    target: Tensor  # [2] a point of the view
    exact: Tensor  # [1]


class Lesson(NamedTuple):
    sentence: Sentence
    label: Label
    # Only for a move.
    layout: Layout | None


def build_vocabulary(corpus: Sequence[Example]) -> Vocabulary:
    """The simulator's words, and the corpus's other than names, typos and words seen once."""
    seen = Counter(token.word for example in corpus for token in tokenise(example.command))
    names = {block.name for example in corpus for block in example.world.blocks}
    name_words = {token.word for name in names for token in tokenise(name)}
    counts = Counter(
        {
            word: count
            for word, count in seen.items()
            if count > 1 and word not in name_words and (is_english(word) or word in _INFORMAL)
        }
    )
    for word in sorted({*grammar_words(), *PLACEHOLDERS, ABSENT, *COLOURS, *NUMBER_WORDS, "1"}):
        counts[word] += _GRAMMAR_WORD_COUNT
    return Vocabulary(counts)


def prepare(example: Example, tokens: list[Token], vocabulary: Vocabulary) -> Lesson:
    links = linked_blocks(tokens, example.world)
    layout, target = None, (0.0, 0.0)
    if example.source is not None and example.target is not None:
        view = View(example.world)
        layout = Candidates(tokens, links, example.source, view).layout
        target = tuple(view.from_world(example.target))
    label = Label(
        intent=integers([example.intent]),
        source_tokens=reals([link == example.source for link in links]),
        target=reals(target),
        exact=reals([example.exact]),
    )
    return Lesson(encode(tokens, links, example.world, vocabulary), label, layout)


def in_batches(rng: random.Random, lessons: list[Lesson], size: int) -> list[list[Lesson]]:
    """Of like length and like number of options, so that little is padding."""

    def likeness(lesson: Lesson) -> tuple[int, float]:
        options = len(lesson.layout.recipes) if lesson.layout else 0
        return options // 80, len(lesson.sentence.words) + rng.random()

    ordered = sorted(lessons, key=likeness)
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches


def loss(model: Model, lessons: Sequence[Lesson]) -> Tensor:
    """The mean over the lessons of the intent's, the source's and the place's losses."""
    output = model.source(batch([lesson.sentence for lesson in lessons], model.device))
    label = batch([lesson.label for lesson in lessons], model.device)
    named = label.source_tokens.any(dim=1)
    source = output.mentions.masked_fill(label.source_tokens == 0, IMPOSSIBLE).logsumexp(dim=1)
    moves = [row for row, lesson in enumerate(lessons) if lesson.layout]
    # A corpus command that never names its source is no example of a clear move.
    clear = named | (label.intent[:, 0] != 0)
    intent = output.intents.gather(1, label.intent)
    total: Tensor = -_INTENT_WEIGHT * intent[clear].sum() - source[named].sum()
    if moves:
        layout = batch([lesson.layout for lesson in lessons if lesson.layout], model.device)
        scores = model.location(output.states[moves, : layout.token_anchors.shape[1]], layout)
        total = total + _place_loss(scores, layout, label.target[moves], label.exact[moves]).sum()
    return total / len(lessons)


def _place_loss(scores: Tensor, layout: Layout, target: Tensor, exact: Tensor) -> Tensor:
    miss = layout.coordinates - target[:, None]
    distance = torch.hypot(miss[:, :, None, 0], miss[:, None, :, 1]).flatten(1)
    # People mean the place exactly, or roughly, or now and then not at all.
    rough = (
        0.7 * torch.exp(-((distance / 0.1) ** 2).clamp(max=30))
        + 0.3 * torch.exp(-((distance / 0.55) ** 2).clamp(max=30))
        + 0.003 / (1 + distance**3)
    ).log()
    fit = torch.where(exact > 0, -20 * (distance / 0.01).clamp(max=1), rough)
    scores = scores.flatten(1)
    expected_distance = (scores.exp() * distance.clamp(max=8)).sum(dim=1)
    return _DISTANCE_WEIGHT * expected_distance - (scores + fit).logsumexp(dim=1)
