"""What the controller needs of an arm and its cell."""

from typing import Protocol

from blockworld_nlu.arm.joints import Joints
from blockworld_nlu.arm.trajectory import Trajectory
from blockworld_nlu.world.state import World

# The controller takes a step this often, in seconds.
TICK = 0.02


class Hardware(Protocol):
    joints: Joints

    def follow(self, trajectory: Trajectory) -> None:
        """In place of whatever the arm is following."""

    def command_tool(self, value: float) -> None:
        """It stays so until the next command."""

    def sighting(self) -> tuple[World, float] | None:
        """The latest usable world, and its age in seconds."""
