"""Each variant of the thesis's networks, trained briefly on a small language."""

import random
from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np
import pytest
import torch

from blockworld_nlu.errors import DataError
from blockworld_nlu.reproduce.thesis.fitting import fit
from blockworld_nlu.reproduce.thesis.generation import generate
from blockworld_nlu.reproduce.thesis.lexicon import mentions
from blockworld_nlu.reproduce.thesis.network import Network
from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem
from blockworld_nlu.reproduce.thesis.recurrent import Recurrent
from blockworld_nlu.reproduce.thesis.rows import BEST, SYSTEMS, NetworkRow
from blockworld_nlu.reproduce.thesis.settings import SOURCE
from blockworld_nlu.reproduce.thesis.swapping import swap_blocks

REACH = np.array([6.0, 6.0])
BRIEF = {"size": 16, "learning_rate": 0.02, "batch_size": 24, "epochs": 5}
ROWS = {name: row for name, row in SYSTEMS.items() if isinstance(row, NetworkRow)}
RECURRENT = ROWS["recurrent-output"].location
DESIGNS = {
    **{f"{name} location": row.location for name, row in ROWS.items()},
    **{f"{name} source": row.source for name, row in ROWS.items() if row.source != SOURCE},
    "best source": SOURCE,
    "lstm source": replace(SOURCE, cell="lstm", layers=2),
    "gru location": replace(RECURRENT, cell="gru", hidden_dropout=0.1),
    "swapped blocks": replace(RECURRENT, swap_blocks=True),
    **{
        encoding: replace(SOURCE, encoding=encoding)
        for encoding in ("one-hot", "characters", "characters-gru", "glove", "static-glove")
    },
}
WORDS = ["1", "2", "3", "left", "right", "of"]


@cache
def problems(seed, worlds):
    """Three blocks, each near a home of its own, so that every architecture can find them."""
    rng, made = np.random.default_rng(seed), []
    for _ in range(worlds):
        places = np.zeros((SLOTS, 2))
        places[:3] = rng.normal([(-2, -2), (2, -2), (0, 2)], 0.2)
        for source, reference in permutations(range(3), 2):
            for side, step in (("left", -1), ("right", 1)):
                words = (str(source + 1), side, "of", str(reference + 1))
                target = np.add(places[reference], (step, 0))
                made.append(Problem(words, False, 3, places, REACH, source, target, source))
    return made


def write_vectors(path):
    rows = zip(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 30)), strict=True)
    path.write_text("".join(f"{word} {' '.join(map(str, row))}\n" for word, row in rows))
    return str(path)


@pytest.mark.parametrize("name", DESIGNS)
def test_each_variant_learns(name, tmp_path):
    design = replace(DESIGNS[name], **BRIEF, vectors=write_vectors(tmp_path / "vectors.txt"))
    if design.encoding == "one-hot":  # where it would drop whole words
        design = replace(design, input_dropout=0.0)
    network = fit(design, problems(1, 40), problems(2, 2), tmp_path).network
    unseen = problems(3, 3)
    outputs = network.predict(unseen).numpy()
    if design.task == "source":
        assert outputs.argmax(axis=1).tolist() == [problem.source for problem in unseen]
    else:
        # The right reference without the side would be 1 away, and the centre 2.6.
        assert np.linalg.norm(outputs - [p.target for p in unseen], axis=1).mean() < 0.7


def test_a_run_taken_further_ends_as_an_unbroken_one(tmp_path):
    design, data = replace(RECURRENT, **BRIEF), (problems(1, 5), problems(2, 2))
    whole = fit(design, *data, tmp_path / "whole")
    assert fit(replace(design, epochs=2), *data, tmp_path / "parts").epochs == 2
    resumed = fit(design, *data, tmp_path / "parts")
    assert len([*(tmp_path / "parts").iterdir()]) == 1
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict(), rtol=0, atol=0)


def test_annealing_ends_at_no_learning_rate(tmp_path):
    fit(replace(SOURCE, epochs=2, anneal=True), problems(1, 2), problems(2, 1), tmp_path)
    (saved,) = tmp_path.glob("*/checkpoint.pt")
    assert torch.load(saved)["adam"]["param_groups"][0]["lr"] == 0


def test_training_stops_when_dev_stalls(tmp_path):
    design = replace(SOURCE, learning_rate=0.0, patience=2)
    best = fit(design, problems(1, 1), problems(2, 1), tmp_path)
    assert (int(best.epoch), best.epochs) == (1, 3)


@pytest.mark.parametrize("cell", ["lstm", "gru"])
def test_leaving_out_columns_of_zeros_changes_nothing(cell):
    layer, columns, some = Recurrent(cell, 9, 4), torch.tensor([1, 4, 8]), torch.randn(5, 2, 3)
    whole = torch.zeros(5, 2, 9).index_copy(2, columns, some)
    torch.testing.assert_close(layer(some, columns), layer(whole))


def test_predictions_keep_their_order_and_heed_the_flags():
    network, first = Network(BEST.location, WORDS).eval(), problems(1, 1)[0]
    mixed = [first, replace(first, words=("2", "left")), replace(first, flagged=1)]
    outputs = network.predict(mixed)
    torch.testing.assert_close(outputs, torch.cat([network.predict([p]) for p in mixed]))
    assert not torch.allclose(outputs[0], outputs[2])


@pytest.mark.parametrize(
    ("text", "error"),
    [("left 1 2\nof 1\n", "GloVe's format"), ("left one\n", "GloVe's format"), ("x 1\n", "no vec")],
)
def test_bad_vectors_are_named(text, error, tmp_path):
    (tmp_path / "vectors").write_text(text)
    with pytest.raises(DataError, match=error):
        Network(replace(SOURCE, encoding="glove", vectors=str(tmp_path / "vectors")), WORDS)


def generated(count):
    return generate(random.Random(0), count, REACH, lambda t: (*t.replace(",", " ").split(),))


def named_places(problem):
    return problem.places[[*dict.fromkeys(mentions(problem).values())]]


def test_generated_commands_mean_their_labels():
    made = generated(150)
    for problem in made:
        assert problem.source in mentions(problem).values()
        assert (abs(problem.target) <= REACH).all()
        assert abs(problem.places - problem.target).max(axis=1).min() > 0.99
    between = [problem for problem in made if "between" in problem.words]
    in_line = [problem for problem in made if "horizontally" in problem.words]
    assert between and in_line
    for problem in between:
        assert problem.target == pytest.approx(named_places(problem)[1:].mean(axis=0))
    for problem in in_line:
        _, row, column = named_places(problem)
        assert problem.target == pytest.approx([column[0], row[1]])


def test_swapping_changes_names_and_not_meaning():
    rng, changed = random.Random(0), 0
    for problem in generated(40):
        swapped = swap_blocks(rng, problem)
        changed += swapped.words != problem.words
        assert (named_places(swapped) == named_places(problem)).all()
        assert (swapped.places[swapped.source] == problem.places[problem.source]).all()
    assert changed > 30
