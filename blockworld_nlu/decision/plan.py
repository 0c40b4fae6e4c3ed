"""A whole command as moves, each read against the world that the one before it leaves."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from blockworld_nlu.decision.placing import place
from blockworld_nlu.errors import WorldError
from blockworld_nlu.networks.reading import Reading, StepReading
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
    # Each with the world that it was read against.
    steps: list[tuple[StepReading, World]] = field(default_factory=list)
    moves: list[PlannedMove] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return not (self.reading.has_step or self.reading.too_much)


def make_plan(reading: Reading, world: World, last_moved: str | None) -> Plan:
    plan = Plan(reading, reading.is_move)
    while reading.has_step and not reading.too_much and len(plan.steps) < MAX_STEPS:
        step = reading.next_step(world, last_moved)
        plan.steps.append((step, world))
        moves, probability, in_the_way = place(step, world)
        plan.probability *= step.probability * probability
        for move in moves:
            before = world
            if plan.moves and plan.moves[-1].move.block == move.block:
                before = plan.moves.pop().world
            plan.moves.append(PlannedMove(move, before, step.references, in_the_way))
            # A place that is absurdly far is refused anyway, and no world can hold it.
            if reading.has_step or len(moves) > 1:
                with suppress(WorldError):
                    world = world.after(move)
    # A tower may be half built already.
    plan.moves = list(filter(_changes_anything, plan.moves)) or plan.moves[:1]
    return plan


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
    block = world.find(move.block)
    assert block is not None
    distance = math.dist(block.position, move.position) / world.block_size
    return distance > _NO_MOVE or block.yaw != move.yaw
