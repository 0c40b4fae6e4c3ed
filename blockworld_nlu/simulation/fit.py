"""Whether a world can be played out in physics, by an arm that was not made for it."""

from dataclasses import replace

import numpy as np

from blockworld_nlu.arm.faults import MoveError
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.arm.planner import Planner
from blockworld_nlu.simulation.physics import Physics
from blockworld_nlu.world.physics import TOLERANCE_IN_BLOCKS
from blockworld_nlu.world.state import Block, Move, World

# For real time on one core.
_MOST_BLOCKS = 30
_BLOCK_METRES = (0.03, 0.08)
_LEAST_GAP_METRES = 0.001
_STACK_TO_REACH = 5
_SETTLING_STEPS = 150


def misfit(arm: ArmModel, world: World) -> str:
    """Why it cannot, or nothing if it can."""
    if len(world.blocks) > _MOST_BLOCKS:
        return f"it has over {_MOST_BLOCKS} blocks"
    if not _BLOCK_METRES[0] <= world.block_size <= _BLOCK_METRES[1]:
        return "its blocks are not from {} to {} m wide".format(*_BLOCK_METRES)
    if world.step - world.block_size < _LEAST_GAP_METRES:
        return "its gap leaves no room to set a block down"
    if not _is_in_reach(arm, world):
        return "the arm cannot reach all of its table"
    physics = Physics(arm, world)
    physics.advance(_SETTLING_STEPS)
    if physics.world().displaced({b.id: b.position for b in world.blocks}, TOLERANCE_IN_BLOCKS):
        return "its blocks would not stay where they are"
    return ""


def _is_in_reach(arm: ArmModel, world: World) -> bool:
    """The corners, and the place nearest the base, on the table and on a stack."""
    corners = np.array(world.table.corners)
    low, high = corners[0] + world.block_size / 2, corners[-1] - world.block_size / 2
    top = max([world.resting_z, *(block.position[2] for block in world.blocks)])
    top = max(top, world.resting_z + (_STACK_TO_REACH - 1) * world.block_size)
    planner = Planner(arm)
    try:
        for x, y in np.clip([*corners, arm.description.base.position[:2]], low, high).tolist():
            block = Block("probe", (x, y, world.resting_z))
            alone = replace(world, blocks=(block,))
            planner.plan(alone, block, Move(block.id, (x, y, top), 0.0), arm.home, held=False)
    except MoveError:
        return False
    return True
