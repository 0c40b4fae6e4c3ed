"""A command and its world as the tensors that the networks read."""

import math
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor

from blockworld_nlu.grounding.geometry import Scene
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import PERSPECTIVES, World
from blockworld_nlu.world.view import View

Arrays = TypeVar("Arrays", bound=tuple[Any, ...])

END, UNKNOWN = 0, 1  # END also pads
MENTION_RANKS = 8
SETTINGS = 6
# The location network takes a source and four references, so smaller worlds are padded.
ANCHORS = 5
_SNUG_STEP_IN_BLOCKS = 1.02
# In steps. Beyond any table, and small enough for 32-bit floats.
_LONGEST = 1e5


class Intent(IntEnum):
    """What a text asks for. Only MOVE can be carried out unasked."""

    MOVE = 0
    NOT_A_MOVE = 1
    NEGATED = 2
    INCOMPLETE = 3
    NOT_SUPPORTED = 4
    UP_OR_AWAY = 5


class Vocabulary:
    """The words that the networks know, with how often each was seen in training."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = dict(counts)
        self._ids = {word: index for index, word in enumerate(sorted(counts), start=UNKNOWN + 1)}

    def __len__(self) -> int:
        return len(self._ids) + UNKNOWN + 1

    def ids(self, tokens: Sequence[Token]) -> list[int]:
        return [self._ids.get(token.word, UNKNOWN) for token in tokens]


class Sentence(NamedTuple):
    """One entry a token, and one for the end."""

    words: Tensor
    # 0 for a token that matches no block, 1 for those that match what the first does, and so on.
    ranks: Tensor
    settings: Tensor  # [3]
    matches: Tensor  # [tokens, blocks]
    # [tokens, 2] the steps that a quantity states, and those in "one more": 0 for no quantity
    lengths: Tensor
    angles: Tensor  # in radians: 0 for no angle


def encode_sentence(tokens: Sequence[Token], world: World, vocabulary: Vocabulary) -> Sentence:
    ranks = {(): 0} | dict.fromkeys(token.blocks for token in tokens if token.blocks)
    order = {blocks: min(rank, MENTION_RANKS - 1) for rank, blocks in enumerate(ranks)}
    matches = np.zeros((len(tokens) + 1, max(len(world.blocks), ANCHORS)), np.float32)
    lengths, angles = np.zeros((len(matches), 2), np.float32), np.zeros(len(matches), np.float32)
    for index, token in enumerate(tokens):
        if token.blocks:
            matches[index, token.blocks] = 1
        if token.number is None:
            continue
        if token.unit is not None:
            steps = min(token.number * token.unit / world.step, _LONGEST)
            lengths[index] = steps, world.block_size / world.step
            continue
        angles[index] = token.number * (token.angle_unit or math.pi / 180) % (2 * math.tau)
        if token.angle_unit is None:
            lengths[index] = min(token.number, _LONGEST), 1
    snug = world.step < _SNUG_STEP_IN_BLOCKS * world.block_size
    return Sentence(
        words=integers([*vocabulary.ids(tokens), END]),
        ranks=integers([*(order[token.blocks] for token in tokens), 0]),
        settings=integers([world.stacking, 2 + PERSPECTIVES.index(world.perspective), 4 + snug]),
        matches=torch.from_numpy(matches),
        lengths=torch.from_numpy(lengths),
        angles=torch.from_numpy(angles),
    )


def encode_scene(view: View, last_moved: str | None) -> Scene:
    world = view.world
    table, scale = world.resting_z, world.stacking / world.block_size
    facts = [
        ((b.position[2] - table) * scale, 1, b.shape == "prism", b.id == last_moved)
        for b in world.blocks
    ]
    padding = max(ANCHORS - len(facts), 0)
    places = np.vstack([view.places.clip(-_LONGEST, _LONGEST), np.zeros((padding, 2))])
    return Scene(reals(places), reals(facts + [(0, 0, 0, 0)] * padding), reals(view.reach))


def integers(values: object) -> Tensor:
    # Through NumPy, which reads short lists several times faster than torch.tensor does.
    return torch.from_numpy(np.array(values, dtype=np.int64))


def reals(values: object) -> Tensor:
    return torch.from_numpy(np.array(values, dtype=np.float32))


def batch(items: Sequence[Arrays], device: torch.device, padding: int = 0) -> Arrays:
    """Stack named tuples of tensors field by field, padding every dimension."""
    fields = (_stack(field, padding).to(device) for field in zip(*items, strict=True))
    return type(items[0])(*fields)


def _stack(tensors: Sequence[Tensor], padding: int) -> Tensor:
    if len(tensors) == 1:
        return tensors[0][None]
    arrays = [tensor.numpy() for tensor in tensors]
    shape = map(max, zip(*(array.shape for array in arrays), strict=True))
    stacked = np.full((len(arrays), *shape), padding, arrays[0].dtype)
    for row, array in enumerate(arrays):
        stacked[row][tuple(slice(size) for size in array.shape)] = array
    return torch.from_numpy(stacked)
