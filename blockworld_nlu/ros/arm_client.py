"""Sending `MoveBlock` goals without ever blocking, and noticing when the arm goes quiet."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus
from blockworld_msgs.action import MoveBlock
from geometry_msgs.msg import PoseStamped
from rclpy.action import ActionClient
from rclpy.task import Future
from std_msgs.msg import Header

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.conversions import pose_at
from blockworld_nlu.world.state import Block, Move

_ACCEPT_SECONDS = 5.0


def goal_for(block: Block, move: Move, header: Header) -> MoveBlock.Goal:
    return MoveBlock.Goal(
        block_id=block.id,
        pick=PoseStamped(header=header, pose=pose_at(block.position, block.yaw)),
        place=PoseStamped(header=header, pose=pose_at(move.position, move.yaw)),
    )


class Motion:
    """One goal. `on_end` is called exactly once: with None for success, else with the cause."""

    def __init__(
        self,
        client: ActionClient,
        goal: MoveBlock.Goal,
        timeout: float,
        on_phase: Callable[[str], None],
        on_end: Callable[[Objection | None], None],
    ) -> None:
        self._client = client
        self._timeout = timeout
        self._on_end = on_end
        self._sent = time.monotonic()
        self._handle: Any = None
        self._cancel_wanted = False
        self._ended = False
        sending = client.send_goal_async(goal, partial(self._feedback, on_phase))
        sending.add_done_callback(self._answered)

    def cancel(self) -> None:
        """Ask the arm to stop. The motion ends when the arm says how it went."""
        if self._handle is not None and not self._cancel_wanted:
            self._handle.cancel_goal_async()
        self._cancel_wanted = True

    def watch(self) -> None:
        """Call this often: a dead or hung server gives no callback."""
        waited = time.monotonic() - self._sent
        if not self._client.server_is_ready():
            self._give_up(Reason.ARM_LOST, "The arm controller went away in mid-move.")
        elif self._handle is None and waited > _ACCEPT_SECONDS:
            self._give_up(Reason.ARM_TIMEOUT, f"The arm did not answer in {_ACCEPT_SECONDS:g} s.")
        elif waited > self._timeout:
            self._give_up(Reason.ARM_TIMEOUT, f"The arm did not finish in {self._timeout:g} s.")

    def _give_up(self, reason: Reason, message: str) -> None:
        self.cancel()
        self._end(Objection(reason, message))

    def _feedback(self, on_phase: Callable[[str], None], message: Any) -> None:
        if not self._ended:
            on_phase(message.feedback.phase)

    def _answered(self, sending: Future) -> None:
        handle = sending.result()
        if not handle.accepted:
            self._end(Objection(Reason.ARM_REJECTED, "The arm rejected the move."))
            return
        self._handle = handle
        handle.get_result_async().add_done_callback(self._finished)
        if self._cancel_wanted:
            handle.cancel_goal_async()

    def _finished(self, finishing: Future) -> None:
        status, result = finishing.result().status, finishing.result().result
        if status == GoalStatus.STATUS_SUCCEEDED and result.error_code == result.NONE:
            self._end(None)
        elif status == GoalStatus.STATUS_CANCELED:
            self._end(Objection(Reason.STOPPED, "The move was stopped."))
        else:
            cause = f"The arm failed with error {result.error_code}: {result.error_msg!r}"
            self._end(Objection(Reason.ARM_FAILED, cause))

    def _end(self, objection: Objection | None) -> None:
        if not self._ended:
            self._ended = True
            self._on_end(objection)
