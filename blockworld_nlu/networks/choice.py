"""From the scores of one step to its place and its turn."""

import math

import torch
from torch import Tensor

from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.location import SHORTLIST, Places
from blockworld_nlu.networks.options import OPTIONS_OF_QUANTITY, OPTIONS_WITHOUT_QUANTITY
from blockworld_nlu.networks.step import Step
from blockworld_nlu.networks.terms import SAME_PLACE

_CANDIDATES = 64
# A wrong cell costs as much as missing by this many steps.
_WRONG_CELL_COST = 1.0
_EXACT = 1e-3
# For each pair of options, its place in the shortlist of each axis.
_PAIRS = torch.cartesian_prod(torch.arange(SHORTLIST), torch.arange(SHORTLIST))


def choose_place(places: Places, sentence: Sentence) -> dict[str, Tensor]:
    """The place with the least expected cost, as a `point` of the view."""
    scores, likeliest = places.scores.flatten(1).topk(_CANDIDATES)
    chances, options = scores.exp()[:, None], _PAIRS.to(scores.device)[likeliest].transpose(1, 2)
    candidates = places.coordinates.gather(2, options)
    across, along = (axis - axis.transpose(1, 2) for axis in candidates.split(1, dim=1))
    distances = (across * across + along * along).sqrt()
    risks = chances @ (distances + _WRONG_CELL_COST * (distances > 2 * SAME_PLACE))

    def around(index: Tensor) -> Tensor:
        offsets = candidates - candidates.gather(2, index.expand(-1, 2, -1))
        return ((offsets * offsets).sum(dim=1, keepdim=True).sqrt() < SAME_PLACE).float()

    # Among candidates at that place, the likeliest is the one that the words meant exactly.
    best = around(risks.argmin(dim=2, keepdim=True)).argmax(dim=2, keepdim=True)
    chosen = options.gather(2, best.expand(-1, 2, -1))
    point = places.coordinates.gather(2, chosen)

    quantities = places.options.quantities
    misses = (places.options.coordinates[..., OPTIONS_WITHOUT_QUANTITY:] - point).abs().amin(dim=1)
    agreeing = misses.unflatten(1, (-1, OPTIONS_OF_QUANTITY)).amin(dim=2) < _EXACT
    stated = sentence.lengths[..., 1].gather(1, quantities) > 0
    return {
        "point": point,
        "point_chance": (chances * around(best)).sum(dim=2),
        "point_origins": places.origins.gather(2, chosen),
        # Their tokens, and -1 for any that the point does not bear out.
        "lengths_used": torch.where(agreeing & stated, quantities, -1),
        "candidates": candidates,
        "candidate_chances": chances,
    }


def choose_turn(step: Step) -> dict[str, Tensor]:
    """The likeliest turn, in radians, and which of the step's `turns` come to the same."""
    chances = step.turn_scores.softmax(dim=-1)
    turn = step.turns.gather(1, chances.argmax(dim=1, keepdim=True))
    same = ((step.turns - turn + math.pi) % math.tau - math.pi).abs() < _EXACT
    return {"turn": turn, "turn_chance": (chances * same).sum(dim=1), "same_turns": same}
