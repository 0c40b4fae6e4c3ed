"""Postures in time: smooth, from rest to rest, and within the arm's limits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline

from blockworld_nlu.arm.model import ArmModel, Array

_SECONDS_BETWEEN_POINTS = 0.04
_SHORTEST_SECONDS = 0.1
_PROBES = np.linspace(0, 1, 101)
# The top speed of a least-jerk motion, over its mean speed.
_PEAK = 1.875
# For the peaks that fall between probes.
_SLACK = 1.02


@dataclass(frozen=True)
class Trajectory:
    """A row for each time, in seconds from now. The arm's present state is the unstated first."""

    times: Array
    positions: Array
    velocities: Array

    @classmethod
    def through(cls, postures: Array, arm: ArmModel, metres: float) -> "Trajectory":
        """`postures` are evenly spaced from the present one. `metres` is the tool's way."""
        limits, path = arm.description.limits, path_through(postures)
        _, velocities, accelerations = _least_jerk(path, _PROBES)
        seconds = _SLACK * max(
            (np.abs(velocities) / arm.speeds).max(),
            math.sqrt(np.abs(accelerations).max() / limits.joint_acceleration),
            _PEAK * metres / limits.tool_speed,
            _SHORTEST_SECONDS,
        )
        shares = np.linspace(0, 1, math.ceil(seconds / _SECONDS_BETWEEN_POINTS) + 1)[1:]
        positions, velocities, _ = _least_jerk(path, shares)
        velocities[-1] = 0  # exactly, or the trajectory controller refuses it
        return cls(shares * seconds, positions, velocities / seconds)

    @classmethod
    def braking(cls, posture: Array, velocity: Array, seconds: float) -> "Trajectory":
        """Slow down evenly, and hold. An empty trajectory would be ignored, not obeyed."""
        rest = posture + velocity * seconds / 2
        return cls(np.array([seconds]), rest[None], np.zeros((1, len(rest))))

    def rows(self) -> Iterator[tuple[float, list[float], list[float]]]:
        columns = self.times.tolist(), self.positions.tolist(), self.velocities.tolist()
        return zip(*columns, strict=True)

    @property
    def seconds(self) -> float:
        return float(self.times[-1])


def path_through(postures: Array) -> CubicSpline:
    """From 0 at the first posture to 1 at the last."""
    return CubicSpline(np.linspace(0, 1, len(postures)), postures)


def _least_jerk(path: CubicSpline, shares: Array) -> tuple[Array, Array, Array]:
    """Positions, velocities and accelerations at those shares of a motion that takes 1 s."""
    along = np.polynomial.Polynomial([0, 0, 0, 10, -15, 6])
    place = along(shares)
    speed, gain = along.deriv()(shares)[:, None], along.deriv(2)(shares)[:, None]
    return path(place), path(place, 1) * speed, path(place, 2) * speed**2 + path(place, 1) * gain
