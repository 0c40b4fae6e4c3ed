"""Whether a move is possible. Plain geometry, applied only to the moved block and its target."""

import math
from dataclasses import dataclass, replace

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.state import Area, Block, Move, World

# Camera noise: an overlap of less than this share of a block's edge is no contact.
TOLERANCE_IN_BLOCKS = 0.06


def check_move(world: World, move: Move) -> Objection | None:
    """What stands in the way of a move, or None if it is possible."""
    source = world.find(move.block)
    if source is None:
        return Objection(Reason.UNKNOWN_BLOCK, f"No block has the id {move.block!r}.")
    others = [block for block in world.blocks if block is not source]
    placed = replace(source, position=move.position, yaw=move.yaw)
    if world.stacking:
        for block in _in_column(world, source, others):
            if _levels_above(world, block, source) > 0:
                return Objection(Reason.COVERED, f"It is under {block.label}.")
    return _check_area(world, placed) or _check_column(world, placed, others)


def top_of_stack(world: World, base: Block, lifted: Block) -> Block:
    """The highest block over `base`, or `base` itself, once `lifted` is taken away."""
    others = [block for block in world.blocks if block is not lifted]
    # Level by level, since the top of a leaning stack need not be over its base.
    while above := [
        b for b in _in_column(world, base, others) if _levels_above(world, b, base) > 0
    ]:
        base = above[0]
    return base


def _check_area(world: World, placed: Block) -> Objection | None:
    footprint = _Footprint.of_block(world, placed)
    slack = TOLERANCE_IN_BLOCKS * world.block_size
    for angle, centre, (low, high) in (
        (0.0, footprint.x, world.table.x),
        (math.pi / 2, footprint.y, world.table.y),
    ):
        radius = footprint.radius(angle) - slack
        if centre - radius < low or centre + radius > high:
            return Objection(Reason.OFF_TABLE, "That place is off the table.")
    if any(footprint.overlap(_Footprint.of_area(area)) > 1e-9 for area in world.keep_out):
        return Objection(Reason.KEEP_OUT, "That place is in a keep-out zone.")
    return None


def _check_column(world: World, placed: Block, others: list[Block]) -> Objection | None:
    column = _in_column(world, placed, others)
    for block in column:
        if not world.stacking or _levels_above(world, block, placed) >= 0:
            return Objection(Reason.OCCUPIED, f"That place is taken by {block.label}.")
    height = round((placed.position[2] - world.resting_z) / world.block_size) + 1
    if height == 1:
        return None
    contacts = [block for block in column if _levels_above(world, block, placed) == -1]
    for block in contacts:
        if block.shape == "prism":
            return Objection(Reason.UNSUPPORTED, f"Nothing can rest on {block.label}.")
    centre = _Footprint(*placed.position[:2], 0.0, 0.0, 0.0)
    if not any(centre.overlap(_Footprint.of_block(world, block)) > 0 for block in contacts):
        return Objection(Reason.UNSUPPORTED, f"Nothing would hold {placed.label} there.")
    if world.max_stack is not None and height > world.max_stack:
        return Objection(Reason.TOO_HIGH, f"A stack may be only {world.max_stack} high.")
    return None


def _levels_above(world: World, block: Block, base: Block) -> int:
    return round((block.position[2] - base.position[2]) / world.block_size)


def _in_column(world: World, block: Block, others: list[Block]) -> list[Block]:
    """Those of `others` that overlap `block` when seen from above, nearest first."""
    footprint = _Footprint.of_block(world, block)
    diagonal = math.sqrt(2) * world.block_size
    column = [
        other
        for other in others
        if math.dist(other.position[:2], block.position[:2]) < diagonal
        and footprint.overlap(_Footprint.of_block(world, other))
        > TOLERANCE_IN_BLOCKS * world.block_size
    ]
    return sorted(column, key=lambda other: math.dist(other.position, block.position))


@dataclass(frozen=True)
class _Footprint:
    """A turned rectangle, seen from above."""

    x: float
    y: float
    half_x: float
    half_y: float
    yaw: float

    @classmethod
    def of_block(cls, world: World, block: Block) -> "_Footprint":
        half = world.block_size / 2
        return cls(*block.position[:2], half, half, block.yaw)

    @classmethod
    def of_area(cls, area: Area) -> "_Footprint":
        return cls(*area.centre, (area.x[1] - area.x[0]) / 2, (area.y[1] - area.y[0]) / 2, 0.0)

    def radius(self, angle: float) -> float:
        """Half of the rectangle's extent in the direction `angle`."""
        turn = angle - self.yaw
        return self.half_x * abs(math.cos(turn)) + self.half_y * abs(math.sin(turn))

    def overlap(self, other: "_Footprint") -> float:
        """How deep the two cut into each other (separating axes); negative when apart."""
        dx, dy = other.x - self.x, other.y - self.y
        return min(
            self.radius(angle)
            + other.radius(angle)
            - abs(dx * math.cos(angle) + dy * math.sin(angle))
            for yaw in (self.yaw, other.yaw)
            for angle in (yaw, yaw + math.pi / 2)
        )
