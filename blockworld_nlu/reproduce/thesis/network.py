"""Every network of the thesis (5.3 to 5.5, 6.4.3), as one module that a `Design` shapes."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from blockworld_nlu.reproduce.thesis.encoders import Encoder
from blockworld_nlu.reproduce.thesis.lexicon import mentions
from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem
from blockworld_nlu.reproduce.thesis.recurrent import Recurrent
from blockworld_nlu.reproduce.thesis.settings import Design

_WORLD_WIDTH = 2 * SLOTS
_PREDICTED_AT_ONCE = 256


class Network(nn.Module):
    """Gives a logit for each slot, or a point of the view."""

    def __init__(self, design: Design, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self.design = design
        self._encoder = Encoder(design, vocabulary)
        width = self._encoder.width + design.source_flags
        width += _WORLD_WIDTH * (design.world == "each word")
        self._hidden = nn.ModuleList(
            Recurrent(design.cell, 2 * design.size if layer else width, design.size)
            for layer in range(design.layers)
        )
        width = 2 * design.size + _WORLD_WIDTH * (design.world == "once")
        self._outputs = nn.ModuleList(
            Recurrent(design.cell, width, size)
            if design.recurrent_output
            else nn.Linear(width, size)
            for size in _output_sizes(design)
        )

    def forward(self, batch: Sequence[Problem]) -> Tensor:
        """The commands must be of one length."""
        design = self.design
        places = torch.tensor(np.stack([problem.places for problem in batch]), dtype=torch.float32)
        states, columns = self._inputs(batch, places.flatten(1))
        for depth, layer in enumerate(self._hidden):
            states, last = layer(states, None if depth else columns)
            states = self._drop(states, design.hidden_dropout)
        if design.recurrent_output:
            outputs: list[Tensor] = [layer(states)[1].sum(dim=0) for layer in self._outputs]
        else:
            summary = self._drop(torch.cat([*last], dim=-1), design.hidden_dropout)
            if design.world == "once":
                summary = torch.cat([summary, places.flatten(1)], dim=-1)
            outputs = [layer(summary) for layer in self._outputs]
        if len(outputs) == 1:
            return outputs[0]
        weights, direction = outputs
        return (weights.view(len(batch), SLOTS, -1) * places).sum(dim=1) + direction

    @torch.inference_mode()
    def predict(self, problems: Sequence[Problem]) -> Tensor:
        """A row for each problem, whatever their lengths."""
        batches = of_one_length(problems, _PREDICTED_AT_ONCE)
        outputs = torch.cat([self([problems[index] for index in batch]) for batch in batches])
        return outputs[torch.tensor([index for batch in batches for index in batch]).argsort()]

    def _inputs(self, batch: Sequence[Problem], world: Tensor) -> tuple[Tensor, Tensor]:
        vectors, columns = self._encoder([word for problem in batch for word in problem.words])
        vectors = vectors.view(len(batch), -1, len(columns)).transpose(0, 1)
        parts = [self._drop(vectors, self.design.input_dropout)]
        if self.design.world == "each word":
            parts.append(world.expand(len(vectors), -1, -1))
        if self.design.source_flags:
            parts.append(torch.tensor([_flags(problem) for problem in batch]).T[..., None])
        inputs = torch.cat(parts, dim=-1)
        added = self._encoder.width + torch.arange(inputs.shape[-1] - len(columns))
        return inputs, torch.cat([columns, added])

    def _drop(self, values: Tensor, share: float) -> Tensor:
        return nn.functional.dropout(values, share, self.training)


def of_one_length(problems: Sequence[Problem], size: int) -> list[list[int]]:
    """Batches of at most `size` indices. Torch's fast LSTM takes no padding."""
    groups = defaultdict(list)
    for index, problem in enumerate(problems):
        groups[len(problem.words)].append(index)
    return [
        group[start : start + size]
        for group in groups.values()
        for start in range(0, len(group), size)
    ]


def _output_sizes(design: Design) -> list[int]:
    if design.task == "source":
        return [SLOTS]
    if design.world != "weights":
        return [2]
    return [SLOTS * (2 if design.distinct_axes else 1), 2]


def _flags(problem: Problem) -> list[float]:
    named = {index for index, slot in mentions(problem).items() if slot == problem.flagged}
    return [float(index in named) for index in range(len(problem.words))]
