"""A command and its world as the numbers that the networks read."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blockworld_nlu.networks.terms import ANCHORS
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import PERSPECTIVES, World
from blockworld_nlu.world.view import View

# The first dimension of each is the batch.
NamedArrays = dict[str, NDArray[Any]]

END, UNKNOWN = 0, 1  # END also pads
MENTION_RANKS = 8
SETTINGS = 6
_SNUG_STEP_IN_BLOCKS = 1.02
# In steps. Beyond any table, and small enough for 32-bit floats.
_LONGEST = 1e5


class Vocabulary:
    """The words that the networks know, with how often each was seen in training."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = dict(counts)
        self._ids = {word: index for index, word in enumerate(sorted(counts), start=UNKNOWN + 1)}

    def __len__(self) -> int:
        return len(self._ids) + UNKNOWN + 1

    def ids(self, tokens: Sequence[Token]) -> list[int]:
        return [self._ids.get(token.word, UNKNOWN) for token in tokens]


def sentence_arrays(
    tokens: Sequence[Token], world: World, vocabulary: Vocabulary, width: int = 0
) -> NamedArrays:
    """The fields of a Sentence, as a batch of one. The blocks are padded to `width`."""
    size, step = len(tokens) + 1, world.step
    matches = np.zeros((1, size, max(len(world.blocks), ANCHORS, width)), np.float32)
    lengths, angles = np.zeros((1, size, 2), np.float32), np.zeros((1, size), np.float32)
    ranks = np.zeros((1, size), np.int64)
    order: dict[tuple[int, ...], int] = {}
    for index, token in enumerate(tokens):
        if token.blocks:
            ranks[0, index] = order.setdefault(token.blocks, min(len(order) + 1, MENTION_RANKS - 1))
            for block in token.blocks:
                matches[0, index, block] = 1
        if token.number is None:
            continue
        if token.unit is not None:
            steps = min(token.number * token.unit / step, _LONGEST)
            lengths[0, index] = steps, world.block_size / step
            continue
        angles[0, index] = token.number * (token.angle_unit or math.pi / 180) % (2 * math.tau)
        if token.angle_unit is None:
            lengths[0, index] = min(token.number, _LONGEST), 1
    snug = step < _SNUG_STEP_IN_BLOCKS * world.block_size
    settings = int(world.stacking), 2 + PERSPECTIVES.index(world.perspective), 4 + snug
    return {
        "words": np.array([[*vocabulary.ids(tokens), END]], np.int64),
        "ranks": ranks,
        "settings": np.array([settings], np.int64),
        "matches": matches,
        "lengths": lengths,
        "angles": angles,
    }


def scene_arrays(view: View, last_moved: str | None, width: int = 0) -> NamedArrays:
    """The fields of a Scene, as a batch of one. The blocks are padded to `width`."""
    world = view.world
    table, scale = world.resting_z, world.stacking / world.block_size
    facts: list[float] = []
    for block in world.blocks:
        level = (block.position[2] - table) * scale
        facts += level, 1.0, float(block.shape == "prism"), float(block.id == last_moved)
    count = max(len(world.blocks), ANCHORS, width)
    facts += [0.0] * (4 * count - len(facts))
    places = np.zeros((1, count, 2), np.float32)
    places[0, : len(world.blocks)] = np.minimum(np.maximum(view.places, -_LONGEST), _LONGEST)
    return {
        "places": places,
        "facts": np.array(facts, np.float32).reshape(1, count, 4),
        "reach": np.array([view.reach], np.float32),
    }
