"""The rules of ros2_controllers' `joint_trajectory_controller`, at its default settings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicHermiteSpline, make_interp_spline

from blockworld_nlu.arm.model import Array

_NO_VELOCITY = float(np.finfo(np.float32).eps)


class Point(NamedTuple):
    """`seconds` are from the trajectory's start. `velocities` may be empty."""

    seconds: float
    positions: Sequence[float]
    velocities: Sequence[float]


class Servo:
    """Gives the joints' set points. A new trajectory replaces the old, and its end is held."""

    def __init__(self, joints: Sequence[str], posture: Array) -> None:
        self._joints = list(joints)
        self._end, self._last = -np.inf, posture

    def accept(
        self, names: Sequence[str], points: Sequence[Point], start: float, state: Point
    ) -> None:
        """`start` is the time of its stamp, and `state` the arm's now. Raises ValueError."""
        if sorted(names) != sorted(self._joints):
            raise ValueError(f"its joints must be {', '.join(self._joints)}")
        if not points:
            raise ValueError("it has no points")
        for point in points:
            if len(point.positions) != len(names) or len(point.velocities) not in (0, len(names)):
                raise ValueError("a point does not have one number for each joint")
        if any(abs(velocity) > _NO_VELOCITY for velocity in points[-1].velocities):
            raise ValueError("its last velocity is not zero")
        times = start + np.array([point.seconds for point in points])
        if (np.diff(times) <= 0).any():
            raise ValueError("its times do not increase")
        if times[-1] < state.seconds:
            raise ValueError("it ends in the past")

        order = [list(names).index(joint) for joint in self._joints]
        positions = np.array([point.positions for point in points], float)[:, order]
        if not np.isfinite(positions).all():
            raise ValueError("a position is not finite")
        if (ahead := times > state.seconds).any():
            knots = np.append(state.seconds, times[ahead])
            through = np.vstack([state.positions, positions[ahead]])
            if all(len(point.velocities) for point in points):
                velocities = np.array([point.velocities for point in points])[ahead][:, order]
                slopes = np.vstack([state.velocities, velocities])
                self._spline = CubicHermiteSpline(knots, through, slopes)
            else:
                self._spline = make_interp_spline(knots, through, k=1)
        self._end, self._last = times[-1], positions[-1]

    def set_points(self, times: Array) -> tuple[Array, Array]:
        """Positions and velocities, with a row for each time."""
        positions = np.tile(self._last, (len(times), 1))
        velocities = np.zeros_like(positions)
        if (moving := times < self._end).any():
            positions[moving] = self._spline(times[moving])
            velocities[moving] = self._spline(times[moving], 1)
        return positions, velocities
