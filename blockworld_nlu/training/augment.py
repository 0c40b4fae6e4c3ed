"""Variations of a corpus example that keep its label true."""

import random
from dataclasses import replace

from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Table

_LEFT = "left west northwest southwest leftmost leftward western lefthand".split()
_RIGHT = "right east northeast southeast rightmost rightward eastern righthand".split()
_MIRRORED = dict(zip(_LEFT + _RIGHT, _RIGHT + _LEFT, strict=True))
# "Right above" is not a direction.
_AFTER_EMPHATIC_RIGHT = frozenset(
    "above below under underneath beneath next beside on over in between behind angle".split()
)
_MEAN_HEIGHT_IN_STACKS = frozenset(
    "on onto top atop above below under underneath beneath over up down upward upwards downward "
    "downwards higher lower bottom stack".split()
)
_TURN_WITH_PERSPECTIVE = frozenset({"front", "behind", "back"})
_WORD_DROPOUT = 0.04
_NOISE_IN_BLOCKS = 0.015


def vary(rng: random.Random, example: Example, tokens: list[Token]) -> tuple[Example, list[Token]]:
    """Mirror it, add camera noise, move the table's edges, and change settings that are moot."""
    words = [token.word for token in tokens]
    present = set(words)
    emphatic = any(
        word == "right" and before not in ("the", "its") and after in _AFTER_EMPHATIC_RIGHT
        for before, word, after in zip(["", *words], words, words[1:], strict=False)
    )
    sign = -1 if rng.random() < 0.5 and not emphatic else 1
    if sign < 0:
        words = [_MIRRORED.get(word, word) for word in words]

    world = example.world
    noise = _NOISE_IN_BLOCKS * world.block_size * rng.random()
    blocks = []
    for block in world.blocks:
        x, y, z = block.position
        place = (x + rng.gauss(0, noise), sign * y + rng.gauss(0, noise), z)
        blocks.append(replace(block, position=place))
    # The corpus's targets lie on a lattice through its table's centre, which is an accident.
    x_edges, y_edges = (
        (
            low + world.block_size * rng.uniform(-0.5, 0.3),
            high + world.block_size * rng.uniform(-0.3, 0.5),
        )
        for low, high in (world.table.x, world.table.y)
    )
    robot = not present & _TURN_WITH_PERSPECTIVE and rng.random() < 0.15
    world = replace(
        world,
        table=Table(x_edges, y_edges),
        blocks=tuple(blocks),
        stacking=not present & _MEAN_HEIGHT_IN_STACKS and rng.random() < 0.5,
        perspective="robot" if robot else "speaker",
    )
    assert example.target is not None
    target = (example.target[0], sign * example.target[1])
    varied = [
        replace(token, word="" if not token.blocks and rng.random() < _WORD_DROPOUT else word)
        for token, word in zip(tokens, words, strict=True)
    ]
    return replace(example, world=world, target=target), varied
