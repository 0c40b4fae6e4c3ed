"""Moves in words, so that a person can check them before or after they run."""

import math
from collections.abc import Sequence

from blockworld_nlu.decision.plan import PlannedMove
from blockworld_nlu.world.state import Block
from blockworld_nlu.world.view import View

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
    target = view.point_of(position)

    def offset_from(block: Block) -> list[float]:
        return [
            end - start for end, start in zip(target, view.point_of(block.position), strict=True)
        ]

    centimetres = [round(steps * world.step * 100 * 10) / 10 for steps in offset_from(source)]
    if not any(centimetres) and abs(position[2] - source.position[2]) < world.block_size / 2:
        return ""
    below = (*position[:2], position[2] - world.block_size)
    near = _WHOLE_STEP_TOLERANCE * world.block_size
    for block in world.blocks:
        if math.dist(block.position, below) < near:
            return f"put {source.label} on {block.label}"
    references = (world.blocks[index] for index in planned.references)
    others = (block for block in references if block.id != source.id)  # a swap moves its reference
    for block in sorted(others, key=lambda block: math.hypot(*offset_from(block))):
        offset = offset_from(block)
        steps = [float(round(amount)) for amount in offset]
        if any(steps) and all(abs(a - round(a)) < _WHOLE_STEP_TOLERANCE for a in offset):
            return f"put {source.label} {_directions(steps, 'space', 'spaces')} of {block.label}"
    return f"move {source.label} {_directions(centimetres, 'cm', 'cm') or 'within its stack'}"


def _directions(offset: Sequence[float], unit: str, units: str) -> str:
    # Compass words mean the same from either perspective, as "behind" does not.
    return " and ".join(
        f"{abs(amount):g} {unit if abs(amount) == 1 else units} {names[int(amount > 0)]}"
        for amount, names in zip(offset, (("left", "right"), ("south", "north")), strict=True)
        if amount
    )
