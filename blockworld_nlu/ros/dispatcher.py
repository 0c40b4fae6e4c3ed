"""Takes commands in turn, from their arrival to exactly one outcome each."""

import time
from collections import deque

from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import CommandStatus
from rclpy.action import ActionClient
from rclpy.node import Node

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.interpreter import Interpreter, check_command
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.arm_client import Motion, goal_for
from blockworld_nlu.ros.conversation import Conversation
from blockworld_nlu.ros.job import Job
from blockworld_nlu.ros.parameters import NluSettings
from blockworld_nlu.ros.process import steady_timer
from blockworld_nlu.ros.underway import Underway
from blockworld_nlu.ros.world_feed import WorldFeed
from blockworld_nlu.world.state import World

_STOPPED = Objection(Reason.STOPPED, "Stopped before it began.")
_STOPPED_BETWEEN = Objection(Reason.STOPPED, "Stopped between two moves.")
_EARLIER_FAILED = Objection(Reason.EARLIER_MOVE_FAILED, "The move before it did not finish.")
NO_ARM = Objection(Reason.NO_ARM, "No arm controller serves move_block.")
_WATCH_SECONDS = 0.05


class Dispatcher:
    def __init__(self, node: Node, interpreter: Interpreter, settings: NluSettings) -> None:
        self.feed = WorldFeed(node, settings.world_timeout, on_message=self._advance)
        self.arm = ActionClient(node, MoveBlock, "move_block")
        self.conversation = Conversation(interpreter, settings.question_timeout)
        self.waiting: deque[Job] = deque()
        self.underway: Underway | None = None
        self.last_answer: Answer | None = None
        self._settings = settings
        self._motion: Motion | None = None
        # When the arm last came to rest, and the move that the world has yet to show.
        self._rested = 0.0
        self._unseen: Underway | None = None
        self._stopping = self._closed = False
        self._watchdog = steady_timer(node, _WATCH_SECONDS, self._watch)

    def submit(self, job: Job) -> None:
        job.report(CommandStatus.RECEIVED, "Received.")
        if as_reply(job.text) is Reply.STOP:
            news = "Asked the arm to stop." if self.underway else "Nothing is moving."
            self.stop()
            job.report(CommandStatus.SUCCEEDED, news)
        elif self._closed:
            job.end(Objection(Reason.STOPPED, "The node is shutting down."))
        elif objection := check_command(job.text):
            job.end(objection)
        elif len(self.waiting) >= self._settings.queue_length:
            job.end(Objection(Reason.QUEUE_FULL, f"{len(self.waiting)} commands are waiting."))
        else:
            self.waiting.append(job)
            self._advance()
            if self._watchdog.is_canceled():
                self._watchdog.reset()

    def stop(self) -> None:
        self._drop_waiting(_STOPPED)
        if self.underway:
            self.cancel(self.underway.job)

    def close(self) -> None:
        self._closed = True
        self.stop()

    def cancel(self, job: Job) -> None:
        if self.underway and self.underway.job is job:
            # Remembered, since the arm may finish this move before it hears of the cancel.
            self._stopping = True
            if self._motion:
                self._motion.cancel()
            else:
                self._finish(self.underway, _STOPPED_BETWEEN)
        elif job in self.waiting:
            self.waiting.remove(job)
            job.end(_STOPPED, CommandStatus.CANCELED)

    def _drop_waiting(self, objection: Objection) -> None:
        self.conversation.forget()
        while self.waiting:
            self.waiting.popleft().end(objection, CommandStatus.CANCELED)

    def _watch(self) -> None:
        if self._motion:
            self._motion.watch()
        self._advance()
        if not self.waiting and not self.underway:
            self._watchdog.cancel()

    def _advance(self) -> None:
        if self.underway and not self._motion:
            self._go_on(self.underway)
        while self.waiting and not self.underway:
            job, now, patience = self.waiting[0], time.monotonic(), self._settings.world_timeout
            world = self._world_at_rest(overdue=now - self._rested > patience)
            hindrance = world if isinstance(world, Objection) else None
            if hindrance is None and not self.arm.server_is_ready():
                hindrance = NO_ARM
            # Discovery and cameras take a moment, so what is missing may yet come.
            if hindrance and now - max(job.received, self._rested) <= patience:
                return
            self.waiting.popleft()
            if isinstance(world, Objection):
                self.conversation.forget()
                job.end(world)
            else:
                self._start(job, world, arm_present=hindrance is None)

    def _world_at_rest(self, overdue: bool) -> World | Objection:
        """Cameras lag, and a command must not be read against the table before the last move."""
        world = self.feed.current()
        if isinstance(world, Objection):
            return world
        shown = self._unseen.shows_in(world) if self._unseen else self.feed.arrived > self._rested
        if shown or (overdue and self.feed.arrived > self._rested):
            return world
        return Objection(Reason.STALE_WORLD, "No world state has come since the last move.")

    def _start(self, job: Job, world: World, arm_present: bool) -> None:
        answer = self.conversation.answer(job.text, job.received, world)
        job.answer = self.last_answer = answer
        if answer.status is not Status.OK:
            job.report(str(answer.status), answer.message, answer.reason)
            return
        if not arm_present:
            job.end(NO_ARM)
            return
        self.underway = Underway(job, answer, world)
        self._send(self.underway, world)

    def _go_on(self, underway: Underway) -> None:
        """To a command's next move, once the world shows its last."""
        overdue = time.monotonic() - self._rested > self._settings.world_timeout
        world = self._world_at_rest(overdue)
        if isinstance(world, Objection):
            if overdue:
                self._finish(underway, world)
        elif hindrance := underway.hindrance(world):
            self._finish(underway, hindrance)
        else:
            self._send(underway, world)

    def _send(self, underway: Underway, world: World) -> None:
        move, job = underway.moves_left[0], underway.job
        block = world.find(move.block)
        assert block is not None
        self._motion = Motion(
            self.arm,
            goal_for(block, move, self.feed.header),
            self._settings.move_timeout,
            on_phase=lambda phase: job.report(CommandStatus.MOVING, underway.message, phase=phase),
            on_end=lambda objection: self._moved(underway, objection),
        )
        job.report(CommandStatus.MOVING, underway.message)

    def _moved(self, underway: Underway, objection: Objection | None) -> None:
        self._motion, self._rested = None, time.monotonic()
        self._unseen = None if objection else underway
        if objection is None:
            underway.note_move()
        if objection or not underway.moves_left:
            self._finish(underway, objection)
        elif self._stopping:
            self._finish(underway, _STOPPED_BETWEEN)
        self._advance()

    def _finish(self, underway: Underway, objection: Objection | None) -> None:
        self.underway, self._stopping = None, False
        if objection is None:
            self.conversation.last_moved = underway.last_made.block
            underway.job.report(CommandStatus.SUCCEEDED, underway.message)
            return
        stopped = objection.reason is Reason.STOPPED
        underway.job.end(objection, CommandStatus.CANCELED if stopped else CommandStatus.FAILED)
        # They were worded for a table on which those moves were made.
        self._drop_waiting(_EARLIER_FAILED)
