"""How far an arm has come along a trajectory, and whether it still follows it.

Progress is read from the joints and not from a clock, since hardware may scale its speed down.
"""

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.model import Array
from blockworld_nlu.arm.trajectory import Trajectory

_SECONDS_APART = 0.002
# So many readings in a row at the end mean that the arm has come to rest there.
_READINGS_AT_REST = 3


class Tracker:
    def __init__(self, arm: ArmDescription, trajectory: Trajectory, start: Array) -> None:
        self._arm, self._seconds = arm, trajectory.seconds
        self._path = CubicHermiteSpline(
            np.append(0, trajectory.times),
            np.vstack([start, trajectory.positions]),
            np.vstack([np.zeros_like(start), trajectory.velocities]),
        )
        self._times = np.append(np.arange(0, self._seconds, _SECONDS_APART), self._seconds)
        self._postures = self._path(self._times)
        self._reached = self._at_rest = 0
        self._stuck_seconds = 0.0

    def has_arrived(self, posture: Array, seconds: float) -> bool:
        """Take a reading, so long after the last. Raises MoveError."""
        limits = self._arm.limits
        misses = np.abs(self._postures[self._reached :] - posture).max(axis=1)
        ahead = int(misses.argmin())
        self._reached += ahead
        self._stuck_seconds = 0.0 if ahead else self._stuck_seconds + seconds
        self._at_rest = self._at_rest + 1 if misses[-1] < limits.goal_tolerance else 0
        if misses[ahead] > limits.path_tolerance:
            wanted, velocity = self.expected(0)
            joint = self._arm.joints[((wanted - posture) * np.sign(velocity)).argmax()]
            raise MoveError(Fault.JOINT_STALLED, f"The joint {joint} has left its trajectory.")
        if self._stuck_seconds > limits.stall_time:
            raise MoveError(Fault.JOINT_STALLED, self._standstill(posture))
        return self._at_rest >= _READINGS_AT_REST

    def expected(self, seconds: float) -> tuple[Array, Array]:
        """The posture and the velocity so long after the last reading, at full speed."""
        time = min(self._times[self._reached] + seconds, self._seconds)
        return self._path(time), self._path(time, 1)

    def _standstill(self, posture: Array) -> str:
        left = np.abs(self._postures[-1] - posture)
        if left.max() > self._arm.limits.path_tolerance:
            return "The arm does not move: is its trajectory controller active?"
        joint = self._arm.joints[left.argmax()]
        return f"The joint {joint} stays {left.max():.3f} from its goal, beyond goal_tolerance."
