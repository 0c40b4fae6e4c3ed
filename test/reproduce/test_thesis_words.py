"""The thesis's preprocessing and its rules."""

import numpy as np
import pytest

from blockworld_nlu.errors import DataError, WorldError
from blockworld_nlu.reproduce.thesis import rules
from blockworld_nlu.reproduce.thesis.preprocessing import Preprocessor
from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem
from blockworld_nlu.reproduce.thesis.settings import Preprocessing
from blockworld_nlu.world.state import Block, Table, World

TRAINING = ["Slide the Mercedes block diagonally so it is below BMW."] * 30 + ["shove a box"] * 3
PLACES = np.array([[slot, slot**2] for slot in range(SLOTS)]) / 100


@pytest.mark.parametrize(
    ("settings", "command", "words"),
    [
        ({"spelling": "none"}, "Move BMW's (block6), 1.5 merces", "move bmw block 6 , 1.5 merces"),
        ({}, "merces diagonaly belowBMW", "mercedes diagonally below bmw"),
        ({}, "it si", "it is"),
        ({"spelling": "first-choice"}, "diagonaly", "diagonal"),
        ({}, "slid clock", "slid clock"),
        ({"spelling": "levenshtein"}, "slid clock", "slide block"),
        ({"spelling": "levenshtein", "rare_below": 0}, "slid clock", "slid clock"),
        ({"stems": True}, "sliding blocks", "slide block"),
        ({"ignore_tokens": True}, "Slide the block, so.", "slide block"),
        ({"ignore_tokens": True}, "the", "<unk>"),
        ({"unknown_below": 3}, "shove that block", "shove <unk> block"),
        ({"unknown_below": 4}, "shove that block", "<unk> <unk> block"),
    ],
)
def test_preprocessing(settings, command, words):
    preprocess = Preprocessor(Preprocessing(**{"unknown_below": 0, **settings}), TRAINING)
    assert " ".join(preprocess(command)) == words


def test_synonyms_share_a_sense_in_one_part_of_speech(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    settings = Preprocessing(synonyms=True, unknown_below=0)
    with pytest.raises(DataError, match="wordnet-base"):
        Preprocessor(settings, TRAINING)
    indices = {
        "noun": "  1 A licence\nblock n 2 1 @ 2 0 001 002\ncube n 1 1 @ 1 0 002\n",
        "verb": "dice v 1 0 1 0 002\n",
    }
    for kind in ("noun", "verb", "adj", "adv"):
        (tmp_path / f"index.{kind}").write_text(indices.get(kind, ""))
    assert Preprocessor(settings, TRAINING)("dice cube") == ("dice", "block")


def problem(text, logos=False):
    return Problem(tuple(text.split()), logos, SLOTS, PLACES, np.array([6.0, 3.0]))


@pytest.mark.parametrize(
    ("text", "logos", "source", "basic", "improved"),
    [
        ("ups one row below burger king", True, 19, ([2], (0, -1)), ([2], (0, -1))),
        ("3 left of 5 , not touching 3", False, 2, ([2], (-1, 0)), ([4], (-1, 0))),
        ("three above five by two spaces", False, 2, ([1], (0, 1)), ([4], (0, 1))),
        ("three above 5 by two", False, 2, ([1], (0, 1)), ([4], (0, 1))),
        ("3 between 5 and 9", False, 2, ([8], (0, 0)), ([4, 8], (0, 0))),
        ("3 goes left until southeast of 5", False, 2, ([4], (-1, 0)), ([4], (1, -1))),
    ],
)
def test_the_benchmarks(text, logos, source, basic, improved):
    for system, (references, step) in (
        (rules.basic_benchmark, basic),
        (rules.improved_benchmark, improved),
    ):
        (guess,) = system([problem(text, logos)])
        assert guess.source == source
        assert guess.place == pytest.approx(PLACES[references].mean(axis=0) + step)


@pytest.mark.parametrize(
    "system", [rules.centre_baseline, rules.basic_benchmark, rules.improved_benchmark]
)
def test_with_nothing_to_go_on_the_first_block_goes_to_the_centre(system):
    (guess,) = system([problem("tidy")])
    assert (guess.source, *guess.place) == (0, 0, 0)


def test_random_guesses_cover_the_board():
    guesses = rules.random_baseline([problem("tidy")] * 500)
    assert {guess.source for guess in guesses} == set(range(SLOTS))
    assert np.abs([guess.place for guess in guesses]).max(axis=0) == pytest.approx([6, 3], abs=0.1)


def test_a_world_must_fit_the_slots():
    blocks = tuple(Block(f"b{n}", (0.0, 0.0, 0.025)) for n in range(SLOTS + 1))
    with pytest.raises(WorldError, match="1 to 20 blocks, not 21"):
        Problem.of(("tidy",), World(0.05, Table((-1, 1), (-1, 1)), blocks))
