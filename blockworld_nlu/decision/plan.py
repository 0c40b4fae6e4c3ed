"""A whole command as moves, each read against the world that the one before it leaves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from blockworld_nlu.decision.placing import place
from blockworld_nlu.errors import WorldError
from blockworld_nlu.networks.engine import Engine
from blockworld_nlu.networks.reading import Reading, StepReading, read_steps
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.state import Block, Move, World

MAX_STEPS = 12
# A move by less than this, in blocks, is camera noise.
_NO_MOVE = 0.06


@dataclass(frozen=True)
class PlannedMove:
    move: Move
    # The world before it.
    world: World
    # Indices into that world's blocks.
    references: Sequence[int]
    # The block that takes the place meant, when the move only offers to go on top of it.
    in_the_way: Block | None = None


@dataclass
class Plan:
    """The likeliest reading, which may be impossible. `probability` is not yet calibrated."""

    reading: Reading
    probability: float
    # The one that its next step is read against.
    world: World
    last_moved: str | None
    # Each with the world that it was read against.
    steps: list[tuple[StepReading, World]] = field(default_factory=list)
    moves: list[PlannedMove] = field(default_factory=list)
    # Set when its last move leaves no valid world, as one to an absurdly far place does.
    dead_end: Objection | None = None

    @property
    def complete(self) -> bool:
        return bool(self.dead_end) or not (self.reading.has_step or self.reading.too_much)

    def add(self, step: StepReading) -> None:
        self.steps.append((step, self.world))
        moves, probability, in_the_way = place(step, self.world)
        self.probability *= step.probability * probability
        for move in moves:
            before = self.world
            if self.moves and self.moves[-1].move.block == move.block:
                before = self.moves.pop().world
            self.moves.append(PlannedMove(move, before, step.references, in_the_way))
            if self.reading.has_step or len(moves) > 1:
                try:
                    self.world = self.world.after(move)
                except WorldError as error:
                    self.dead_end = Objection(Reason.BAD_WORLD, f"After that move, {error}")
                    return


def make_plans(engine: Engine, starts: Sequence[tuple[Reading, World, str | None]]) -> list[Plan]:
    """From each reading, its world and the block last moved. The plans advance side by side."""
    plans = [Plan(reading, reading.is_move, world, last) for reading, world, last in starts]
    going = [plan for plan in plans if not plan.reading.too_much]
    for _ in range(MAX_STEPS):
        if not (going := [plan for plan in going if not plan.complete]):
            break
        turns = [(plan.reading, plan.world, plan.last_moved) for plan in going]
        for plan, step in zip(going, read_steps(engine, turns), strict=True):
            plan.add(step)
    for plan in plans:
        if len(plan.moves) > 1:  # a tower may be half built already
            plan.moves = list(filter(_changes_anything, plan.moves)) or plan.moves[:1]
    return plans


def in_turn(
    moves: Sequence[Move], world: World, references: Sequence[int] = ()
) -> list[PlannedMove]:
    planned = []
    for move in moves:
        planned.append(PlannedMove(move, world, references))
        world = world.after(move)
    return planned


def _changes_anything(planned: PlannedMove) -> bool:
    move, world = planned.move, planned.world
    block = world.get(move.block)
    distance = math.dist(block.position, move.position) / world.block_size
    return distance > _NO_MOVE or block.yaw != move.yaw
