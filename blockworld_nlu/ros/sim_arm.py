"""A kinematic arm: it serves `MoveBlock` and publishes the world. A block jumps to its place."""

import math
import sys
from collections.abc import Sequence

from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import WorldState
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.parameter import Parameter
from rclpy.task import Future
from std_msgs.msg import Header

from blockworld_nlu.errors import WorldError
from blockworld_nlu.paths import shipped
from blockworld_nlu.ros.conversions import position_of, world_to_message, yaw_of
from blockworld_nlu.ros.parameters import ArmSettings, declare
from blockworld_nlu.ros.process import RESULT_TIMEOUT, WindingDownNode, run, steady_timer
from blockworld_nlu.world.files import load_world
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import Move

Result, Feedback = MoveBlock.Result, MoveBlock.Feedback
PHASES = (
    Feedback.APPROACH,
    Feedback.GRASP,
    Feedback.LIFT,
    Feedback.TRANSIT,
    Feedback.PLACE,
    Feedback.RETREAT,
)
_PICK_TOLERANCE_IN_BLOCKS = 0.25


class SimArm(WindingDownNode):
    """A move that is canceled before its retreat leaves the block where it was."""

    def __init__(self, overrides: Sequence[Parameter] = ()) -> None:
        super().__init__("sim_arm", parameter_overrides=list(overrides))
        self._settings = settings = declare(self, ArmSettings)
        self.world = load_world(settings.world_file or shipped("config") / "demo_world.yaml")
        self._state = world_to_message(self.world, Header(frame_id=settings.frame_id))
        self._goal: ServerGoalHandle | None = None
        self._pause = Future()
        self._closing = False
        self._publisher = self.create_publisher(WorldState, "world_state", 1)
        self._server = ActionServer(
            self,
            MoveBlock,
            "move_block",
            self._execute,
            cancel_callback=self._cancel,
            result_timeout=RESULT_TIMEOUT,
        )
        steady_timer(self, 1 / settings.publish_rate, self._publish)

    def wind_down(self) -> None:
        self._closing = True
        self._end_pause()

    @property
    def busy(self) -> bool:
        return self._goal is not None

    def _publish(self) -> None:
        self._state.header.stamp = self.get_clock().now().to_msg()
        self._publisher.publish(self._state)

    def _cancel(self, goal: ServerGoalHandle) -> CancelResponse:
        if goal is self._goal:
            self._end_pause()
        return CancelResponse.ACCEPT

    async def _execute(self, goal: ServerGoalHandle) -> MoveBlock.Result:
        plan = self._plan(goal.request)
        result = await self._carry_out(goal, plan) if isinstance(plan, Move) else plan
        if result.error_code == Result.NONE:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        return result

    def _plan(self, request: MoveBlock.Goal) -> "Move | MoveBlock.Result":
        """The move, or the result that says why there is none."""
        if self.busy:
            return Result(error_code=Result.BUSY, error_msg="Another move is running.")
        frame, pick, place = self._settings.frame_id, request.pick, request.place
        try:
            if {pick.header.frame_id, place.header.frame_id} != {frame}:
                raise WorldError(f"both poses must be in the frame {frame!r}")
            move = Move(request.block_id, position_of(place.pose), yaw_of(place.pose, "place"))
            obstacle = check_move(self.world, move)
        except WorldError as error:
            return Result(error_code=Result.INVALID_GOAL, error_msg=f"Bad goal: {error}.")
        block = self.world.find(move.block)
        tolerance = _PICK_TOLERANCE_IN_BLOCKS * self.world.block_size
        if block is None or not math.dist(block.position, position_of(pick.pose)) <= tolerance:
            cause = f"No block {move.block!r} is at the pick pose."
            return Result(error_code=Result.BLOCK_NOT_FOUND, error_msg=cause)
        return Result(error_code=Result.BLOCKED, error_msg=obstacle.message) if obstacle else move

    async def _carry_out(self, goal: ServerGoalHandle, move: Move) -> MoveBlock.Result:
        self._goal = goal
        try:
            for phase in PHASES:
                if goal.is_cancel_requested or self._closing:
                    return Result(error_code=Result.CANCELED, error_msg=f"Stopped before {phase}.")
                if phase == Feedback.RETREAT:
                    self.world = self.world.after(move)
                    self._state = world_to_message(self.world, self._state.header)
                    self._publish()
                goal.publish_feedback(Feedback(phase=phase))
                await self._wait(self._settings.move_duration / len(PHASES))
            return Result()
        finally:
            self._goal = None

    async def _wait(self, seconds: float) -> None:
        """Until the time is up or the goal is canceled."""
        if seconds > 0:
            self._pause = Future(executor=self.executor)
            timer = steady_timer(self, seconds, self._end_pause)
            await self._pause
            self.destroy_timer(timer)

    def _end_pause(self) -> None:
        if not self._pause.done():
            self._pause.set_result(None)


def main() -> int:
    return run(lambda: [SimArm()])


if __name__ == "__main__":
    sys.exit(main())
