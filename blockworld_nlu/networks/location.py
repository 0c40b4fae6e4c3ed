"""The location network: a probability for each candidate place.

The candidates pair the likeliest options of one axis with those of the other. A candidate's score
is the sum of its two options' scores and of maps that the words draw around each anchor, around
every block (free cells, neighbours) and over the table. Each map is bilinear in features of `right`
and of `away`, so it scores all candidates by one matrix product.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.grounding.geometry import FEATURES, Geometry, Survey
from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.layers import perceptron, rows_at
from blockworld_nlu.networks.options import Options, OptionScorer
from blockworld_nlu.networks.step import Step
from blockworld_nlu.networks.terms import ANCHORS, SOURCE

SHORTLIST = 20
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
        self.register_buffer("starts", points[:-1, None], persistent=False)
        self.register_buffer("widths", points.diff()[:, None], persistent=False)

    def forward(self, coordinates: Tensor) -> Tensor:
        """From [..., options] to [..., ramps, options]."""
        share = ((coordinates.unsqueeze(-2) - self.starts) / self.widths).clamp(0, 1)
        # Flat at the knots, so that camera noise barely changes a score.
        return share * share * (3 - 2 * share)


class _Map(nn.Module):
    """Draws a map from a state, and scores each pair of options on it."""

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
        self.register_buffer("constant", basis[0, :, None].clone(), persistent=False)
        self.register_buffer("basis", basis[1:].T.clone(), persistent=False)
        self.size = basis.shape[1]
        self.draw = nn.Linear(width, self.size**2)

    def forward(self, states: Tensor, offsets: Tensor, present: Tensor) -> Tensor:
        """Takes [batch, centres or 1, width], [batch, centres, 2, options], [batch, centres]."""
        maps = (self.draw(states) * present[..., None]).unflatten(2, (self.size, -1))
        right, away = (self.basis @ self.ramps(offsets) + self.constant).unbind(dim=2)
        right, away = (
            side.flatten(1).unflatten(1, (-1, SHORTLIST)) for side in (right, maps @ away)
        )
        return torch.matmul(right.transpose(1, 2), away)


class Places(NamedTuple):
    scores: Tensor  # [batch, SHORTLIST for right, SHORTLIST for away] log-probabilities
    coordinates: Tensor  # [batch, 2, SHORTLIST]
    origins: Tensor  # [batch, 2, SHORTLIST]
    options: Options  # all that the shortlists were taken from


class LocationNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.roles = nn.Parameter(0.1 * torch.randn(SOURCE + 2, width))
        self.standing = nn.Linear(FEATURES, width, bias=False)
        nn.init.zeros_(self.standing.weight)
        self.origin = perceptron(width, width, width)
        self.options = OptionScorer(width)
        self.same_origin = nn.Linear(width, 1)
        self.anchor_map = _Map(width, _ANCHOR_KNOTS)
        self.block_map = _Map(width, _BLOCK_KNOTS, local=True)
        self.table_map = _Map(width, _TABLE_KNOTS)

    def forward(self, sentence: Sentence, step: Step, geometry: Geometry | Survey) -> Places:
        anchors = step.anchors
        standing = self.standing(rows_at(geometry.features, anchors.blocks)) / 8
        origins = torch.cat([step.summary[:, None], anchors.states + standing], dim=1)
        origins = origins + self.roles[[0, SOURCE, *[SOURCE + 1] * (ANCHORS - 1)]]
        origins = origins + self.origin(origins)
        table = origins[:, :SOURCE]
        places = rows_at(geometry.places, anchors.blocks)
        priors = nn.functional.pad(anchors.weights.log(), (SOURCE, 0))
        options = self.options(
            origins,
            priors,
            nn.functional.pad(places.transpose(1, 2), (SOURCE, 0)),
            geometry.reach,
            step.states,
            sentence.lengths,
        )

        own, shortlist = options.scores.topk(SHORTLIST)
        coordinates, origin = options.coordinates.gather(2, shortlist), options.origins[shortlist]
        points = coordinates[:, None]
        # A stack counts once, and the source not at all.
        others = geometry.present.scatter(1, anchors.blocks[:, :1], 0) / geometry.height
        shares = points / geometry.reach.clamp(min=0.5)[:, None, :, None]
        mapped = (
            self.anchor_map(origins[:, SOURCE:], points - places[..., None], anchors.weights)
            + self.block_map(table, points - geometry.places[..., None], others)
            + self.table_map(table, shares, anchors.weights[:, :1])
        )
        # Two options from one origin must not pay for its weight twice.
        together = self.same_origin(table) - priors.gather(1, origin[:, 0])[..., None]
        scores = (
            mapped
            + own[:, 0, :, None]
            + own[:, 1, None]
            + (origin[:, 0, :, None] == origin[:, 1, None]) * together
        )
        scores = scores.flatten(1).log_softmax(dim=-1).unflatten(1, (SHORTLIST, -1))
        return Places(scores, coordinates, origin, options)
