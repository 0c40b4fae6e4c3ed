"""Block swapping (6.5.2): the same command, about other blocks."""

import random
from dataclasses import replace

import numpy as np

from blockworld_nlu.reproduce.thesis.lexicon import DIGITS, LOGO_NAMES, NUMERALS, mentions
from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem


def swap_blocks(rng: random.Random, problem: Problem) -> Problem:
    """A block that is named in words that the rules do not know keeps its old, now wrong, name."""
    moved_to = [*rng.sample(range(problem.blocks), problem.blocks), *range(problem.blocks, SLOTS)]
    named = mentions(problem)
    words = []
    for index, word in enumerate(problem.words):
        if index not in named:
            words.append(word)
        elif named.get(index - 1) != named[index]:  # not the second word of a name
            names = LOGO_NAMES if problem.logos else DIGITS if word.isdigit() else NUMERALS
            words += names[moved_to[named[index]]].split()
    return replace(
        problem,
        words=tuple(words),
        places=problem.places[np.argsort(moved_to)],
        source=None if problem.source is None else moved_to[problem.source],
        flagged=None if problem.flagged is None else moved_to[problem.flagged],
    )
