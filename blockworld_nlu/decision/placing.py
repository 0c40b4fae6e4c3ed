"""From the reading of a step to its moves: heights, free sides and swaps are plain geometry."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from blockworld_nlu.networks.reading import StepReading
from blockworld_nlu.networks.step import Manner
from blockworld_nlu.world.physics import check_move, check_target, highest_under, top_of_stack
from blockworld_nlu.world.state import Block, Move, Position, World
from blockworld_nlu.world.view import View

_SIDES = np.array([[-1, 0], [1, 0], [0, -1], [0, 1]])
# In steps: how far from its centre "on B" may be, and how far a swap looks for a free place.
_SQUARELY, _FARTHEST_PARKING = 0.01, 12
# The networks work in 32 bits, which keep micrometres.
_DECIMALS = 6


class Placing(NamedTuple):
    """`moves` may be impossible. `probability` is that they are what the step means."""

    moves: list[Move]
    probability: float
    # The block that stands at the place, when the moves offer to go on top of it.
    in_the_way: Block | None = None


def place(step: StepReading, world: World) -> Placing:
    source, chance = world.blocks[step.source], step.manners
    yaw = source.yaw
    if step.turn:
        yaw = round(math.remainder(yaw + step.turn, math.tau), _DECIMALS)
    reference = world.blocks[step.references[0]] if step.references else None
    if reference and chance[Manner.SWAP] > 0.5:
        return Placing(_swap(world, source, reference), chance[Manner.SWAP])
    if reference and chance[Manner.ANY_SIDE] > 0.5:
        return Placing([_beside(step, world, reference, yaw)], chance[Manner.ANY_SIDE])

    xy, probability = step.place.xy, step.place.probability * (1 - chance[Manner.SWAP])
    origins = [world.blocks[origin] for origin in step.place.origins]
    if not world.stacking:
        return Placing([_move(source, (*xy, world.resting_z), yaw)], probability)
    for origin in origins:
        squarely = math.dist(xy, origin.position[:2]) < _SQUARELY * world.step
        if squarely and len(origins) == 1 and origin is not source:
            x, y, z = top_of_stack(world, origin, lifted=source).position
            return Placing([_move(source, (x, y, z + world.block_size), yaw)], probability)
    # A block rises above those that it is placed by only when the words say so.
    z = _landing(world, source, xy, yaw)
    if not origins:
        in_the_way = highest_under(world, source, xy, yaw)
        return Placing([_move(source, (*xy, z), yaw)], probability, in_the_way)
    level = max(block.position[2] for block in origins)
    if z > level + world.block_size / 2:
        probability *= max(chance[Manner.ONTO], 1 - chance[Manner.ONTO])
        z = z if chance[Manner.ONTO] > 0.5 else level
    return Placing([_move(source, (*xy, z), yaw)], probability)


def _move(block: Block, position: Position, yaw: float) -> Move:
    x, y, z = (round(coordinate, _DECIMALS) + 0.0 for coordinate in position)
    return Move(block.id, (x, y, z), yaw)


def _landing(world: World, block: Block, xy: tuple[float, float], yaw: float) -> float:
    """The z at which a block comes to rest when it is lowered over `xy`."""
    under = highest_under(world, block, xy, yaw) if world.stacking else None
    return under.position[2] + world.block_size if under else world.resting_z


def _beside(step: StepReading, world: World, reference: Block, yaw: float) -> Move:
    """At the likeliest side that is possible."""
    view, source = View(world), world.blocks[step.source]
    sides = view.from_world(reference.position[:2]) + _SIDES
    near = np.abs(sides[:, None] - step.place.candidates).max(axis=2) < 0.5
    moves = []
    for side in sides[np.argsort(-(near @ step.place.probabilities), kind="stable")]:
        xy = view.to_world(side)
        z = _landing(world, source, xy, yaw)
        level = reference.position[2]
        moves.append(_move(source, (*xy, level if z > level + world.block_size / 2 else z), yaw))
    return next((move for move in moves if not check_move(world, move)), moves[0])


def _swap(world: World, one: Block, other: Block) -> list[Move]:
    """Through a free place, or through two when one block stands on the other."""
    upper, lower = sorted((one, other), key=lambda block: -block.position[2])
    moves = [_parked(world, upper, away_from=(upper, lower))]
    if top_of_stack(world, lower, lifted=None) is upper:
        moves.append(_parked(world.after(moves[0]), lower, away_from=(upper, lower)))
        order = ((upper, lower), (lower, upper))
    else:
        order = ((lower, upper), (upper, lower))
    return moves + [_move(block, goal.position, block.yaw) for block, goal in order]


def _parked(world: World, block: Block, away_from: tuple[Block, Block]) -> Move:
    """The nearest free place on the table; failing that, an impossible one."""

    def places() -> Iterator[Move]:
        view = View(world)
        centre = view.from_world(block.position[:2])
        offsets = product(range(-_FARTHEST_PARKING, _FARTHEST_PARKING + 1), repeat=2)
        for offset in sorted(offsets, key=lambda offset: math.hypot(*offset)):
            xy = view.to_world(centre + offset)
            # Clear of both, however they are turned.
            if all(math.dist(xy, b.position[:2]) > 1.42 * world.block_size for b in away_from):
                yield _move(block, (*xy, world.resting_z), block.yaw)

    return next((move for move in places() if not check_target(world, move)), next(places()))
