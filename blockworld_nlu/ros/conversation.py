"""What one command leaves for the next: the block that "it" means, and an open question."""

import math
import time
from dataclasses import dataclass, replace

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.state import Move, World

# A reading that has drifted further than this, in blocks, is not the one that was shown.
_SAME_MOVE = 0.25


@dataclass(frozen=True)
class _Question:
    text: str
    last_moved: str | None
    proposal: tuple[Move, ...]
    asked: float


class Conversation:
    """Times are monotonic, in seconds."""

    def __init__(self, interpreter: Interpreter, question_timeout: float) -> None:
        self.last_moved: str | None = None
        self._interpreter = interpreter
        self._question_timeout = question_timeout
        self._question: _Question | None = None

    @property
    def proposal(self) -> tuple[Move, ...]:
        """The moves that a "yes" would make."""
        question = self._question
        return question.proposal if question and self._open_at(question, time.monotonic()) else ()

    def forget(self) -> None:
        self.last_moved = self._question = None

    def answer(self, text: str, received: float, world: World) -> Answer:
        """The caller sets `last_moved` once the move is made."""
        question, last_moved = self._question, self.last_moved
        self.forget()
        reply = as_reply(text)
        if reply is None:
            answer = self._interpreter.interpret(text, world, last_moved)
            if answer.status is Status.UNSURE:
                self._question = _Question(text, last_moved, answer.proposal, time.monotonic())
            return answer
        if question is None or not self._open_at(question, received):
            return Answer.refusing(Objection(Reason.NO_QUESTION, "No question is open."))
        if reply is not Reply.YES:
            return Answer.refusing(Objection(Reason.DECLINED, "Nothing was moved."))
        return self._confirm(question, world)

    def _open_at(self, question: _Question, moment: float) -> bool:
        # A "yes" that was sent before the question cannot have meant it.
        return 0 < moment - question.asked < self._question_timeout

    def _confirm(self, question: _Question, world: World) -> Answer:
        """Read the command again, since the table may have changed while the question was open."""
        answer = self._interpreter.interpret(question.text, world, question.last_moved)
        if answer.status is Status.REFUSED:
            return answer
        moves = answer.best_reading
        if len(moves) != len(question.proposal) or not all(
            move.block == shown.block
            and math.dist(move.position, shown.position) <= _SAME_MOVE * world.block_size
            for move, shown in zip(moves, question.proposal, strict=True)
        ):
            changed = "The table has changed since the question: give the command again."
            return Answer.refusing(Objection(Reason.NO_QUESTION, changed))
        return replace(
            answer,
            status=Status.OK,
            reason=Reason.NONE,
            message=f"Confirmed: {question.text!r}.",
            moves=moves,
            proposal=(),
        )
