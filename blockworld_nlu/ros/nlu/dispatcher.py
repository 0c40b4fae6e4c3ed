"""Takes commands in turn, from their arrival to exactly one outcome each."""

import time
from collections import deque

from blockworld_msgs.msg import CommandStatus
from rclpy.node import Node

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.conversation import Conversation
from blockworld_nlu.decision.orders import check_command
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.nlu.arm_client import Arm
from blockworld_nlu.ros.nlu.job import Job
from blockworld_nlu.ros.nlu.mover import Mover
from blockworld_nlu.ros.nlu.underway import Underway
from blockworld_nlu.ros.parameters import NluSettings
from blockworld_nlu.ros.process import steady_timer
from blockworld_nlu.ros.world_feed import WorldFeed
from blockworld_nlu.world.state import World

STOPPED = Objection(Reason.STOPPED, "Stopped.")
INACTIVE = Objection(Reason.INACTIVE, "The node is not active.")
_EARLIER_FAILED = Objection(Reason.EARLIER_MOVE_FAILED, "The move before it did not finish.")
_CANCELING = (Reason.STOPPED, Reason.INACTIVE, Reason.INHIBITED, Reason.CLOCK_JUMPED)
_WATCH_SECONDS = 0.05


class Dispatcher:
    """It takes commands while it has a `conversation` and no `bars`."""

    def __init__(self, node: Node, settings: NluSettings) -> None:
        self.feed = WorldFeed(node, settings.world_timeout, on_message=self._advance)
        self.arm = Arm(node, settings.move_timeout)
        self.mover = Mover(self.arm, self.feed, settings.world_timeout, self._finish)
        self.conversation: Conversation | None = None
        self.bars = [INACTIVE]
        self.waiting: deque[Job] = deque()
        self.last_answer: Answer | None = None
        self._settings = settings
        self._advancing = False
        self._watchdog = steady_timer(node, _WATCH_SECONDS, self._watch)

    def submit(self, job: Job) -> None:
        job.owes_receipt = True
        if as_reply(job.text) is Reply.STOP:
            job.acknowledge()
            news = "Asked the arm to stop." if self.mover.underway else "Nothing is moving."
            self.stop(STOPPED)
            job.report(CommandStatus.SUCCEEDED, news)
        elif objection := next(iter(self.bars), None) or check_command(job.text):
            job.end(objection)
        elif len(self.waiting) >= self._settings.queue_length:
            job.end(Objection(Reason.QUEUE_FULL, f"{len(self.waiting)} commands are waiting."))
        else:
            self.waiting.append(job)
            self._advance()
            job.acknowledge()
            if self._watchdog.is_canceled():
                self._watchdog.reset()

    def stop(self, cause: Objection) -> None:
        self._drop_waiting(cause)
        self.mover.stop(cause)

    def bar(self, cause: Objection) -> None:
        """Stop, and refuse every command until `lift`."""
        if cause not in self.bars:
            self.bars.append(cause)
        self.stop(cause)

    def lift(self, cause: Objection) -> None:
        self.bars = [bar for bar in self.bars if bar != cause]

    def cancel(self, job: Job) -> None:
        if self.mover.underway and self.mover.underway.job is job:
            self.mover.stop(STOPPED)
        elif job in self.waiting:
            self.waiting.remove(job)
            job.end(STOPPED, CommandStatus.CANCELED)

    def _drop_waiting(self, objection: Objection) -> None:
        if self.conversation:
            self.conversation.forget()
        while self.waiting:
            self.waiting.popleft().end(objection, CommandStatus.CANCELED)

    def _watch(self) -> None:
        motion = self.arm.motion
        if motion and not motion.over:
            motion.watch()
        elif not self.waiting and not self.mover.underway:
            self._watchdog.cancel()
        self._advance()

    def _advance(self) -> None:
        if self._advancing:
            return
        self._advancing = True
        try:
            self.mover.advance()
            while self.waiting and not self.mover.underway and self._take_next():
                pass
        finally:
            self._advancing = False

    def _take_next(self) -> bool:
        """Returns False if the first command must wait."""
        job, world, dry = self.waiting[0], self.mover.world_at_rest(), self._is_dry
        hindrance = world if isinstance(world, Objection) else None if dry else self.arm.hindrance
        # Discovery and cameras take a moment, so what is missing may yet come.
        waited = time.monotonic() - max(job.received, self.mover.rested)
        if hindrance and waited <= self._settings.world_timeout:
            return False
        self.waiting.popleft()
        assert self.conversation is not None
        if not isinstance(world, World):
            self.conversation.forget()
            job.end(world)
            return True
        answer = self.conversation.answer(job.text, world, job.received)
        job.answer = self.last_answer = answer
        if answer.status is not Status.OK:
            job.report(str(answer.status), answer.message, answer.reason)
        elif dry:
            job.end(Objection(Reason.DRY_RUN, f"Dry run: {answer.message}"))
        elif hindrance:
            job.end(hindrance)
        else:
            self.mover.begin(Underway(job, answer, world))
        return True

    @property
    def _is_dry(self) -> bool:
        return self._settings.mode == "dry_run"

    def _finish(self, underway: Underway, objection: Objection | None) -> None:
        job = underway.job
        if self.conversation:
            self.conversation.note_moves(underway.moves_made, underway.start)
        if objection is None:
            job.report(CommandStatus.SUCCEEDED, underway.message)
        else:
            canceled = objection.reason in _CANCELING
            job.end(objection, CommandStatus.CANCELED if canceled else CommandStatus.FAILED)
            # They were worded for a table on which those moves were made.
            self._drop_waiting(_EARLIER_FAILED)
        self._advance()
