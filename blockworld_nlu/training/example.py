"""A command with its right answer."""

from dataclasses import dataclass

from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.world.state import World


@dataclass(frozen=True)
class Example:
    """`source` is an index into the world's blocks, and `target` is (x, y) in metres.

    Both are None unless the intent is a move. A simulated target is `exact`; people describe
    theirs roughly, and sometimes wrongly.
    """

    command: str
    world: World
    intent: Intent = Intent.MOVE
    source: int | None = None
    target: tuple[float, float] | None = None
    exact: bool = False
    last_moved: str | None = None
