"""Whether a picture of the table shows that a move was made."""

import math

from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS, TOLERANCE_IN_BLOCKS
from blockworld_nlu.world.state import Block, Move, World

_YAW_TOLERANCE = math.radians(15)
# A cube looks the same after each quarter turn, so a camera may give any of four yaws.
_QUARTER_TURN = math.pi / 2


def shows_move(world: World, move: Move, before: Block) -> bool:
    seen = world.find(move.block)
    if (
        seen is None
        or math.dist(seen.position, move.position) > IN_PLACE_IN_BLOCKS * world.block_size
        or _turn(seen.yaw, move.yaw) > _YAW_TOLERANCE
    ):
        return False
    # Also nearer its goal than its start, or an old picture would pass for a small move.
    # Not if the two look alike, as after a quarter turn: then noise would decide.
    look_alike = _distance(world, before, move) < TOLERANCE_IN_BLOCKS / 2
    return look_alike or _distance(world, seen, move) <= _distance(world, seen, before)


def _distance(world: World, block: Block, other: Block | Move) -> float:
    """In blocks, about as far as a corner of it must go."""
    apart = math.dist(block.position, other.position) / world.block_size
    return apart + 0.7 * _turn(block.yaw, other.yaw)


def _turn(yaw: float, other: float) -> float:
    return abs(math.remainder(yaw - other, _QUARTER_TURN))
