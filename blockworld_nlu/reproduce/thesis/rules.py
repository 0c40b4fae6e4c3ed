"""The systems that do not learn: two baselines (5.1) and the rule benchmark (5.2)."""

from collections.abc import Mapping, Sequence

import numpy as np

from blockworld_nlu.reproduce.thesis.lexicon import mentions, possible_mentions
from blockworld_nlu.reproduce.thesis.problem import Guess, Problem, Words
from blockworld_nlu.world.view import Floats

Directions = Mapping[str, tuple[int, int]]


def _by_word(groups: Directions) -> Directions:
    return {word: step for words, step in groups.items() for word in words.split()}


_BASIC_DIRECTIONS = _by_word(
    {"west left": (-1, 0), "east right": (1, 0), "north above": (0, 1), "south below": (0, -1)}
)
# The thesis gives only examples of the words that it added, so the rest were chosen on dev.
_MORE_DIRECTIONS = _by_word(
    {
        "top upward upwards": (0, 1),
        "under underneath beneath bottom downward downwards": (0, -1),
        "northwest": (-1, 1),
        "northeast": (1, 1),
        "southwest": (-1, -1),
        "southeast": (1, -1),
    }
)


def random_baseline(problems: Sequence[Problem], seed: int = 1) -> list[Guess]:
    rng = np.random.default_rng(seed)
    return [Guess(int(rng.integers(p.blocks)), rng.uniform(-p.reach, p.reach)) for p in problems]


def centre_baseline(problems: Sequence[Problem]) -> list[Guess]:
    return [Guess(0, np.zeros(2)) for _ in problems]


def basic_benchmark(problems: Sequence[Problem]) -> list[Guess]:
    """The first block named goes beside the last."""
    guesses = []
    for problem in problems:
        source, *others = [*possible_mentions(problem).values()] or [0]
        guesses.append(Guess(source, _place(problem, others[-1:], _BASIC_DIRECTIONS)))
    return guesses


def improved_benchmark(problems: Sequence[Problem]) -> list[Guess]:
    """The first block named goes beside the centre of gravity of the others."""
    guesses, directions = [], {**_BASIC_DIRECTIONS, **_MORE_DIRECTIONS}
    for problem in problems:
        source, *others = [*mentions(problem).values()] or [0]
        guesses.append(Guess(source, _place(problem, sorted({*others} - {source}), directions)))
    return guesses


def _place(problem: Problem, references: list[int], directions: Directions) -> Floats:
    start = problem.places[references].mean(axis=0) if references else np.zeros(2)
    return np.asarray(start + _last_direction(problem.words, directions))


def _last_direction(words: Words, directions: Directions) -> tuple[int, int]:
    return next((directions[word] for word in reversed(words) if word in directions), (0, 0))
