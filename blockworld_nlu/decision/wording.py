"""Moves in words, so that a person can check them before or after they run."""

import math
from collections.abc import Sequence

import numpy as np

from blockworld_nlu.decision.plan import PlannedMove
from blockworld_nlu.world.state import Block
from blockworld_nlu.world.view import Floats, View

_WHOLE_STEP_TOLERANCE = 0.1


def describe(moves: Sequence[PlannedMove]) -> str:
    """Without a capital or a full stop."""
    return ", then ".join(map(_describe, moves))


def as_sentence(moves: Sequence[PlannedMove]) -> str:
    """Without a full stop."""
    words = describe(moves)
    return words[0].upper() + words[1:]


def _describe(planned: PlannedMove) -> str:
    source = planned.world.get(planned.move.block)
    placing = _placing(planned, source)
    degrees = round(math.degrees(math.remainder(planned.move.yaw - source.yaw, math.tau)), 1)
    if not degrees:
        return placing or f"leave {source.label} where it is"
    turn = f"{abs(degrees):g} degrees {'anticlockwise' if degrees > 0 else 'clockwise'}"
    return f"{placing} and turn it {turn}" if placing else f"turn {source.label} {turn}"


def _placing(planned: PlannedMove, source: Block) -> str:
    """Empty if the block stays."""
    world, position = planned.world, planned.move.position
    view = View(world)
    target = view.from_world(position[:2])
    centimetres = ((target - view.from_world(source.position[:2])) * world.step * 100).round(1)
    if not centimetres.any() and abs(position[2] - source.position[2]) < world.block_size / 2:
        return ""
    below = (*position[:2], position[2] - world.block_size)
    for block in world.blocks:
        if math.dist(block.position, below) < _WHOLE_STEP_TOLERANCE * world.block_size:
            return f"put {source.label} on {block.label}"
    for index in sorted(planned.references, key=lambda b: math.dist(target, view.places[b])):
        offset = target - view.places[index]
        steps = offset.round()
        if steps.any() and np.abs(offset - steps).max() < _WHOLE_STEP_TOLERANCE:
            parts = _directions(steps, "space", "spaces")
            return f"put {source.label} {parts} of {world.blocks[index].label}"
    return f"move {source.label} {_directions(centimetres, 'cm', 'cm') or 'within its stack'}"


def _directions(offset: Floats, unit: str, units: str) -> str:
    # Compass words mean the same from either perspective, as "behind" does not.
    return " and ".join(
        f"{abs(amount):g} {unit if abs(amount) == 1 else units} {names[int(amount > 0)]}"
        for amount, names in zip(offset, (("left", "right"), ("south", "north")), strict=True)
        if amount
    )
