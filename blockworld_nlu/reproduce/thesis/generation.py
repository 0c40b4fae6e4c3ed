"""Generated commands (6.5.1), of the kinds that the corpus is short of."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from blockworld_nlu.reproduce.thesis.lexicon import DIGITS, LOGO_NAMES, NUMERALS
from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem, Words
from blockworld_nlu.world.view import Floats

_SIDES = {"left of": (-1, 0), "right of": (1, 0), "above": (0, 1), "below": (0, -1)}
_CHOICE = re.compile(r"\[(.*?)\]")
_MOVE = "[move|put|place|position] {source}"
_STEPS = "[spaces|places|block lengths]"
_IN_LINE = "[aligned|in line] with"


def generate(
    rng: random.Random, count: int, reach: Floats, preprocess: Callable[[str], Words]
) -> list[Problem]:
    """On boards that reach that many steps from the centre. Counts are in words, blocks not."""
    problems: list[Problem] = []
    while len(problems) < count:
        board = Problem((), rng.random() < 0.5, SLOTS, _scatter(rng, reach), reach)
        slots = rng.sample(range(SLOTS), 3)
        skeleton, target = rng.choice(_skeletons(rng, reach, *board.places[slots]))
        if not _is_free(target, board.places, reach):
            continue
        names = LOGO_NAMES if board.logos else DIGITS
        source, first, second = (f"[block|cube|] {names[slot]}" for slot in slots)
        text = skeleton.format(source=source, first=first, second=second)
        words = preprocess(_CHOICE.sub(lambda found: rng.choice(found[1].split("|")), text))
        problems.append(replace(board, words=words, source=slots[0], target=target))
    return problems


def _skeletons(
    rng: random.Random, reach: Floats, source: Floats, first: Floats, second: Floats
) -> list[tuple[str, Floats]]:
    """Each with the place that it means."""
    side, step = rng.choice([*_SIDES.items()])
    right, up = rng.choice((-1, 1)), rng.choice((-1, 1))
    across, along = rng.randint(1, 4), rng.randint(1, 4)
    offset = np.array([right * across, up * along])
    sideways = "right" if right > 0 else "left"
    counted = (
        f"{NUMERALS[along - 1]} {_STEPS} {'up' if up > 0 else 'down'} and "
        f"{NUMERALS[across - 1]} {_STEPS} {sideways}"
    )
    corner = f"{'[top|upper]' if up > 0 else '[bottom|lower]'} {sideways} corner"
    return [
        (f"[just|directly|] {side} {{first}}, {_MOVE}", first + step),
        (f"{_MOVE} {counted}", source + offset),
        (f"{_MOVE} {counted} from {{first}}", first + offset),
        (f"{_MOVE} [halfway|directly|] between {{first}} and {{second}}", (first + second) / 2),
        (
            f"{_MOVE} [so|such that] it is horizontally {_IN_LINE} {{first}} "
            f"and vertically {_IN_LINE} {{second}}",
            np.array([second[0], first[1]]),
        ),
        (f"{_MOVE} in the {corner} of the [board|table]", reach * (right, up)),
        (f"{_MOVE} in the [middle|center] of the [board|table]", np.zeros(2)),
    ]


def _scatter(rng: random.Random, reach: Floats) -> Floats:
    places = np.empty((0, 2))
    while len(places) < SLOTS:
        place = np.array([rng.uniform(-limit, limit) for limit in reach])
        if _is_free(place, places, reach):
            places = np.vstack([places, place])
    return places


def _is_free(place: Floats, taken: Floats, reach: Floats) -> bool:
    return bool((abs(place) <= reach).all() and (abs(taken - place).max(axis=1) > 0.99).all())
