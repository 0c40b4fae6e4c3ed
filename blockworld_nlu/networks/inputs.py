"""A command and its world as the tensors that the networks read."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor

from blockworld_nlu.grounding.geometry import Scene
from blockworld_nlu.networks.encoding import NamedArrays, Vocabulary, scene_arrays, sentence_arrays
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import View

Arrays = TypeVar("Arrays", bound=tuple[Any, ...])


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
    return Sentence(**_as_tensors(sentence_arrays(tokens, world, vocabulary)))


def encode_scene(view: View, last_moved: str | None) -> Scene:
    return Scene(**_as_tensors(scene_arrays(view, last_moved)))


def _as_tensors(arrays: NamedArrays) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array[0]) for name, array in arrays.items()}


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
