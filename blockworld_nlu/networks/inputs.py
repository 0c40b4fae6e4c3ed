"""A grounded command as the arrays that the source network reads."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np
import torch

from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import PERSPECTIVES, World

Arrays = TypeVar("Arrays", bound=tuple[object, ...])

END, UNKNOWN = 0, 1  # END also pads
MENTION_RANKS = 8
SETTINGS = 2 * len(PERSPECTIVES)


class Intent(IntEnum):
    """What a text asks for. Only MOVE can be carried out."""

    MOVE = 0
    NOT_A_MOVE = 1
    NEGATED = 2
    INCOMPLETE = 3
    UNKNOWN_BLOCK = 4
    SEVERAL_MOVES = 5
    TURN = 6
    DESCRIPTION = 7
    UP_OR_AWAY = 8
    GAP_OR_CENTRES = 9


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

    words: torch.Tensor
    # 0 for no block, 1 for the first block mentioned, and so on.
    ranks: torch.Tensor
    settings: torch.Tensor


def linked_blocks(tokens: Sequence[Token], world: World) -> list[int]:
    """The block that each entry of a Sentence names, or -1.

    Among several that fit, position decides, since the order of the list must not.
    """
    return [
        min(token.blocks, key=lambda block: world.blocks[block].position, default=-1)
        for token in tokens
    ] + [-1]


def encode(
    tokens: Sequence[Token], links: Sequence[int], world: World, vocabulary: Vocabulary
) -> Sentence:
    ranks = {block: rank for rank, block in enumerate(dict.fromkeys([-1, *links]))}
    return Sentence(
        words=integers([*vocabulary.ids(tokens), END]),
        ranks=integers([min(ranks[block], MENTION_RANKS - 1) for block in links]),
        settings=integers([2 * PERSPECTIVES.index(world.perspective) + world.stacking]),
    )


def integers(values: object) -> torch.Tensor:
    # Through NumPy, which reads short lists several times faster than torch.tensor does.
    return torch.from_numpy(np.array(values, dtype=np.int64))


def reals(values: object) -> torch.Tensor:
    return torch.from_numpy(np.array(values, dtype=np.float32))


def batch(items: Sequence[Arrays], device: torch.device) -> Arrays:
    """Stack named tuples of tensors field by field, padding the first dimension with zeros."""
    fields = (
        torch.nn.utils.rnn.pad_sequence(list(field), batch_first=True)
        if len(field) > 1
        else field[0][None]
        for field in zip(*items, strict=True)
    )
    return type(items[0])(*(field.to(device) for field in fields))
