"""Running both networks on one grounded command."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from blockworld_nlu.networks.candidates import Candidates
from blockworld_nlu.networks.inputs import Intent, batch, encode, linked_blocks
from blockworld_nlu.networks.model import Model
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import Floats, View

# Candidates nearer than this, in steps, are one place.
SAME_PLACE = 0.25
_SHORTLIST = 64
# A wrong cell costs as much as missing by this many steps.
_WRONG_CELL_COST = 2.0


@dataclass(frozen=True)
class Placement:
    """The likeliest move. Blocks are indices into the world's list."""

    source: int
    xy: tuple[float, float]
    onto: int | None
    # Of the intent, the source and the place together; not yet calibrated.
    probability: float
    # False if the command mentions more blocks or numbers than the candidates cover.
    complete: bool
    # The tokens whose quantities the place takes into account.
    quantities_used: set[int]


@torch.inference_mode()
def read(model: Model, tokens: Sequence[Token], world: World) -> tuple[Intent, Placement | None]:
    """There is a placement whenever a block is mentioned, whatever the intent."""
    links = linked_blocks(tokens, world)
    output = model.source(batch([encode(tokens, links, world, model.vocabulary)], model.device))
    intents = output.intents[0].exp().tolist()
    intent = Intent(int(np.argmax(intents)))
    sources: dict[int, float] = defaultdict(float)
    for block, probability in zip(links, output.mentions[0].exp().tolist(), strict=True):
        if block >= 0:
            sources[block] += probability
    if not sources:
        return intent, None

    source = max(sources, key=sources.__getitem__)
    view = View(world)
    candidates = Candidates(tokens, links, source, view)
    scores = model.location(output.states, batch([candidates.layout], model.device))
    right, away, probability = _choose(scores[0], candidates.coordinates)
    return intent, Placement(
        source=source,
        xy=view.to_world((candidates.coordinates[right, 0], candidates.coordinates[away, 1])),
        onto=candidates.block_under(right, away),
        probability=intents[Intent.MOVE] * sources[source] * probability,
        complete=candidates.complete,
        quantities_used=candidates.quantities_used(right, away),
    )


def _choose(scores: torch.Tensor, coordinates: Floats) -> tuple[int, int, float]:
    """The two options of the place with the least expected cost, and that place's probability."""
    top = scores.flatten().topk(_SHORTLIST)
    probabilities = top.values.exp().cpu().numpy()
    right, away = np.divmod(top.indices.cpu().numpy(), len(coordinates))
    x, y = coordinates[right, 0], coordinates[away, 1]
    distances = np.hypot(x[:, None] - x, y[:, None] - y)
    risks = (distances + _WRONG_CELL_COST * (distances > 2 * SAME_PLACE)) @ probabilities
    # Among candidates at that place, the likeliest is the one that the words meant exactly.
    best = np.argmax(distances[risks.argmin()] < SAME_PLACE)
    return int(right[best]), int(away[best]), float(probabilities @ (distances[best] < SAME_PLACE))
