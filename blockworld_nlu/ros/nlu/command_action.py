"""The `execute_command` action: text in, outcome out."""

from collections.abc import Callable

from blockworld_msgs.action import ExecuteCommand
from blockworld_msgs.msg import CommandStatus
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.node import Node
from rclpy.task import Future

from blockworld_nlu.ros.nlu.dispatcher import Dispatcher
from blockworld_nlu.ros.nlu.job import Job
from blockworld_nlu.ros.process import RESULT_TIMEOUT

Listener = Callable[[CommandStatus], None]


class CommandAction:
    """`new_job` makes a job whose statuses also go to a listener."""

    def __init__(
        self, node: Node, dispatcher: Dispatcher, new_job: Callable[[str, Listener], Job]
    ) -> None:
        self.open_goals: dict[bytes, tuple[Job, Future]] = {}
        self._node = node
        self._dispatcher = dispatcher
        self._new_job = new_job
        self._server = ActionServer(
            node,
            ExecuteCommand,
            "execute_command",
            self._await_outcome,
            handle_accepted_callback=self._accept,
            cancel_callback=self._cancel,
            result_timeout=RESULT_TIMEOUT,
        )

    def _accept(self, goal: ServerGoalHandle) -> None:
        # Submitted here, because rclpy starts execute callbacks in no fixed order.
        outcome = Future(executor=self._node.executor)

        def listen(status: CommandStatus) -> None:
            if status.is_final:
                outcome.set_result(status)
            else:
                goal.publish_feedback(ExecuteCommand.Feedback(status=status))

        job = self._new_job(goal.request.command, listen)
        self.open_goals[bytes(goal.goal_id.uuid)] = job, outcome
        goal.execute()
        self._dispatcher.submit(job)

    def _cancel(self, goal: ServerGoalHandle) -> CancelResponse:
        if entry := self.open_goals.get(bytes(goal.goal_id.uuid)):
            self._dispatcher.cancel(entry[0])
        return CancelResponse.ACCEPT

    async def _await_outcome(self, goal: ServerGoalHandle) -> ExecuteCommand.Result:
        key = bytes(goal.goal_id.uuid)
        outcome = await self.open_goals[key][1]
        del self.open_goals[key]
        if outcome.state == CommandStatus.SUCCEEDED:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        return ExecuteCommand.Result(outcome=outcome)
