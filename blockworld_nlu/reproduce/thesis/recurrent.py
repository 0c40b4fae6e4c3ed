"""A bidirectional layer."""

import math

import torch
from torch import Tensor, nn

from blockworld_nlu.reproduce.thesis.settings import Cell


class Recurrent(nn.Module):
    """Reads [words, batch, width], without padding."""

    def __init__(self, cell: Cell, inputs: int, size: int) -> None:
        super().__init__()
        self._cells = (nn.LSTM if cell == "lstm" else nn.GRU)(inputs, size, bidirectional=True)
        # Glorot's range, and gates that begin by remembering: better on dev than torch's start.
        for name, weight in self._cells.named_parameters():
            if "weight" in name:
                limit = math.sqrt(6 / (inputs + size + len(weight)))
                nn.init.uniform_(weight, -limit, limit)
            else:
                nn.init.zeros_(weight)
            if "bias_ih" in name:
                nn.init.ones_(weight[size if cell == "lstm" else 0 : 2 * size])

    def forward(self, inputs: Tensor, columns: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The outputs at each word, and the last states of the two directions, [2, batch, size].

        An LSTM's state is its memory, which unlike its output can exceed 1. If the inputs hold
        only some `columns`, the others count as zeros: that halves the cost of one-hot words.
        """
        weights: list[Tensor] = [
            weight.index_select(1, columns)
            if columns is not None and "weight_ih" in name
            else weight
            for name, weight in self._cells.named_parameters()
        ]
        start = inputs.new_zeros(2, inputs.shape[1], self._cells.hidden_size)
        # Biases, one layer, no dropout, the mode, both directions, words first.
        layout = (True, 1, 0.0, self.training, True, False)
        if isinstance(self._cells, nn.GRU):
            return torch.gru(inputs, start, weights, *layout)
        outputs, _, memories = torch.lstm(inputs, (start, start), weights, *layout)
        return outputs, memories
