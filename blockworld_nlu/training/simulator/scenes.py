"""Random tables, and names for their blocks."""

import math
import random
import string
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.grounding.names import COLOURS
from blockworld_nlu.text.quantities import TENS, UP_TO_NINETEEN
from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.world.state import Block, Table, World

BLOCK_SIZE = 0.05
# Names that are also words of a command. The networks must learn when they mean the block.
_TRAP_NAMES = "A A A I Can One Top Line Space Square Spot Corner Box Table Robot Place Set".split()


def made_up_word(rng: random.Random) -> str:
    """Far from any English word, so that it stays unknown."""
    return "".join(rng.choice("kqvxzj") + rng.choice("aiouy") for _ in range(3))


def say_number(rng: random.Random, number: int) -> str:
    if rng.random() < 0.5 or number >= 100:
        return str(number)
    if number < 20:
        return UP_TO_NINETEEN[number]
    tens, ones = divmod(number, 10)
    return TENS[tens - 2] + (f"-{UP_TO_NINETEEN[ones]}" if ones else "")


def is_trap_name(name: str) -> bool:
    """Whether it would be an ordinary word if no block had it."""
    return len(name) > 1 and is_english(name)


def random_world(rng: random.Random, words: Sequence[str]) -> World:
    """With at least five blocks. Some names are drawn from `words`."""
    gap = BLOCK_SIZE * max(rng.uniform(-0.03, 0.25), 0)
    step = BLOCK_SIZE + gap
    half_x, half_y = (step * rng.choice((4, 5, 7, 12)) * rng.uniform(0.85, 1.15) for _ in "xy")
    world = World(
        BLOCK_SIZE,
        Table((-half_x, half_x), (-half_y, half_y)),
        blocks=(),
        gap=gap,
        stacking=rng.random() < 0.72,
        perspective="robot" if rng.random() < 0.2 else "speaker",
    )
    labels = _labels(rng, words, rng.randint(5, 10))
    crowding = rng.choice((0, 0.3, 0.7))
    painted, palette = rng.random() < 0.25, rng.sample(sorted(COLOURS), 4)
    blocks: list[Block] = []
    while len(blocks) < len(labels):
        x, y = (rng.uniform(-1, 1) * (half - BLOCK_SIZE / 2) for half in (half_x, half_y))
        z = world.resting_z
        if blocks and rng.random() < crowding:
            x, y, z = rng.choice(blocks).position
            if world.stacking and rng.random() < 0.4:
                z += BLOCK_SIZE
            else:
                x, y = (c + step * rng.randint(-1, 1) for c in (x, y))
                z = world.resting_z
            x, y = (c + rng.gauss(0, 0.015 * BLOCK_SIZE) for c in (x, y))
        if all(math.dist((x, y, z), block.position) > 0.95 * BLOCK_SIZE for block in blocks):
            name, colour = labels[len(blocks)]
            if painted:
                colour = rng.choice(palette)
            shape = "prism" if colour and rng.random() < 0.15 else "cube"
            blocks.append(Block(f"b{len(blocks)}", (x, y, z), name, color=colour, shape=shape))
    rng.shuffle(blocks)
    return replace(world, blocks=tuple(blocks))


def _labels(rng: random.Random, words: Sequence[str], count: int) -> list[tuple[str, str]]:
    """Distinct pairs of a name and a colour, of which one is empty."""
    numbers = [(str(number), "") for number in range(1, rng.choice((count, 20, 30)) + 1)]
    colours = [("", colour) for colour in sorted(COLOURS)]
    letters = [(letter, "") for letter in string.ascii_uppercase[: rng.choice((count, 26))]]
    names = [(made_up_word(rng), "") for _ in range(count)]
    ordinary = [(word.lower(), "") for word in (*rng.sample(words, 4), *rng.sample(_TRAP_NAMES, 2))]
    mixed = names + ordinary + rng.sample(colours, 4) + rng.sample(numbers, 3)
    pool = rng.choice((numbers, numbers, colours, colours, letters, names, names + ordinary, mixed))
    distinct = list(dict.fromkeys(pool))
    return rng.sample(distinct, count) if len(distinct) >= count else _labels(rng, words, count)
