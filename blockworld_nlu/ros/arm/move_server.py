"""Serving `MoveBlock`, one goal at a time: what the instant arm and the real controller share."""

import math
from collections.abc import Sequence
from dataclasses import replace

from blockworld_msgs.action import MoveBlock
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.clock import Clock, ClockType
from rclpy.parameter import Parameter
from rclpy.task import Future

from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.errors import WorldError
from blockworld_nlu.ros.conversions import position_of, yaw_of
from blockworld_nlu.ros.process import RESULT_TIMEOUT, WindingDownNode
from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS, check_move
from blockworld_nlu.world.state import Block, Move, World


class MoveServer(WindingDownNode):
    """`pace` is the clock that `wait` goes by."""

    def __init__(self, name: str, overrides: Sequence[Parameter]) -> None:
        super().__init__(name, parameter_overrides=list(overrides))
        self.pace = Clock(clock_type=ClockType.STEADY_TIME)
        self._goal: ServerGoalHandle | None = None
        self._phase = ""
        self._pause = Future()
        self._closing = False

    def serve(self) -> None:
        """Call this once the node is ready for goals."""
        self._server = ActionServer(
            self,
            MoveBlock,
            "move_block",
            self._execute,
            cancel_callback=self._cancel,
            result_timeout=RESULT_TIMEOUT,
        )

    async def carry_out(self, request: MoveBlock.Goal) -> None:
        """Raises MoveError."""
        raise NotImplementedError

    def enter(self, phase: str) -> None:
        """Call this before each step of a move. Raises MoveError if the move must stop."""
        assert self._goal is not None
        if self._goal.is_cancel_requested or self._closing:
            raise MoveError(Fault.CANCELED, f"Stopped in {self._phase or 'planning'}.")
        if phase != self._phase:
            self._phase = phase
            self._goal.publish_feedback(MoveBlock.Feedback(phase=phase))

    async def wait(self, seconds: float) -> None:
        """Until the time is up or the goal is canceled."""
        if seconds > 0:
            self._pause = Future(executor=self.executor)
            timer = self.create_timer(seconds, self._end_pause, clock=self.pace)
            await self._pause
            self.destroy_timer(timer)

    def wind_down(self) -> None:
        self._closing = True
        self._end_pause()

    @property
    def busy(self) -> bool:
        return self._goal is not None

    def _cancel(self, goal: ServerGoalHandle) -> CancelResponse:
        if goal is self._goal:
            self._end_pause()
        return CancelResponse.ACCEPT

    def _end_pause(self) -> None:
        if not self._pause.done():
            self._pause.set_result(None)

    async def _execute(self, goal: ServerGoalHandle) -> MoveBlock.Result:
        try:
            if self.busy:
                raise MoveError(Fault.BUSY, "Another move is running.")
            self._goal, self._phase = goal, ""
            await self.carry_out(goal.request)
        except MoveError as error:
            if goal.is_cancel_requested:
                goal.canceled()
            else:
                goal.abort()
            code = getattr(MoveBlock.Result, error.fault.name)
            return MoveBlock.Result(error_code=code, error_msg=str(error))
        finally:
            if goal is self._goal:
                self._goal = None
        goal.succeed()
        return MoveBlock.Result()


def read_goal(request: MoveBlock.Goal, world: World, frame: str) -> tuple[Block, Move]:
    """The block at the goal's pick pose, and its move. Raises MoveError unless that is possible."""
    pick, place = request.pick, request.place
    try:
        if {pick.header.frame_id, place.header.frame_id} != {frame}:
            raise WorldError(f"both poses must be in the frame {frame!r}")
        move = Move(request.block_id, position_of(place.pose), yaw_of(place.pose, "place"))
        obstacle, yaw = check_move(world, move), yaw_of(pick.pose, "pick")
    except WorldError as error:
        raise MoveError(Fault.INVALID_GOAL, f"Bad goal: {error}.") from error
    block, position = world.find(move.block), position_of(pick.pose)
    tolerance = IN_PLACE_IN_BLOCKS * world.block_size
    if block is None or not math.dist(block.position, position) <= tolerance:
        raise MoveError(Fault.BLOCK_NOT_FOUND, f"No block {move.block!r} is at the pick pose.")
    if obstacle:
        raise MoveError(Fault.BLOCKED, obstacle.message)
    return replace(block, position=position, yaw=yaw), move
