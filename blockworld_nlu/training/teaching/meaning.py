"""What a wording can mean: the places and turns that the networks are able to choose among."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.simulator.draft import HEADINGS
from blockworld_nlu.training.teaching.demonstrations import HAND_SLIP, same_turn
from blockworld_nlu.training.teaching.wording import Slot, Use, Wording
from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import Floats, View


class Setting:
    """A world, the ids of the blocks that play a wording's roles in it, and the quantities."""

    def __init__(self, world: World, cast: Sequence[str], amounts: Sequence[Token]) -> None:
        self.world, self.cast, self.amounts, self.view = world, cast, amounts, View(world)
        by_id = {block.id: block for block in world.blocks}
        self.blocks: list[Block] = [by_id[block] for block in cast]
        self.places = self.view.from_world([block.position[:2] for block in self.blocks])

    def after(self, move: Move) -> "Setting":
        return Setting(self.world.after(move), self.cast, self.amounts)

    def steps_in(self, amount: int, more: int) -> float:
        """`more` adds a block's own width, as "with two spaces between them" does."""
        token, world = self.amounts[amount], self.world
        if token.unit:
            return ((token.number or 0) * token.unit + more * world.block_size) / world.step
        return (token.number or 0) + more


def setting_of(use: Use) -> Setting:
    return Setting(use.shown.world, use.cast, use.amounts)


@dataclass(frozen=True)
class Coordinate:
    """A sum of the `weights` of some roles' places, a `share` of the table's reach, and `steps`.

    The quantity `amount`, with `more`, is added with its `sign`.
    """

    weights: tuple[tuple[int, float], ...] = ()
    share: float = 0
    steps: float = 0
    amount: int | None = None
    sign: int = 0
    more: int = 0

    def at(self, setting: Setting, axis: int) -> float:
        value = self.share * setting.view.reach[axis] + self.steps
        value += sum(weight * setting.places[role, axis] for role, weight in self.weights)
        if self.amount is not None:
            value += self.sign * setting.steps_in(self.amount, self.more)
        return float(value)


@dataclass(frozen=True)
class Turn:
    """Fixed `radians`, or the quantity `amount` with its `sign`. Anticlockwise."""

    radians: float = 0
    amount: int | None = None
    sign: int = 0

    def at(self, setting: Setting) -> float:
        if self.amount is None:
            return self.radians
        token = setting.amounts[self.amount]
        return self.sign * (token.number or 0) * (token.angle_unit or math.pi / 180)


@dataclass(frozen=True)
class Action:
    """One step. The role `mover` goes to a place, to `any_side` of it, or `onto` what is there.

    In a `swap`, the block that stands there goes the other way.
    """

    mover: int
    right: Coordinate
    away: Coordinate
    turn: Turn = Turn()
    onto: bool = False
    any_side: bool = False
    swap: bool = False

    @property
    def origins(self) -> set[int]:
        return {role for role, _ in (*self.right.weights, *self.away.weights)}

    def targets(self, setting: Setting) -> Floats:
        """The points of the view that are right."""
        place = np.array([[self.right.at(setting, 0), self.away.at(setting, 1)]])
        return place + list(HEADINGS.values()) if self.any_side else place

    def snap(self, setting: Setting, move: Move, within: float = HAND_SLIP) -> Move | None:
        """The exact move that `move` is at most `within` steps from, on each axis, if any."""
        block, world, targets = setting.blocks[self.mover], setting.world, self.targets(setting)
        misses = np.abs(targets - setting.view.from_world(move.position[:2])).max(axis=1)
        yaw = block.yaw + self.turn.at(setting)
        if move.block != block.id or misses.min() >= within or not same_turn(move.yaw, yaw):
            return None
        level = round((move.position[2] - world.resting_z) / world.block_size) * world.stacking
        z = world.resting_z + level * world.block_size
        return Move(block.id, (*setting.view.to_world(targets[misses.argmin()]), z), yaw)


@dataclass(frozen=True)
class Meaning:
    wording: Wording
    actions: tuple[Action, ...]

    def snap(
        self, setting: Setting, moves: Sequence[Move], within: float = HAND_SLIP
    ) -> list[Move] | None:
        """The exact moves that `moves` stand for, or None if they are others."""
        first = self.actions[0]
        if first.swap:
            swapped = is_swap(setting, moves, within)
            return list(moves) if swapped and {*swapped} == {first.mover, *first.origins} else None
        exact = []
        for action, move in zip(self.actions, moves, strict=False):
            exact.append(action.snap(setting, move, within))
            setting = setting.after(move)
        found = [move for move in exact if move]
        return found if len(found) == len(moves) == len(self.actions) else None


def is_swap(setting: Setting, moves: Sequence[Move], within: float) -> tuple[int, int] | None:
    """The two roles that `moves` exchange, by whatever route."""
    ends = {move.block: move.position for move in moves}
    roles = [role for role, block in enumerate(setting.cast) if block in ends]
    if not len(roles) == len(ends) == 2:
        return None
    one, other = (setting.blocks[role] for role in roles)
    miss = max(math.dist(ends[one.id], other.position), math.dist(ends[other.id], one.position))
    return (roles[0], roles[1]) if miss < within * setting.world.step else None


def source_slots(slots: Sequence[Slot], movers: Sequence[int]) -> list[int]:
    """The mention that says which block moves in each step.

    A block that moves later was often a reference first, as in "put A on B, then move B".
    """
    chosen = []
    for step, role in enumerate(movers):
        own = [index for index, slot in enumerate(slots) if slot.role == role]
        by_name = [index for index in own if not slots[index].pronoun]
        chosen.append(by_name[-1 if step else 0])
    return chosen


def clauses(slots: Sequence[Slot], movers: Sequence[int]) -> list[int]:
    """The step of each mention: that of the last source before it, or else of the first."""
    sources = source_slots(slots, movers)
    return [
        sources.index(max((source for source in sources if source <= index), default=min(sources)))
        for index in range(len(slots))
    ]
