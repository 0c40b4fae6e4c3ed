"""Where a dragged block comes to rest."""

import math
from collections.abc import Collection

import numpy as np

from blockworld_nlu.world.physics import highest_under
from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import View

# In steps, along each axis. The keyboard's half steps always come this near.
_SNAP = 0.3
# Of two places as near the pointer, the likelier meant is beside a block, or by one that is named.
_COST_OF_A_STEP, _COST_IF_UNNAMED = 0.1, 1.0
# In radians: what rounding leaves of a turn there and back.
_NO_TURN = 1e-4


def land(world: World, block: Block, xy: tuple[float, float], yaw: float) -> Move:
    """Lowered over `xy` until it meets something. The move may be impossible."""
    under = highest_under(world, block, xy, yaw) if world.stacking else None
    turned = abs(math.remainder(yaw - block.yaw, math.tau)) > _NO_TURN
    final_yaw = round(math.remainder(yaw, math.tau), 6) if turned else block.yaw
    return Move.rounded(block.id, (*xy, world.z_on(under)), final_yaw)


def snap(
    world: World, xy: tuple[float, float], named: Collection[str]
) -> tuple[tuple[float, float], list[int]]:
    """The place that words could give, if one is near: whole steps from a block, or on it.

    Also returns the index of that block, in a list. `named` holds the ids that a command mentions.
    """
    view = View(world)
    offsets = view.from_world(xy) - view.places
    steps = offsets.round()
    miss, far = np.abs(offsets - steps).max(axis=1), np.abs(steps).max(axis=1)
    is_named = np.array([block.id in named for block in world.blocks])
    # Among many blocks, every point is some number of steps from one of them.
    plausible = is_named | (far <= 1) | ((steps == 0).any(axis=1) & (far <= 3))
    costs = miss + _COST_OF_A_STEP * far + _COST_IF_UNNAMED * ~is_named * (far > 0)
    costs[~plausible | (miss > _SNAP)] = np.inf
    best = int(costs.argmin())
    if np.isinf(costs[best]):
        return xy, []
    return view.to_world(view.places[best] + steps[best]), [best]
