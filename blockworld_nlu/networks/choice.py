"""From the scores of one step to its place and its turn."""

import math
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.networks.engine import Arrays
from blockworld_nlu.networks.location import SHORTLIST
from blockworld_nlu.networks.options import OPTIONS_OF_QUANTITY, SOURCE
from blockworld_nlu.world.view import Floats, View

# Candidates nearer than this, in steps, are one place.
SAME_PLACE = 0.25
# A wrong cell costs as much as missing by this many steps.
_WRONG_CELL_COST = 1.0
_EXACT = 1e-3


@dataclass(frozen=True)
class Place:
    xy: tuple[float, float]
    probability: float
    # The blocks that it is measured from.
    origins: set[int]
    quantities_used: set[int]
    # The likeliest candidates, as points of the view, and their probabilities.
    candidates: Floats
    probabilities: Floats


def choose_place(step: Arrays, view: View) -> Place:
    """The place with the least expected cost."""
    probabilities = step["candidate_chances"]
    right, away = np.divmod(step["candidates"], SHORTLIST)
    coordinates, origins = step["shortlist"], step["shortlist_origins"]
    x, y = coordinates[0, right], coordinates[1, away]
    distances = np.hypot(x[:, None] - x, y[:, None] - y)
    risks = (distances + _WRONG_CELL_COST * (distances > 2 * SAME_PLACE)) @ probabilities
    # Among candidates at that place, the likeliest is the one that the words meant exactly.
    best = np.argmax(distances[risks.argmin()] < SAME_PLACE)
    point = np.array([x[best], y[best]], float)

    count = len(step["quantities"])
    measured = step["options"][:, -count * OPTIONS_OF_QUANTITY :] - point[:, None]
    agreeing = (np.abs(measured) < _EXACT).reshape(2, count, -1).any(axis=(0, 2))
    chosen = origins[0, right[best]], origins[1, away[best]]
    return Place(
        xy=view.to_world(point),
        probability=float(probabilities @ (distances[best] < SAME_PLACE)),
        origins={int(step["anchors"][origin - SOURCE]) for origin in chosen if origin >= SOURCE},
        quantities_used=set(step["quantities"][agreeing].tolist()),
        candidates=np.stack([x, y], axis=1),
        probabilities=probabilities,
    )


def choose_turn(step: Arrays) -> tuple[float, float, set[int]]:
    """The turn in radians, its probability, and the tokens that state it."""
    turns, probabilities = step["turns"], step["turn_chances"]
    turn = float(turns[probabilities.argmax()])
    same = np.abs((turns - turn + math.pi) % math.tau - math.pi) < _EXACT
    stating = same[2:].reshape(2, -1).any(axis=0) & (turn != 0)
    return turn, float(probabilities @ same), set(np.flatnonzero(stating).tolist())
