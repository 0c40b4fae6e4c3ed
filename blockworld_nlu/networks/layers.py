"""Parts that the networks share."""

import torch
from torch import Tensor, nn

# The log-score of what cannot be chosen. Finite, so that a row of them has gradients.
IMPOSSIBLE = -1e4


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def rows_at(table: Tensor, indices: Tensor) -> Tensor:
    """From [batch, rows, width], the rows [batch, n]."""
    return table.take_along_dim(indices[..., None], dim=1)


def first_of(marks: Tensor, most: int) -> Tensor:
    """Where the first 1s of each row of [batch, tokens] are, and then its first 0s.

    There are as many as the row with the most 1s has, but from 1 to `most`.
    """
    count = marks.sum(dim=1).max().clamp(1, most).long()
    earliest = marks - torch.arange(marks.shape[1], device=marks.device) / 1e4
    return earliest.sort(dim=1, descending=True).indices[:, :count]


def one_at(indices: Tensor, size: int) -> Tensor:
    """From [batch], [batch, size] with 1 at each index. Torch's own one_hot exports badly."""
    return (indices[:, None] == torch.arange(size, device=indices.device)).float()


def drop_channels(states: Tensor, share: float, training: bool) -> Tensor:
    """Dropout with one mask for a whole sentence, which costs far less than one a token."""
    if not training:
        return states
    kept = torch.rand(len(states), 1, states.shape[-1], device=states.device) > share
    return states * (kept / (1 - share))
