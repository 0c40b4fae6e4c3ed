"""Variations of a corpus example that keep its label true."""

import random
from dataclasses import replace

from blockworld_nlu.networks.terms import Intent, Manner
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Table

_LEFT = (
    "left west northwest southwest leftmost leftward leftwards western lefthand westernmost "
    "westmost westward northwestern southwestern northwesternmost southwesternmost"
).split()
_RIGHT = [word.replace("left", "right").replace("west", "east") for word in _LEFT]
_MIRRORED = dict(zip(_LEFT + _RIGHT, _RIGHT + _LEFT, strict=True))
# "Right above" is not a direction.
_AFTER_EMPHATIC_RIGHT = frozenset(
    "above below under underneath beneath next beside on over in between behind angle".split()
)
_UP_OR_AWAY = frozenset(
    "above below under underneath beneath over up down upward upwards downward downwards "
    "higher lower".split()
)
MEAN_HEIGHT_IN_STACKS = _UP_OR_AWAY | {"on", "onto", "top", "atop", "bottom", "stack"}
TURN_WITH_PERSPECTIVE = frozenset({"front", "behind", "back"})
NO_SIDE = frozenset({"next", "beside", "adjacent", "against", "touching", "alongside"})
DIRECTIONS = MEAN_HEIGHT_IN_STACKS | TURN_WITH_PERSPECTIVE | {*_MIRRORED, "north", "south"}
_WORD_DROPOUT = 0.03
_NOISE_IN_BLOCKS = 0.015
_LOOSE, _VERY_LOOSE = 0.05, 0.1


def complete(example: Example, tokens: list[Token]) -> Example:
    """Add the labels that a corpus implies. People's commands need not be clear enough to run."""
    if example.target is None or example.source is None:
        return example
    words, world, intents = {token.word for token in tokens}, example.world, [Intent.MOVE]
    if world.stacking and words & _UP_OR_AWAY:
        intents.append(Intent.UP_OR_AWAY)
    named = any(example.source in token.blocks for token in tokens)
    if example.turn is None or (example.noise > _LOOSE and not named):
        intents += [Intent.INCOMPLETE, Intent.NOT_SUPPORTED]
    manners = {Manner.SWAP: False}
    if not words & NO_SIDE or words & _MIRRORED.keys():
        manners[Manner.ANY_SIDE] = False
    # Otherwise the block may only be level with its reference.
    others = [b.position[2] for b in world.blocks if b is not world.blocks[example.source]]
    mentioned = [world.blocks[t.blocks[0]] for t in tokens if len(t.blocks) == 1]
    heights = [b.position[2] for b in mentioned if b is not world.blocks[example.source]] or others
    if example.target[2] > max(heights, default=world.resting_z) + world.block_size / 2:
        manners[Manner.ONTO] = True
    return replace(example, intents=tuple(intents), manners=manners)


def vary(rng: random.Random, example: Example, tokens: list[Token]) -> tuple[Example, list[Token]]:
    """Mirror it, add camera noise, move the table's edges, and change settings that are moot."""
    words = [token.word for token in tokens]
    present = set(words)
    emphatic = any(
        word == "right" and before not in ("the", "its", "top", "bottom", "far", "upper", "lower")
        for before, word, after in zip(["", *words], words, words[1:], strict=False)
        if after in _AFTER_EMPHATIC_RIGHT
    )
    sign = -1 if rng.random() < 0.5 and not emphatic else 1
    if sign < 0:
        words = [_MIRRORED.get(word, word) for word in words]

    world = example.world
    # Few tables are described loosely, and the networks must not learn them by heart.
    noise = (
        _NOISE_IN_BLOCKS
        * world.block_size
        * rng.random()
        * (4 if example.noise > _VERY_LOOSE else 1)
    )
    blocks = []
    for block in world.blocks:
        x, y, z = block.position
        place = (x + rng.gauss(0, noise), sign * y + rng.gauss(0, noise), z)
        blocks.append(replace(block, position=place))
    world = replace(world, blocks=tuple(blocks))
    if not world.stacking or example.noise > _VERY_LOOSE:
        # These sets' targets lie on a lattice through the table's centre, which is an accident.
        x_edges, y_edges = (
            (
                low + world.block_size * rng.uniform(-0.5, 0.3),
                high + world.block_size * rng.uniform(-0.3, 0.5),
            )
            for low, high in (world.table.x, world.table.y)
        )
        robot = not present & TURN_WITH_PERSPECTIVE and rng.random() < 0.1
        world = replace(
            world,
            table=Table(x_edges, y_edges, world.table.z),
            stacking=world.stacking or (not present & MEAN_HEIGHT_IN_STACKS and rng.random() < 0.5),
            perspective="robot" if robot else "speaker",
        )
    elif world.perspective == "robot" and not present & TURN_WITH_PERSPECTIVE:
        world = replace(world, perspective="speaker" if rng.random() < 0.2 else "robot")
    target = example.target and (example.target[0], sign * example.target[1], example.target[2])
    varied = []
    for token, word in zip(tokens, words, strict=True):
        if not token.blocks and rng.random() < _WORD_DROPOUT:
            word = ""
        varied.append(token if word == token.word else replace(token, word=word))
    return replace(example, world=world, target=target), varied
