"""The ways to fix one coordinate of a place, and how well each fits the words.

An *option* is so many steps from a mentioned block, a stated quantity from it, an edge of the
table, halfway between two blocks. A place takes its `right` from one option and its `away` from
another, so "the row of A and the column of B" is exact wherever A and B stand. Impossible places
stay in: physics refuses them later, where a mask would make the network dodge to a free cell.
"""

from itertools import permutations
from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.networks.layers import IMPOSSIBLE, first_of, rows_at
from blockworld_nlu.networks.terms import ANCHORS, MAX_QUANTITIES, SOURCE, TABLE

_STEPS = (-6, -5, -4, -3, -2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3, 4, 5, 6)
# A share of the table's reach, and steps from there.
_ON_TABLE = (
    *((share, 0) for share in (0, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75)),
    *((side, -side * steps) for side in (-1, 1) for steps in (0, 1, 2)),
)
_PAIRS = tuple(permutations(range(SOURCE + 1, SOURCE + 4), 2))
_PAIR_KINDS = 3
# A sign, and then one more for "with two spaces between them", or one less for "left of B, then
# three to the right".
_READINGS = tuple((sign, more) for sign in (-1, 1) for more in (0, 1, -1))
_HIDDEN = 64


class Options(NamedTuple):
    coordinates: Tensor  # [batch, 2, options] along `right` and along `away`
    scores: Tensor  # [batch, 2, options] log-probabilities
    origins: Tensor  # [options], and then those that further quantities would have
    # [batch, quantities] their tokens. The last options are those of each quantity in turn.
    quantities: Tensor


OPTIONS_OF_QUANTITY = (ANCHORS + 1) * len(_READINGS)
OPTIONS_WITHOUT_QUANTITY = len(_ON_TABLE) + ANCHORS * len(_STEPS) + len(_PAIRS) * _PAIR_KINDS


class OptionScorer(nn.Module):
    steps: Tensor
    on_table: Tensor
    pairs: Tensor
    readings: Tensor
    origins: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.of_table = nn.Linear(width, 2 * len(_ON_TABLE))
        self.of_origin = nn.Linear(width, 2 * len(_STEPS) + 3 * _HIDDEN)
        self.of_pair = nn.Linear(_HIDDEN, 2 * _PAIR_KINDS)
        self.as_quantity = nn.Linear(width, _HIDDEN)
        self.of_quantity = nn.Linear(_HIDDEN, 2 * len(_READINGS))
        origins = [TABLE] * len(_ON_TABLE)
        origins += [origin for origin in range(SOURCE, ANCHORS + 1) for _ in _STEPS]
        origins += [first for first, _ in _PAIRS for _ in range(_PAIR_KINDS)]
        origins += [origin for origin in range(ANCHORS + 1) for _ in _READINGS] * MAX_QUANTITIES
        for name, values in (
            ("steps", torch.tensor(_STEPS)),
            ("on_table", torch.tensor(_ON_TABLE).T),
            ("pairs", torch.tensor(_PAIRS).T),
            ("readings", torch.tensor(_READINGS).T.float()),
            ("origins", torch.tensor(origins)),
        ):
            self.register_buffer(name, values, persistent=False)

    def forward(
        self,
        origins: Tensor,
        priors: Tensor,
        places: Tensor,
        reach: Tensor,
        tokens: Tensor,
        lengths: Tensor,
    ) -> Options:
        """The origins' states, log-weights and places [batch, 2, origins]; the tokens' states."""
        reach = reach[..., None]
        stepping, first, second, measured = self.of_origin(origins).split(
            [2 * len(_STEPS), _HIDDEN, _HIDDEN, _HIDDEN], dim=-1
        )
        one, other = self.pairs
        place, apart = places[..., one], places[..., one] - places[..., other]
        heading = (apart / apart.abs().amax(dim=1, keepdim=True).clamp(min=1)).round()
        paired = self.of_pair((first[:, one] + second[:, other]).relu())
        coordinates = [
            reach * self.on_table[0] + self.on_table[1],
            (places[..., SOURCE:, None] + self.steps).flatten(2),
            # Halfway between, as far again, and next in their line.
            torch.stack([place - apart / 2, place + apart, place + heading], dim=-1).flatten(2),
        ]
        scores = [
            self.of_table(origins[:, :SOURCE]),
            (stepping + priors[..., None])[:, SOURCE:],
            paired + (priors[:, one] + priors[:, other])[..., None],
        ]

        # One at least, which is impossible if it is none, so that every command takes one path.
        stated = (lengths[..., 1] > 0).float()
        quantities = first_of(stated, MAX_QUANTITIES)
        signs, more = self.readings
        steps, unit = rows_at(lengths, quantities)[..., None].unbind(dim=2)
        # From the table, a quantity is measured inward from an edge.
        edges = (-signs * reach)[:, :, None]
        starts = torch.cat(
            [edges, places[..., SOURCE:, None].expand(-1, -1, -1, len(_READINGS))], 2
        )
        offsets = signs * (steps + more * unit)
        coordinates.append((starts[:, :, None] + offsets[:, None, :, None]).flatten(2))
        states = self.as_quantity(rows_at(tokens, quantities))
        fits = self.of_quantity((states[:, :, None] + measured[:, None]).relu())
        fits = fits + priors[:, None, :, None] + IMPOSSIBLE * (unit == 0)[..., None]
        scores.append(fits.flatten(1).unflatten(1, (-1, 2 * len(_READINGS))))

        by_axis = [part.unflatten(2, (2, -1)).transpose(1, 2).flatten(2) for part in scores]
        logits = torch.cat(by_axis, dim=-1)
        return Options(
            torch.cat(coordinates, dim=-1),
            logits.log_softmax(dim=-1),
            self.origins,
            quantities,
        )
