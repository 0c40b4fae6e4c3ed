"""Whether a move is possible. Plain geometry, applied only to the moved block and its target."""

import math
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.footprint import Footprint
from blockworld_nlu.world.state import Block, Move, World

# Camera noise: an overlap of less than this share of a block's edge is no contact.
TOLERANCE_IN_BLOCKS = 0.06
# A block that is seen within this share of its edge from a place is in that place.
IN_PLACE_IN_BLOCKS = 0.25


def check_move(world: World, move: Move) -> Objection | None:
    """What stands in the way of a move, or None if it is possible."""
    source = world.find(move.block)
    if source is None:
        return Objection(Reason.UNKNOWN_BLOCK, f"No block has the id {move.block!r}.")
    if world.stacking:
        for block in _in_column(world, source, _others(world, source)):
            if _levels_above(world, block, source) > 0:
                return Objection(Reason.COVERED, f"It is under {block.label}.")
    return check_target(world, move)


def check_moves(world: World, moves: Sequence[Move]) -> Objection | None:
    """What stands in the way of the first that is impossible, when they are made in turn."""
    for move in moves:
        if obstacle := check_move(world, move):
            return obstacle
        world = world.after(move)
    return None


def check_target(world: World, move: Move) -> Objection | None:
    """Like check_move, for a block that exists, and whether or not it can be lifted."""
    source = world.get(move.block)
    # Checked first, since a Block cannot be made absurdly far away.
    if objection := _check_area(world, Footprint.at(world, move.position[:2], move.yaw)):
        return objection
    placed = replace(source, position=move.position, yaw=move.yaw)
    return _check_column(world, placed, _others(world, source))


def highest_under(world: World, lifted: Block, xy: tuple[float, float], yaw: float) -> Block | None:
    """The first block that `lifted` would meet if it were lowered over `xy`."""
    column = _overlapping(world, Footprint.at(world, xy, yaw), _others(world, lifted))
    return max(column, key=lambda block: block.position[2], default=None)


def top_of_stack(world: World, base: Block, lifted: Block | None) -> Block:
    """The highest block over `base`, or `base` itself, once `lifted` is taken away."""
    others = _others(world, lifted)
    # Level by level, since the top of a leaning stack need not be over its base.
    while above := [
        b for b in _in_column(world, base, others) if _levels_above(world, b, base) > 0
    ]:
        base = above[0]
    return base


def _others(world: World, lifted: Block | None) -> list[Block]:
    return [block for block in world.blocks if block is not lifted]


def _check_area(world: World, footprint: Footprint) -> Objection | None:
    slack = TOLERANCE_IN_BLOCKS * world.block_size
    for angle, centre, (low, high) in (
        (0.0, footprint.x, world.table.x),
        (math.pi / 2, footprint.y, world.table.y),
    ):
        radius = footprint.radius(angle) - slack
        if centre - radius < low or centre + radius > high:
            return Objection(Reason.OFF_TABLE, "That place is off the table.")
    if any(footprint.overlap(Footprint.of_area(area)) > 1e-9 for area in world.keep_out):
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
    supports = [Footprint.of_block(world, block) for block in contacts]
    if not Footprint.of_block(world, placed).rests_on(supports):
        return Objection(Reason.UNSUPPORTED, f"Nothing would hold {placed.label} there.")
    if world.max_stack is not None and height > world.max_stack:
        return Objection(Reason.TOO_HIGH, f"A stack may be only {world.max_stack} high.")
    return None


def _levels_above(world: World, block: Block, base: Block) -> int:
    return round((block.position[2] - base.position[2]) / world.block_size)


def _in_column(world: World, block: Block, others: list[Block]) -> list[Block]:
    """Those of `others` that overlap `block` when seen from above, nearest first."""
    column = _overlapping(world, Footprint.of_block(world, block), others)
    return sorted(column, key=lambda other: math.dist(other.position, block.position))


def _overlapping(world: World, footprint: Footprint, blocks: list[Block]) -> list[Block]:
    diagonal, centre = math.sqrt(2) * world.block_size, (footprint.x, footprint.y)
    return [
        block
        for block in blocks
        if math.dist(block.position[:2], centre) < diagonal
        and footprint.overlap(Footprint.of_block(world, block))
        > TOLERANCE_IN_BLOCKS * world.block_size
    ]
