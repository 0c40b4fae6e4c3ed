"""A move from its plan to its end. A stop or a fault never lets go of a block."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.hardware import TICK, Hardware
from blockworld_nlu.arm.load import ASTRAY_IN_BLOCKS, Load
from blockworld_nlu.arm.model import ArmModel, Array
from blockworld_nlu.arm.motion import Motion, Ticks
from blockworld_nlu.arm.planner import Planner
from blockworld_nlu.reasons import Reason
from blockworld_nlu.world.arrival import shows_move
from blockworld_nlu.world.physics import (
    TOLERANCE_IN_BLOCKS,
    check_target,
    highest_under,
)
from blockworld_nlu.world.state import Block, Move, World

# For the cameras to show the block in its place, beyond their lag.
_SIGHTING_SECONDS = 2.0
# In radians a second. An arm that is faster is being moved by someone else.
_AT_REST = 0.1


class Controller:
    def __init__(self, arm: ArmModel, hardware: Hardware) -> None:
        self._arm, self._hardware = arm.description, hardware
        self._planner = Planner(arm)
        self.motion = Motion(arm.description, hardware)
        # What the tool was last told to hold.
        self._gripped: Block | None = None

    def move(self, world: World, source: Block, move: Move) -> Iterator[str]:
        """Yields the phase, or "" before the first, once for each tick to wait.

        Raises MoveError. Call `motion.brake` after that, or to stop early.
        """
        yield from _during("", self.motion.next_reading())
        if np.abs(self._hardware.joints.velocity).max() > _AT_REST:
            raise MoveError(Fault.BUSY, "The arm is moving, and not for this controller.")
        held = self._held(world)
        if held and held.id != source.id:
            news = f"The arm still holds {held.label}: put that down first, or call release."
            raise MoveError(Fault.HOLDING, news)
        plan = self._planner.plan(world, source, move, self._hardware.joints.posture, bool(held))
        # A cancel that came during the planning is heard before anything moves.
        yield from _during("", self.motion.next_reading())

        if not held:
            yield from _during("approach", self._grip(world, None))
            yield from _during("approach", self.motion.follow(*plan.approach))
        yield from _during("grasp", self._grip(world, source))
        load = Load(self._arm, self._hardware, world, source)
        for phase, leg in (("lift", plan.lift), ("transit", plan.transit), ("place", plan.lower)):
            if leg is plan.lower:
                self._check_place(source, move)
            ticks = self.motion.follow(leg, watch=lambda: self._watch(load, world))
            yield from _during(phase, ticks)
        yield from _during("place", self._grip(world, None))
        yield from _during("retreat", self.motion.follow(*plan.retreat))
        yield from _during("retreat", self._confirm(load, move))

    def release(self) -> None:
        """Let go where the arm stands, for a person to take the block."""
        self._gripped = None
        self._hardware.command_tool(self._arm.tool.release)

    def _grip(self, world: World, block: Block | None) -> Ticks:
        """Take hold of the block, or with None let go."""
        tool, ready = self._arm.tool, self._arm.tool.ready_for(world.block_size)
        self._gripped = block
        self._hardware.command_tool(tool.hold if block else ready)
        if tool.is_gripper:
            wide = tool.width_at(ready)
            slack = (wide - world.block_size) / 2
            widths = (-math.inf, wide - slack) if block else (wide - slack, wide + slack)
            yield from self.motion.until_fingers(*widths)
        yield from self.motion.wait(tool.settle_time)

    def _watch(self, load: Load, world: World) -> None:
        try:
            load.check(self._centre(world))
        except MoveError:
            self._gripped = None
            raise

    def _centre(self, world: World) -> Array:
        """Of a block in the tool."""
        point = self._planner.kinematics.pose(self._hardware.joints.posture).position
        return point - self._planner.grip_point(world, (0, 0, 0))

    def _held(self, world: World) -> Block | None:
        """The block that would fall if the tool let go, by cameras, memory or fingers."""
        x, y, z = centre = self._centre(world).tolist()
        near = ASTRAY_IN_BLOCKS * world.block_size
        block = next((b for b in world.blocks if math.dist(b.position, centre) < near), None)
        if block is None and self._gripped and world.find(self._gripped.id) is None:
            block = replace(self._gripped, position=(x, y, z))
        if block is None and self._arm.tool.is_gripper:
            apart = abs(self._hardware.joints.finger_width / world.block_size - 1)
            block = Block("unseen", (x, y, z), "a block") if apart < TOLERANCE_IN_BLOCKS else None
        if block is None:
            return None
        rest = world.z_on(highest_under(world, block, (x, y), block.yaw))
        is_aloft = min(z, block.position[2]) - rest > TOLERANCE_IN_BLOCKS * world.block_size
        return block if is_aloft else None

    def _check_place(self, source: Block, move: Move) -> None:
        """Someone may have put a block there since the plan was made."""
        if not (sighting := self._hardware.sighting()):
            return
        world = sighting[0]
        others = tuple(block for block in world.blocks if block.id != move.block)
        obstacle = check_target(replace(world, blocks=(*others, source)), move)
        # Not a support that is missing: the arm itself may hide that now.
        if obstacle and obstacle.reason is Reason.OCCUPIED:
            raise MoveError(Fault.BLOCKED, obstacle.message)

    def _confirm(self, load: Load, move: Move) -> Ticks:
        seen = None
        for _ in range(math.ceil((self._arm.limits.camera_lag + _SIGHTING_SECONDS) / TICK)):
            if sighting := self._hardware.sighting():
                if shows_move(sighting[0], move, load.block):
                    return
                seen = sighting[0].find(move.block)
            yield
        if seen:
            raise load.seen_at(seen)
        raise MoveError(Fault.BLOCK_DROPPED, f"{load.block.label} is not seen in its place.")


def _during(phase: str, ticks: Ticks) -> Iterator[str]:
    return (phase for _ in ticks)
