"""What the joint states say, gathered by name: they come in any order, and from several nodes."""

import math
from collections.abc import Sequence

import numpy as np

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.model import Array


class Joints:
    """`unheard` holds the joints of which nothing has come since `listen`."""

    def __init__(self, arm: ArmDescription) -> None:
        self._arm = arm
        self._wanted = {*arm.joints, *([arm.tool.joint] if arm.tool.is_gripper else [])}
        self._positions: dict[str, float] = {}
        self._velocities: dict[str, float] = {}
        self._times: dict[str, float] = {}
        self.unheard = set(self._wanted)

    def listen(self) -> None:
        self.unheard = set(self._wanted)

    def note(
        self,
        names: Sequence[str],
        positions: Sequence[float],
        velocities: Sequence[float],
        seconds: float,
    ) -> None:
        """`velocities` may be empty, or not numbers, where hardware does not measure them."""
        for index, (name, position) in enumerate(zip(names, positions, strict=False)):
            if name not in self._wanted or not math.isfinite(position):
                continue
            if index < len(velocities) and math.isfinite(velocities[index]):
                self._velocities[name] = velocities[index]
            elif (passed := seconds - self._times.get(name, math.inf)) > 0:
                self._velocities[name] = (position - self._positions[name]) / passed
            self._positions[name], self._times[name] = position, seconds
            self.unheard.discard(name)

    def silence(self) -> MoveError:
        names, topic = ", ".join(sorted(self.unheard)), self._arm.joint_states_topic
        return MoveError(Fault.NO_JOINT_STATES, f"{topic} says nothing of {names}.")

    @property
    def posture(self) -> Array:
        return np.array([self._positions[name] for name in self._arm.joints])

    @property
    def velocity(self) -> Array:
        return np.array([self._velocities.get(name, 0.0) for name in self._arm.joints])

    @property
    def finger_width(self) -> float:
        """In metres."""
        return self._arm.tool.width_at(self._positions[self._arm.tool.joint])
