"""The location network: a probability for every candidate place.

A candidate's score is the sum of its two options' scores and of maps that the words draw around
each anchor, around every block (free cells, neighbours) and over the table. Each map is bilinear
in features of `right` and of `away`, so all candidates are scored by one matrix product.
"""

import torch
from torch import Tensor, nn

from blockworld_nlu.networks.candidates import KINDS, SOURCE, Kind, Layout
from blockworld_nlu.networks.source import IMPOSSIBLE, perceptron

# A map has a value at each knot, and is smooth between them. Beyond the last it is constant.
_ANCHOR_KNOTS = (-7.0, -3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0, 7.0)  # steps
_BLOCK_KNOTS = (-2.0, -1.0, 0.0, 1.0, 2.0)  # steps
_TABLE_KNOTS = (-1.2, -1.0, -0.5, 0.0, 0.5, 1.0, 1.2)  # shares of the reach


class _Ramps(nn.Module):
    """Features of a coordinate: how far it has passed from each knot to the next, from 0 to 1."""

    starts: Tensor
    widths: Tensor

    def __init__(self, knots: tuple[float, ...]) -> None:
        super().__init__()
        points = torch.tensor(knots)
        self.register_buffer("starts", points[:-1], persistent=False)
        self.register_buffer("widths", points.diff(), persistent=False)

    def forward(self, coordinates: Tensor) -> Tensor:
        share = ((coordinates[..., None] - self.starts) / self.widths).clamp(0, 1)
        # Flat at the knots, so that camera noise barely changes a score.
        return share * share * (3 - 2 * share)


class _Map(nn.Module):
    """Draws a map from a state, and returns its factors along `right` and `away`."""

    basis: Tensor
    constant: Tensor

    def __init__(self, width: int, knots: tuple[float, ...], local: bool = False) -> None:
        super().__init__()
        self.ramps = _Ramps(knots)
        # Rows: a constant, then the ramps. Columns: a bump on each knot.
        basis = torch.eye(len(knots)) - torch.eye(len(knots)).roll(1, dims=0).tril()
        if local:
            basis = basis[:, 1:-1]
        else:
            # Sums of bumps let one weight score a whole row, column or quadrant.
            side = torch.tensor(knots)
            groups = torch.stack([side < 0, side > 0, torch.ones_like(side).bool()], dim=1)
            basis = torch.cat([basis, basis @ groups.float()], dim=1)
        self.register_buffer("constant", basis[0].clone(), persistent=False)
        self.register_buffer("basis", basis[1:].clone(), persistent=False)
        self.size = basis.shape[1]
        self.draw = nn.Linear(width, self.size**2)

    def forward(self, states: Tensor, offsets: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """Takes [batch, centres or 1, width], [batch, centres, options, 2], [batch, centres]."""
        maps = self.draw(states).unflatten(-1, (self.size, self.size)) * present[..., None, None]
        right, away = (self.ramps(offsets) @ self.basis + self.constant).unbind(dim=-2)
        return (right @ maps).transpose(1, 2).flatten(2), away.transpose(1, 2).flatten(2)


class LocationNetwork(nn.Module):
    def __init__(self, inputs: int, hidden: int, dropout: float) -> None:
        super().__init__()
        width, option_width = 2 * hidden, hidden // 2
        self.dropout = nn.Dropout(dropout)
        self.reader = nn.LSTM(inputs + 1, hidden, batch_first=True, bidirectional=True)
        self.roles = nn.Embedding(SOURCE + 2, width)
        nn.init.normal_(self.roles.weight, std=0.1)
        self.anchor = perceptron(width, width, width)

        self.kinds = nn.Embedding(KINDS, option_width)
        self.as_anchor = nn.Linear(width, 2 * option_width)
        self.as_quantity = nn.Linear(width, option_width)
        self.kind_scores = nn.Embedding(KINDS, 2 * option_width)
        nn.init.normal_(self.kinds.weight, std=0.3)
        nn.init.normal_(self.kind_scores.weight, std=0.1)
        self.same_anchor = nn.Linear(width, 1)

        self.anchor_map = _Map(width, _ANCHOR_KNOTS)
        self.block_map = _Map(width, _BLOCK_KNOTS, local=True)
        self.table_map = _Map(width, _TABLE_KNOTS)

    def forward(self, states: Tensor, layout: Layout) -> Tensor:
        """Log-probabilities [batch, option for right, option for away]."""
        is_source = (layout.token_anchors == SOURCE)[..., None]
        tokens = self.dropout(self.reader(torch.cat([states, is_source], dim=-1))[0])
        anchors = self._anchor_states(tokens, layout)
        table = anchors[:, :1]

        points = layout.coordinates[:, None]
        factors = (
            self.anchor_map(
                anchors[:, SOURCE:],
                points - layout.anchor_places[:, SOURCE:, None],
                layout.anchor_present[:, SOURCE:],
            ),
            self.block_map(table, points - layout.block_places[:, :, None], layout.block_present),
            self.table_map(
                table,
                points / layout.reach.clamp(min=0.5)[:, None, None],
                layout.anchor_present[:, :1],
            ),
        )
        right, away = (torch.cat(side, dim=-1) for side in zip(*factors, strict=True))
        own = self._option_scores(tokens, anchors, layout)
        anchor = layout.recipes[..., 1]
        scores = (
            right @ away.transpose(1, 2)
            + own[:, :, None, 0]
            + own[:, None, :, 1]
            + (anchor[:, :, None] == anchor[:, None, :]) * self.same_anchor(table)
        )
        log_probabilities: Tensor = scores.flatten(1).log_softmax(dim=-1).view_as(scores)
        return log_probabilities

    def _anchor_states(self, tokens: Tensor, layout: Layout) -> Tensor:
        """A block reads only its own mentions, so that a stray "up" elsewhere cannot sway it.

        The table reads the whole sentence.
        """
        numbers = torch.arange(layout.anchor_places.shape[1], device=tokens.device)
        mentions = (layout.token_anchors[:, None] == numbers[SOURCE:, None]).float()
        blocks = mentions @ tokens / mentions.sum(dim=-1, keepdim=True).clamp(min=1)
        own = torch.cat([tokens.amax(dim=1, keepdim=True), blocks], dim=1)
        own = own + self.roles(numbers.clamp(max=SOURCE + 1))
        states: Tensor = own + self.anchor(own)
        return states

    def _option_scores(self, tokens: Tensor, anchors: Tensor, layout: Layout) -> Tensor:
        """[batch, options, 2]: how well an option fits the words, for either axis."""
        kind, anchor, second_anchor, quantity = layout.recipes.unbind(dim=-1)
        rows = torch.arange(len(tokens), device=tokens.device)[:, None]
        first, second = self.as_anchor(anchors).chunk(2, dim=-1)
        features = torch.relu(
            self.kinds(kind)
            + first[rows, anchor]
            + second[rows, second_anchor]
            + self.as_quantity(tokens)[rows, quantity]
        )
        weights = self.kind_scores(kind).unflatten(-1, (2, -1))
        scores: Tensor = (weights * features[:, :, None]).sum(dim=-1)
        return scores.masked_fill((kind == Kind.PADDING)[..., None], IMPOSSIBLE)
