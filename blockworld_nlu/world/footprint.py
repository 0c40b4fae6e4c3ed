"""Rectangles seen from above: how they overlap, and when one holds another up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from blockworld_nlu.world.state import Area, Block, World

Point = tuple[float, float]


@dataclass(frozen=True)
class Footprint:
    """A turned rectangle, seen from above."""

    x: float
    y: float
    half_x: float
    half_y: float
    yaw: float

    @classmethod
    def at(cls, world: World, xy: Point, yaw: float) -> "Footprint":
        half = world.block_size / 2
        return cls(*xy, half, half, yaw)

    @classmethod
    def of_block(cls, world: World, block: Block) -> "Footprint":
        return cls.at(world, block.position[:2], block.yaw)

    @classmethod
    def of_area(cls, area: Area) -> "Footprint":
        return cls(*area.centre, (area.x[1] - area.x[0]) / 2, (area.y[1] - area.y[0]) / 2, 0.0)

    def radius(self, angle: float) -> float:
        """Half of the rectangle's extent in the direction `angle`."""
        turn = angle - self.yaw
        return self.half_x * abs(math.cos(turn)) + self.half_y * abs(math.sin(turn))

    def overlap(self, other: "Footprint") -> float:
        """How deep the two cut into each other (separating axes); negative when apart."""
        dx, dy = other.x - self.x, other.y - self.y
        return min(
            self.radius(angle)
            + other.radius(angle)
            - abs(dx * math.cos(angle) + dy * math.sin(angle))
            for yaw in (self.yaw, other.yaw)
            for angle in (yaw, yaw + math.pi / 2)
        )

    def rests_on(self, supports: Sequence["Footprint"]) -> bool:
        """Whether its centre lies within the hull of its contacts, and not on the hull's edge."""
        contacts = [point for support in supports for point in self._contact(support)]
        bearings = sorted(math.atan2(y, x) for x, y in contacts)
        around = [*bearings, *(first + math.tau for first in bearings[:1])]
        return bool(contacts) and all(b - a < math.pi - 1e-3 for a, b in pairwise(around))

    def _contact(self, other: "Footprint") -> list[Point]:
        """The corners of the area that both cover, from this one's centre and along its axes."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        dx, dy, turn = other.x - self.x, other.y - self.y, other.yaw - self.yaw
        centre = complex(dx * cos + dy * sin, dy * cos - dx * sin)
        polygon = [
            centre + complex(x * other.half_x, y * other.half_y) * 1j ** (2 * turn / math.pi)
            for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        ]
        for normal, half in (
            (1, self.half_x),
            (1j, self.half_y),
            (-1, self.half_x),
            (-1j, self.half_y),
        ):
            clipped = []
            for start, end in pairwise([*polygon, *polygon[:1]]):
                before, after = (start / normal).real - half, (end / normal).real - half
                if before <= 0:
                    clipped.append(start)
                if before * after < 0:
                    clipped.append(start + (end - start) * before / (before - after))
            polygon = clipped
        return [(point.real, point.imag) for point in polygon]
