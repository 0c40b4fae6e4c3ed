"""A command with what is known of its right answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blockworld_nlu.networks.terms import Intent, Manner
from blockworld_nlu.training.simulator.markup import Annotation
from blockworld_nlu.world.state import Position, World


@dataclass(frozen=True)
class Example:
    """One step of a command, on the world before that step. None means not known.

    `source` is an index into the world's blocks, and `turn` is in radians, anticlockwise.
    Any of `intents` is right. `noise` is how likely a label one step off is, beside an exact one:
    0 for the simulator's, while people describe places roughly, and sometimes wrongly.
    """

    command: str
    world: World
    intents: tuple[Intent, ...] = (Intent.MOVE,)
    source: int | None = None
    target: Position | None = None
    turn: float | None = None
    manners: Mapping[Manner, bool] = field(default_factory=dict)
    noise: float = 0.0
    last_moved: str | None = None
    annotation: Annotation | None = None
