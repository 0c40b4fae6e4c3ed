"""Sending `MoveBlock` goals without ever blocking, and noticing when the arm goes quiet."""

import time
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal
from blockworld_msgs.action import MoveBlock
from geometry_msgs.msg import PoseStamped
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.task import Future
from std_msgs.msg import Header

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.conversions import pose_at
from blockworld_nlu.world.state import Block, Move

_ACCEPT_SECONDS = 5.0
_NO_ARM = Objection(Reason.NO_ARM, "No arm controller serves move_block.")
_BUSY = Objection(Reason.ARM_BUSY, "The arm has not ended its last goal: restart its controller.")
_GONE = (CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID, CancelGoal.Response.ERROR_GOAL_TERMINATED)


def goal_for(block: Block, move: Move, header: Header) -> MoveBlock.Goal:
    return MoveBlock.Goal(
        block_id=block.id,
        pick=PoseStamped(header=header, pose=pose_at(block.position, block.yaw)),
        place=PoseStamped(header=header, pose=pose_at(move.position, move.yaw)),
    )


class Arm:
    """The controller, which has one goal of ours at a time. `timeout` is a move's, in seconds."""

    def __init__(self, node: Node, timeout: float) -> None:
        self.client = ActionClient(node, MoveBlock, "move_block")
        self.timeout = timeout
        self.motion: Motion | None = None
        self._node = node

    @property
    def hindrance(self) -> Objection | None:
        if not self.client.server_is_ready():
            return _NO_ARM
        return _BUSY if self.motion and self.motion.given_up and not self.motion.over else None

    def servers(self) -> int:
        """DDS goes on counting a killed one for some seconds."""
        return int(self._node.count_publishers("move_block/_action/status"))

    def seconds(self) -> float:
        """On the clock that the arm moves by: a paused simulation is no hung arm."""
        clock = self._node.get_clock()
        return (
            float(clock.now().nanoseconds / 1e9) if clock.ros_time_is_active else time.monotonic()
        )


class Motion:
    """One goal. `on_end` is called exactly once: with None for success, else with the cause.

    After a time-out it is `given_up`, and it is `over` only once the arm has let go of the goal.
    """

    def __init__(
        self,
        arm: Arm,
        goal: MoveBlock.Goal,
        on_phase: Callable[[str], None],
        on_end: Callable[[Objection | None], None],
    ) -> None:
        self.over = self.given_up = False
        self._arm, self._on_phase, self._on_end = arm, on_phase, on_end
        self._handle: Any = None
        self._cancel_wanted = False
        arm.client.send_goal_async(goal, self._feedback).add_done_callback(self._answered)
        self._sent, self._began, self._servers = time.monotonic(), arm.seconds(), arm.servers()

    def cancel(self) -> None:
        """Ask the arm to stop. The motion ends when the arm says how it went."""
        if self._handle is not None and not self._cancel_wanted:
            self._send_cancel()
        self._cancel_wanted = True

    def watch(self) -> None:
        """Call this often until it is over: a dead or hung server gives no callback."""
        arm, servers = self._arm, self._arm.servers()
        if not arm.client.server_is_ready() or servers > self._servers:
            self.cancel()
            self._end(Objection(Reason.ARM_LOST, "The arm controller went away in mid-move."))
        elif self._handle is None and time.monotonic() - self._sent > _ACCEPT_SECONDS:
            # Should it accept after all, the goal is canceled at once.
            self.cancel()
            self._end(
                Objection(Reason.ARM_TIMEOUT, f"The arm was silent for {_ACCEPT_SECONDS:g} s.")
            )
        elif arm.seconds() - self._began > arm.timeout and not self.given_up:
            self.cancel()
            self.given_up = True
            news = f"The arm did not finish in {arm.timeout:g} s."
            self._on_end(Objection(Reason.ARM_TIMEOUT, news))
        self._servers = min(self._servers, servers)

    def _send_cancel(self) -> None:
        def answered(canceling: Future) -> None:
            if self.given_up and canceling.result().return_code in _GONE:
                self.over = True

        self._handle.cancel_goal_async().add_done_callback(answered)

    def _feedback(self, message: Any) -> None:
        if not (self.over or self.given_up):
            self._on_phase(message.feedback.phase)

    def _answered(self, sending: Future) -> None:
        handle = sending.result()
        if not handle.accepted:
            self._end(Objection(Reason.ARM_REJECTED, "The arm rejected the move."))
            return
        self._handle = handle
        handle.get_result_async().add_done_callback(self._finished)
        if self._cancel_wanted:
            self._send_cancel()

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
        reported, self.over = self.over or self.given_up, True
        if not reported:
            self._on_end(objection)
