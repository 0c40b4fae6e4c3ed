"""A command whose moves are being made, one goal at a time."""

import math

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.job import Job
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import Block, Move, World

# In radians. A cube looks the same after each quarter turn, so a camera may give any of four yaws.
_QUARTER_TURN = math.pi / 2


class Underway:
    """`world` is the one that the command was read against."""

    def __init__(self, job: Job, answer: Answer, world: World) -> None:
        self.job = job
        self.message = answer.message
        self._moves = answer.moves
        self._concerned = {link.block for link in answer.links} | {m.block for m in answer.moves}
        self._before = self._expected = world

    @property
    def moves_left(self) -> tuple[Move, ...]:
        return self._moves[self.job.moves_made :]

    @property
    def last_made(self) -> Move:
        return self._moves[self.job.moves_made - 1]

    def note_move(self) -> None:
        """The arm says that it has made the next move."""
        self._before, self._expected = self._expected, self._expected.after(self.moves_left[0])
        self.job.moves_made += 1

    def shows_in(self, world: World) -> bool:
        """Whether `world` is from after the last move made."""
        move = self.last_made
        block, origin = world.find(move.block), self._before.find(move.block)
        if block is None or origin is None:
            return False
        if math.dist(origin.position, move.position) < 0.01 * world.block_size:
            return _turn_between(block, move.yaw) <= _turn_between(block, origin.yaw) + 1e-6
        to_go = math.dist(block.position, move.position)
        return to_go <= min(world.block_size / 2, math.dist(block.position, origin.position))

    def hindrance(self, world: World) -> Objection | None:
        """What bars the next move, now that the table has been seen again."""
        for expected in self._expected.blocks:
            block = world.find(expected.id) if expected.id in self._concerned else expected
            if not block or math.dist(block.position, expected.position) > world.block_size / 4:
                news = f"I stopped, since {expected.label} is not where it should be."
                return Objection(Reason.WORLD_CHANGED, news)
        return check_move(world, self.moves_left[0])


def _turn_between(block: Block, yaw: float) -> float:
    return abs(math.remainder(block.yaw - yaw, _QUARTER_TURN))
