"""A part of an arm, to be drawn."""

from typing import NamedTuple


class Shape(NamedTuple):
    """A box, a sphere or a cylinder along z. `turn` is a quaternion, scalar first."""

    kind: str
    position: list[float]
    turn: list[float]
    extent: list[float]
    rgba: list[float]
