"""From the reading of a step to its moves: heights, free sides and swaps are plain geometry."""

import math
from typing import NamedTuple

import numpy as np

from blockworld_nlu.networks.reading import StepReading
from blockworld_nlu.networks.terms import Manner
from blockworld_nlu.world.clearing import free_place
from blockworld_nlu.world.physics import check_move, highest_under, top_of_stack
from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import View

_SIDES = np.array([[-1, 0], [1, 0], [0, -1], [0, 1]])
# How far from its centre "on B" may be, in steps.
_SQUARELY = 0.01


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
        yaw = round(math.remainder(yaw + step.turn, math.tau), 6)
    reference = world.blocks[step.references[0]] if step.references else None
    if reference and chance[Manner.SWAP] > 0.5:
        return Placing(_swap(world, source, reference), chance[Manner.SWAP])
    if reference and chance[Manner.ANY_SIDE] > 0.5:
        return Placing([_beside(step, world, reference, yaw)], chance[Manner.ANY_SIDE])

    xy, probability = step.place.xy, step.place.probability * (1 - chance[Manner.SWAP])
    origins = [world.blocks[origin] for origin in step.place.origins]
    if not world.stacking:
        return Placing([Move.rounded(source.id, (*xy, world.resting_z), yaw)], probability)
    for origin in origins:
        squarely = math.dist(xy, origin.position[:2]) < _SQUARELY * world.step
        # "Zero spaces left of B" is no way to say "on B".
        counted = step.quantities_used and chance[Manner.ONTO] < 0.5
        if squarely and len(origins) == 1 and origin is not source and not counted:
            x, y, z = top_of_stack(world, origin, lifted=source).position
            return Placing(
                [Move.rounded(source.id, (x, y, z + world.block_size), yaw)], probability
            )
    under = highest_under(world, source, xy, yaw)
    z = _resting_on(world, under)
    # A block rises above those that it is placed by only when the words say so.
    if origins and (level := _kept_level(world, z, origins)) != z:
        probability *= max(chance[Manner.ONTO], 1 - chance[Manner.ONTO])
        z = z if chance[Manner.ONTO] > 0.5 else level
    move = Move.rounded(source.id, (*xy, z), yaw)
    return Placing([move], probability, in_the_way=None if origins else under)


def _resting_on(world: World, under: Block | None) -> float:
    """The z of a block that rests on `under`, or else on the table."""
    return world.z_on(under if world.stacking else None)


def _kept_level(world: World, z: float, origins: list[Block]) -> float:
    """`z`, or the level of the highest of `origins` if a block at `z` would be above it."""
    level = max(block.position[2] for block in origins)
    return level if z > level + world.block_size / 2 else z


def _beside(step: StepReading, world: World, reference: Block, yaw: float) -> Move:
    """At the likeliest side that is possible."""
    view, source = View(world), world.blocks[step.source]
    sides = view.from_world(reference.position[:2]) + _SIDES
    near = np.abs(sides[:, None] - step.place.candidates).max(axis=2) < 0.5
    moves = []
    for side in sides[np.argsort(-(near @ step.place.probabilities), kind="stable")]:
        xy = view.to_world(side)
        z = _resting_on(world, highest_under(world, source, xy, yaw))
        moves.append(Move.rounded(source.id, (*xy, _kept_level(world, z, [reference])), yaw))
    return next((move for move in moves if not check_move(world, move)), moves[0])


def _swap(world: World, one: Block, other: Block) -> list[Move]:
    """Through a free place, or through two when one block stands on the other."""
    upper, lower = sorted((one, other), key=lambda block: -block.position[2])
    stacked = world.stacking and top_of_stack(world, lower, lifted=None) is upper
    moves = []
    for block in (upper, lower) if stacked else (upper,):
        clear_of = upper.position, lower.position
        # With no free place, the swap goes on without one, and physics refuses it.
        if aside := free_place(world, block, block.position, block.yaw, clear_of):
            moves.append(aside)
            world = world.after(aside)
    order = ((upper, lower), (lower, upper)) if stacked else ((lower, upper), (upper, lower))
    return moves + [Move(block.id, goal.position, block.yaw) for block, goal in order]
