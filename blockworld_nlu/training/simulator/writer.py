"""What every kind of simulated command is written with."""

import random
from dataclasses import dataclass

from blockworld_nlu.training.simulator.calling import Caller
from blockworld_nlu.training.simulator.draft import Draft
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import Floats


@dataclass(frozen=True)
class Script:
    """A marked text, and its steps in the order of execution, each with its target."""

    text: str
    steps: list[tuple[Draft, Floats | None]]
    last_moved: int | None = None


class Writer:
    """Writes one command for a world of at least five blocks."""

    def __init__(self, rng: random.Random, world: World) -> None:
        self.rng, self.world = rng, world
        self.caller = Caller(rng, world, describing=rng.choice((0, 0, 0.25, 0.6)))
        self.blocks = range(len(world.blocks))

    def draft(self, step: int = 0, plain: bool = False, *leading: int) -> Draft:
        """`leading` are the blocks that play its first parts."""
        others = self.rng.sample([block for block in self.blocks if block not in leading], 3)
        cast = [*leading, *others] if leading else self.rng.sample(self.blocks, 4)
        return Draft(self.rng, self.world, self.caller, cast, step, plain)

    def recast(self, draft: Draft, slot: str, rule: str) -> None:
        draft.slots[slot] = self.caller.mention(draft.cast[slot == "R"], draft.step, rule=rule)


def listed(rng: random.Random, items: list[str]) -> str:
    comma = rng.choice((" , ", " , ", " , ", " , then ", " then ", " "))
    last = rng.choice((" and ", " and ", " , and ", comma, comma, " and then "))
    return last.join(filter(None, (comma.join(items[:-1]), items[-1])))
