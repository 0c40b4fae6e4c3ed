"""A command whose moves are being made, one goal at a time, each checked against the world."""

import math

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.job import Job
from blockworld_nlu.world.state import Block, Move, World

# How far a block may be from where it should be, in blocks and in radians.
_TOLERANCE, _YAW_TOLERANCE = 0.25, math.radians(15)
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
        old, new = self._before.find(move.block), world.find(move.block)
        assert old is not None
        # Also nearer its goal than its start, or an old picture would pass for a small move.
        if (
            new is None
            or math.dist(new.position, move.position) > _TOLERANCE * world.block_size
            or _turn(new.yaw, move.yaw) > _YAW_TOLERANCE
            or _distance(world, new, move) > _distance(world, new, old) + 1e-6
        ):
            news = f"The arm finished, but {old.label} is not seen where it should be."
            return Objection(Reason.NOT_IN_PLACE, news)
        places = {b.id: b.position for b in self._expected.blocks if b.id in self._concerned}
        if self.moves_left and (stray := world.displaced(places, _TOLERANCE)):
            block = self._expected.find(stray)
            assert block is not None
            return Objection(Reason.WORLD_CHANGED, f"I stopped, since {block.label} has moved.")
        return None


def _distance(world: World, block: Block, other: Block | Move) -> float:
    """In blocks, about as far as a corner of it must go."""
    apart = math.dist(block.position, other.position) / world.block_size
    return apart + 0.7 * _turn(block.yaw, other.yaw)


def _turn(yaw: float, other: float) -> float:
    return abs(math.remainder(yaw - other, _QUARTER_TURN))
