"""Finding free places, and ways around an obstacle."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np

from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS, check_moves, check_target, top_of_stack
from blockworld_nlu.world.state import Block, Move, Position, World
from blockworld_nlu.world.view import View

_FARTHEST_STEPS = 12
_MOST_BLOCKS_CLEARED = 6


def free_place(
    world: World, block: Block, near: Position, yaw: float, clear_of: Sequence[Position] = ()
) -> Move | None:
    """To the nearest place on the table, in whole steps from `near`, that is possible."""
    for xy in _places_around(world, near):
        # Clear however the two are turned.
        if all(math.dist(xy, other[:2]) > 1.42 * world.block_size for other in clear_of):
            move = Move.rounded(block.id, (*xy, world.resting_z), yaw)
            if not check_target(world, move):
                return move
    return None


def alternative_to(world: World, move: Move, fixed: Sequence[Block]) -> list[Move]:
    """The nearest possible thing to an impossible move, or nothing. The blocks `fixed` stay."""
    source = world.get(move.block)
    moves: list[Move] = []
    after = world
    while world.stacking and (top := top_of_stack(after, source, lifted=None)) is not source:
        aside = free_place(after, top, top.position, top.yaw, (move.position, source.position))
        if top in fixed or aside is None or len(moves) == _MOST_BLOCKS_CLEARED:
            return []
        moves.append(aside)
        after = after.after(aside)
    if check_target(after, move):
        nearest = free_place(after, source, move.position, move.yaw)
        in_place = IN_PLACE_IN_BLOCKS * world.block_size
        if nearest is None or math.dist(nearest.position, source.position) < in_place:
            return []
        move = nearest
    return [] if check_moves(world, [*moves, move]) else [*moves, move]


def _places_around(world: World, near: Position) -> Iterator[tuple[float, float]]:
    view = View(world)
    centre = view.from_world(near[:2])
    # From off the table, in whole steps, so that a row or a column is kept.
    beyond = np.ceil((np.abs(centre) - view.reach - 1e-6).clip(min=0))
    centre = centre - np.sign(centre) * beyond
    return (view.to_world(centre + offset) for offset in _offsets())


@cache
def _offsets() -> list[tuple[int, ...]]:
    steps = range(-_FARTHEST_STEPS, _FARTHEST_STEPS + 1)
    return sorted(product(steps, repeat=2), key=lambda offset: math.hypot(*offset))
