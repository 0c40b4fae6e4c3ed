"""A command whose moves are being made, one goal at a time, each checked against the world."""

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.nlu.job import Job
from blockworld_nlu.world.arrival import shows_move
from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS
from blockworld_nlu.world.state import Move, World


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
        old = self._before.get(move.block)
        if not shows_move(world, move, old):
            news = f"The arm finished, but {old.label} is not seen where it should be."
            return Objection(Reason.NOT_IN_PLACE, news)
        places = {b.id: b.position for b in self._expected.blocks if b.id in self._concerned}
        if self.moves_left and (stray := world.displaced(places, IN_PLACE_IN_BLOCKS)):
            block = self._expected.get(stray)
            return Objection(Reason.WORLD_CHANGED, f"I stopped, since {block.label} has moved.")
        return None
