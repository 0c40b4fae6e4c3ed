"""The commands that are timed, and their worlds. No two of a list have the same text."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from blockworld_nlu.decision.orders import Order
from blockworld_nlu.training.corpora.bisk import LOGOS
from blockworld_nlu.world.state import Block, Table, World

SIZES = (5, 20, 200)
USUAL_SIZE = 20
# A kind of command, and a number of blocks.
Case = tuple[str, int]

_BLOCK_METRES = 0.05
# Wide enough that every place that a command names is free.
_SPACING_METRES = 0.35
_NOISE_METRES = 0.0003
_VERBS = ("put", "place", "move", "set", "slide")
_SIDES = ("left of", "right of", "behind", "in front of", "north of", "south of")
_COUNTS = ("one space", "two spaces", "three spaces")
_TYPOS = {"block": ("blcok", "blokc", "bolck"), "directly": ("directyl", "dierctly", "direclty")}


def _short(rng: random.Random, source: str, other: str) -> str:
    return f"{rng.choice(_VERBS)} {source} {rng.choice(_SIDES)} {other}"


def _long(rng: random.Random, source: str, other: str) -> str:
    across = f"{rng.choice(_COUNTS)} to the {rng.choice(('left', 'right'))}"
    along = f"{rng.choice(_COUNTS)} {rng.choice(('north', 'south'))}"
    return (
        f"Please pick up the {source} block and {rng.choice(_VERBS)} it so that it is "
        f"{across} and {along} of the {other} block."
    )


def _typos(rng: random.Random, source: str, other: str) -> str:
    block, directly = (rng.choice(slips) for slips in _TYPOS.values())
    return f"{rng.choice(_VERBS)} the {source} {block} {directly} {rng.choice(_SIDES)} {other}"


KINDS: dict[str, Callable[[random.Random, str, str], str]] = {
    "short": _short,
    "long": _long,
    "typos": _typos,
}
CASES: list[Case] = [(kind, blocks) for blocks, kind in product(SIZES, KINDS)]
# Short commands among 5 blocks have only 600 texts.
MOST_COMMANDS = 500
# For starting an interface, so that no timed command pays for that.
WARM_UP = f"shift {LOGOS[0]} one spcae left"


def table_of(blocks: int) -> World:
    """The first 20 blocks have the labelled corpus's logos, which the thesis's pipeline needs."""
    side = math.ceil(math.sqrt(blocks))
    names = [*LOGOS, *(f"crate {number}" for number in range(len(LOGOS), blocks))][:blocks]
    places = ((_SPACING_METRES * row, _SPACING_METRES * column) for row, column in _grid(side))
    edges = 0.0, _SPACING_METRES * (side + 1)
    return World(
        _BLOCK_METRES,
        Table(edges, edges),
        tuple(
            Block(f"b{number}", (*place, _BLOCK_METRES / 2), name)
            for number, (name, place) in enumerate(zip(names, places, strict=False))
        ),
    )


def orders_for(case: Case, count: int) -> list[Order]:
    """Each sees the table with fresh camera noise. The texts of 20 and 200 blocks are the same."""
    kind, blocks = case
    rng, world = random.Random(kind), table_of(blocks)
    texts: dict[str, None] = {}
    while len(texts) < count:
        texts[KINDS[kind](rng, *rng.sample(LOGOS[:blocks], 2))] = None
    return [Order(text, as_seen(rng, world)) for text in texts]


def mixture(count: int) -> list[Order]:
    """Stands in for people's commands: as many short as long, and typos in a tenth."""
    typos = max(count // 10, 1)
    counts = {"typos": typos, "short": (count - typos) // 2, "long": (count - typos + 1) // 2}
    orders = [order for kind, n in counts.items() for order in orders_for((kind, USUAL_SIZE), n)]
    random.Random(0).shuffle(orders)
    return orders


def as_seen(rng: random.Random, world: World) -> World:
    def seen(block: Block) -> Block:
        x, y, z = (round(rng.gauss(value, _NOISE_METRES), 6) for value in block.position)
        return replace(block, position=(x, y, z))

    return replace(world, blocks=tuple(map(seen, world.blocks)))


def _grid(side: int) -> Iterator[tuple[int, int]]:
    return product(range(1, side + 1), range(1, side + 1))
