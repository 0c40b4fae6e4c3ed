"""A move in words, so that a person can check it before or after it runs."""

import numpy as np

from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import Floats, View

_WHOLE_STEP_TOLERANCE = 0.1


def describe(world: World, source: Block, move: Move, onto: Block | None, named: list[int]) -> str:
    """Without a full stop. `named` holds the other blocks that the command mentions."""
    if onto is not None:
        return f"Put {source.label} on {onto.label}"
    view = View(world)
    target = view.from_world(move.position[:2])
    for block in sorted(named, key=lambda block: float(np.hypot(*(target - view.places[block])))):
        offset = target - view.places[block]
        steps = offset.round()
        if steps.any() and np.abs(offset - steps).max() < _WHOLE_STEP_TOLERANCE:
            parts = _directions(steps, "space", "spaces")
            return f"Put {source.label} {parts} of {world.blocks[block].label}"
    centimetres = ((target - view.from_world(source.position[:2])) * world.step * 100).round(1)
    if not centimetres.any():
        return f"Leave {source.label} where it is"
    parts = _directions(centimetres, "cm", "cm")
    return f"Move {source.label} {parts}"


def _directions(offset: Floats, unit: str, units: str) -> str:
    # Compass words mean the same from either perspective, as "behind" does not.
    return " and ".join(
        f"{abs(amount):g} {unit if abs(amount) == 1 else units} {names[int(amount > 0)]}"
        for amount, names in zip(offset, (("left", "right"), ("south", "north")), strict=True)
        if amount
    )
