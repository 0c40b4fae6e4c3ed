"""Parts that the networks share."""

import torch
from torch import Tensor, nn

# The log-score of what cannot be chosen. Finite, so that a row of them has gradients.
IMPOSSIBLE = -1e4


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def rows_at(table: Tensor, indices: Tensor) -> Tensor:
    """From [batch, rows, width], the rows [batch, n]."""
    return table.gather(1, indices[..., None].expand(-1, -1, table.shape[-1]))


def drop_channels(states: Tensor, share: float, training: bool) -> Tensor:
    """Dropout with one mask for a whole sentence, which costs far less than one a token."""
    if not training:
        return states
    kept = torch.rand(len(states), 1, states.shape[-1], device=states.device) > share
    return states * (kept / (1 - share))
