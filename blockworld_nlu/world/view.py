"""The table as the speaker sees it, which is all that the networks know of its geometry.

A view's points are (right, away), in steps from the table's centre. So no reading depends on
where the table stands, how large its blocks are, or from which side it is seen.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blockworld_nlu.world.state import World

Floats = NDArray[np.float64]


class View:
    """`places` has a row for each of the world's blocks.

    `reach` is how far a block's centre can be from the table's centre, along each axis.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self._cos, self._sin = math.cos(world.speaker_yaw), math.sin(world.speaker_yaw)
        self._origin, self._step = world.table.centre, world.step

    @cached_property
    def places(self) -> Floats:
        return np.array([self.point_of(b.position) for b in self.world.blocks]).reshape(-1, 2)

    @cached_property
    def reach(self) -> Floats:
        edges = map(max, zip(*map(self.point_of, self.world.table.corners), strict=True))
        return np.array([edge - self.world.block_size / self._step / 2 for edge in edges])

    def point_of(self, position: Sequence[float]) -> tuple[float, float]:
        """A position in metres, as a point of the view."""
        x, y = position[0] - self._origin[0], position[1] - self._origin[1]
        cos, sin = self._cos, self._sin
        return (x * sin - y * cos) / self._step, (x * cos + y * sin) / self._step

    def from_world(self, points: ArrayLike) -> Floats:
        """Like `point_of`, for an array whose last dimension is (x, y)."""
        return np.array(self.point_of(np.asarray(points).T)).T  # type: ignore[arg-type]

    def to_world(self, point: Iterable[float]) -> tuple[float, float]:
        right, away = map(float, point)
        x, y = right * self._sin + away * self._cos, away * self._sin - right * self._cos
        return x * self._step + self._origin[0], y * self._step + self._origin[1]
