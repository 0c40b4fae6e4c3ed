"""Whether a block is still in the tool, by the fingers or else by the cameras."""

import math
from collections import deque

import numpy as np

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.hardware import TICK, Hardware
from blockworld_nlu.arm.model import Array
from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS
from blockworld_nlu.world.state import Block, World

# A block that is seen this far from where it should be is not there.
ASTRAY_IN_BLOCKS = 0.5
_TRAIL_SECONDS = 10
# A picture is judged this much later, since it may overtake the joint states of its moment.
_READINGS_LATER = 6


class Load:
    """`block` is as it was before the grasp."""

    def __init__(self, arm: ArmDescription, hardware: Hardware, world: World, block: Block) -> None:
        self.block = block
        self._arm, self._hardware, self._size = arm, hardware, world.block_size
        self._trail: deque[Array] = deque(maxlen=round(_TRAIL_SECONDS / TICK))
        self._pictures: deque[tuple[World, float] | None] = deque(maxlen=_READINGS_LATER)
        self._was_held = False

    def check(self, centre: Array) -> None:
        """Call this at each joint reading, with where the block should be. Raises MoveError."""
        self._trail.append(centre)
        if self._arm.tool.is_gripper:
            if self._hardware.joints.finger_width < ASTRAY_IN_BLOCKS * self._size:
                raise self._lost(dropped=self._was_held)
            self._was_held = True
            return
        self._pictures.append(self._hardware.sighting())
        if len(self._pictures) < _READINGS_LATER or self._pictures[0] is None:
            return
        world, age = self._pictures[0]
        # It may be of any moment since it was stamped, or a little before.
        count = math.ceil((age + self._arm.limits.camera_lag) / TICK) + _READINGS_LATER
        if seen := world.find(self.block.id):
            miss = _distance_to_path(np.array(self._trail)[-count:] - seen.position)
            if miss > ASTRAY_IN_BLOCKS * self._size:
                raise self.seen_at(seen)

    def seen_at(self, seen: Block) -> MoveError:
        """The error for a block that is not where the arm took it."""
        return self._lost(
            math.dist(seen.position, self.block.position) > IN_PLACE_IN_BLOCKS * self._size
        )

    def _lost(self, dropped: bool) -> MoveError:
        if dropped:
            return MoveError(Fault.BLOCK_DROPPED, f"The arm dropped {self.block.label}.")
        return MoveError(Fault.GRASP_FAILED, f"The tool got no hold of {self.block.label}.")


def _distance_to_path(points: Array) -> float:
    """From the origin to the lines that join them."""
    starts, ways = points[:-1], np.diff(points, axis=0)
    shares = -(starts * ways).sum(axis=1) / ((ways**2).sum(axis=1) + 1e-12)
    return float(np.linalg.norm(starts + np.clip(shares, 0, 1)[:, None] * ways, axis=1).min())
