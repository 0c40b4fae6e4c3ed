"""A command whose moves are being made, one goal at a time, each checked against the world."""

import math

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.job import Job
from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS, TOLERANCE_IN_BLOCKS
from blockworld_nlu.world.state import Block, Move, World

_YAW_TOLERANCE = math.radians(15)
# A cube looks the same after each quarter turn, so a camera may give any of four yaws.
_QUARTER_TURN = math.pi / 2


class Underway:
    """`start` is the world that the command was read against."""

    def __init__(self, job: Job, answer: Answer, start: World) -> None:
        self.job, self.start = job, start
        self.message = answer.message
        # Why it was told to stop: kept, since the arm may finish its move before it hears.
        self.stopping: Objection | None = None
        self._moves, self._concerned = answer.moves, answer.blocks
        self._before = self._expected = start

    @property
    def moves_made(self) -> tuple[Move, ...]:
        return self._moves[: self.job.moves_made]

    @property
    def moves_left(self) -> tuple[Move, ...]:
        return self._moves[self.job.moves_made :]

    def note_move(self) -> None:
        """The arm says that it has made the next move."""
        self._before, self._expected = self._expected, self._expected.after(self.moves_left[0])
        self.job.moves_made += 1

    def mismatch(self, world: World) -> Objection | None:
        """How `world` differs from what the last move should have left."""
        move = self.moves_made[-1]
        old, new = self._before.get(move.block), world.find(move.block)
        # Also nearer its goal than its start, or an old picture would pass for a small move.
        # Not if the two look alike, as after a quarter turn: then noise would decide.
        shows = _distance(world, old, move) > TOLERANCE_IN_BLOCKS
        if (
            new is None
            or math.dist(new.position, move.position) > IN_PLACE_IN_BLOCKS * world.block_size
            or _turn(new.yaw, move.yaw) > _YAW_TOLERANCE
            or (shows and _distance(world, new, move) > _distance(world, new, old))
        ):
            news = f"The arm finished, but {old.label} is not seen where it should be."
            return Objection(Reason.NOT_IN_PLACE, news)
        places = {b.id: b.position for b in self._expected.blocks if b.id in self._concerned}
        if self.moves_left and (stray := world.displaced(places, IN_PLACE_IN_BLOCKS)):
            block = self._expected.get(stray)
            return Objection(Reason.WORLD_CHANGED, f"I stopped, since {block.label} has moved.")
        return None


def _distance(world: World, block: Block, other: Block | Move) -> float:
    """In blocks, about as far as a corner of it must go."""
    apart = math.dist(block.position, other.position) / world.block_size
    return apart + 0.7 * _turn(block.yaw, other.yaw)


def _turn(yaw: float, other: float) -> float:
    return abs(math.remainder(yaw - other, _QUARTER_TURN))
