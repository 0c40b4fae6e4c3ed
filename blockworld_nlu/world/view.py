"""The table as the speaker sees it, which is all that the networks know of its geometry.

A view's points are (right, away), in steps from the table's centre. So no reading depends on
where the table stands, how large its blocks are, or from which side it is seen.
"""

import math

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
        cos, sin = math.cos(world.speaker_yaw), math.sin(world.speaker_yaw)
        self._axes = np.array([[sin, -cos], [cos, sin]])
        self._origin = np.array(world.table.centre)
        positions = np.array([block.position[:2] for block in world.blocks]).reshape(-1, 2)
        self.places = self.from_world(positions)
        edges = self.from_world(world.table.corners).max(axis=0)
        self.reach: Floats = edges - world.block_size / world.step / 2

    def from_world(self, points: ArrayLike) -> Floats:
        """Points (x, y) in metres, as points of the view."""
        return np.asarray((np.asarray(points) - self._origin) @ self._axes.T / self.world.step)

    def to_world(self, point: ArrayLike) -> tuple[float, float]:
        x, y = np.asarray(point) @ self._axes * self.world.step + self._origin
        return float(x), float(y)
