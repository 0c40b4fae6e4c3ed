"""The controller on the simulator with no ROS between them, as fast as they compute."""

from collections.abc import Iterator

import numpy as np

from blockworld_nlu.arm.controller import Controller
from blockworld_nlu.arm.hardware import TICK
from blockworld_nlu.arm.joints import Joints
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.arm.trajectory import Trajectory
from blockworld_nlu.simulation.physics import Physics
from blockworld_nlu.simulation.scene import STEP_SECONDS
from blockworld_nlu.simulation.servo import Point
from blockworld_nlu.world.state import Move, World


class Rig:
    """`noise` is the cameras', in metres."""

    def __init__(self, arm: ArmModel, world: World, noise: float = 0.0) -> None:
        self.arm, self.physics = arm, Physics(arm, world)
        self.joints = Joints(arm.description)
        self.controller = Controller(arm, self)
        self._noise, self._rng = noise, np.random.default_rng(0)

    def move(self, move: Move) -> Iterator[str]:
        """Yields the phase after each tick. Raises MoveError, with the arm told to stop."""
        world, _ = self.sighting()
        try:
            for phase in self.controller.move(world, world.get(move.block), move):
                self.tick()
                yield phase
        finally:
            self.controller.motion.brake()

    def tick(self) -> None:
        self.physics.advance(round(TICK / STEP_SECONDS))
        self.joints.note(*self.physics.joint_states(), self.physics.data.time)

    def follow(self, trajectory: Trajectory) -> None:
        self.physics.follow(self.arm.description.joints, [Point(*row) for row in trajectory.rows()])

    def command_tool(self, value: float) -> None:
        self.physics.tool_command = value

    def sighting(self) -> tuple[World, float]:
        return self.physics.world(self._noise, self._rng), 0.0
