"""One command on its way through the node, and the statuses that report it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from blockworld_msgs.msg import CommandStatus

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.conversions import links_to_messages, moves_to_messages


@dataclass(eq=False)
class Job:
    """`send` delivers a status. `received` is a monotonic time."""

    number: int
    text: str
    send: Callable[[CommandStatus], None]
    received: float = field(default_factory=time.monotonic)
    answer: Answer | None = None
    moves_made: int = 0
    owes_receipt: bool = False

    def acknowledge(self) -> None:
        """Send any receipt that it owes, which may wait until the first goal is out."""
        if self.owes_receipt:
            self.owes_receipt = False
            state, news = CommandStatus.RECEIVED, "Received."
            self.send(
                CommandStatus(command_id=self.number, command=self.text, state=state, message=news)
            )

    def report(
        self, state: str, message: str, reason: Reason = Reason.NONE, phase: str = ""
    ) -> None:
        self.acknowledge()
        status = CommandStatus(
            command_id=self.number,
            command=self.text,
            state=state,
            is_final=state != CommandStatus.MOVING,
            reason=str(reason),
            message=message,
            phase=phase,
            moves_made=self.moves_made,
        )
        if self.answer:
            status.confidence = self.answer.confidence
            status.moves = moves_to_messages(self.answer.best_reading)
            status.asks = str(self.answer.asks) if status.is_final else ""
            status.alternative = moves_to_messages(self.answer.alternative)
            status.links = links_to_messages(self.answer.links)
        self.send(status)

    def end(self, objection: Objection, state: str = CommandStatus.REFUSED) -> None:
        self.report(state, objection.message, objection.reason)
