"""The console's view of a running node. It has no model, and asks the node for every answer."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from blockworld_msgs.action import ExecuteCommand
from blockworld_msgs.msg import CommandStatus
from blockworld_msgs.srv import Interpret
from rclpy.action import ActionClient
from rclpy.node import Node

from blockworld_nlu.console.cell import Cell, Json
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.ros.console.messages import response_to_dict, status_to_dict
from blockworld_nlu.ros.console.watch import Watch, looks_alike
from blockworld_nlu.world.state import World

NO_NODE = "The blockworld_nlu node is not running."
_NO_ANSWER = "The node has not answered. If that was a command, it may still run."
_PATIENCE_SECONDS = 5.0
_LOST = {"state": "failed", "is_final": True, "message": "The node restarted before it finished."}


class RobotCell(Cell):
    """ROS is used only on the executor's thread, and the rest only on that of `loop`."""

    def __init__(self, node: Node, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._loop = loop
        self._errands: deque[Callable[[], None]] = deque()
        self._bell = node.create_guard_condition(self._run_errands)
        self._interpret = node.create_client(Interpret, "interpret")
        self._execute = ActionClient(node, ExecuteCommand, "execute_command")
        self._watch = Watch(node, self._on_sight)
        # The entry and the last status of each unfinished command, by the node's id for it.
        self._open: dict[int, tuple[int, Json]] = {}
        self._newest = 0
        node.create_subscription(CommandStatus, "command_status", self._on_status, 1000)
        self.board.post(robot=True, scene=None, trouble="", namespace=node.get_namespace())

    async def preview(self, text: str) -> Json:
        request, client = Interpret.Request(command=text, preview=True), self._interpret
        response = await self._ask(client.service_is_ready, lambda: client.call_async(request))
        return response_to_dict(response)

    async def submit(self, text: str) -> None:
        goal, client = ExecuteCommand.Goal(command=text), self._execute
        await self._ask(
            client.server_is_ready,
            lambda: client.send_goal_async(goal),
            even_late=as_reply(text) is Reply.STOP,
        )

    def watch(self, watched: bool) -> None:
        self._on_executor(self._watch.start if watched else self._watch.stop)

    async def _ask(
        self, is_ready: Callable[[], bool], send: Callable[[], Any], even_late: bool = False
    ) -> Any:
        """The result of the rclpy future that `send` returns."""
        replies: asyncio.Queue[Any] = asyncio.Queue()
        deadline = time.monotonic() + _PATIENCE_SECONDS

        def reply(result: Any) -> None:
            self._loop.call_soon_threadsafe(replies.put_nowait, result)

        def errand() -> None:
            # Once the user has given up on a command, only a stop should still go.
            if is_ready() and (even_late or time.monotonic() < deadline):
                send().add_done_callback(lambda future: reply(future.result()))
            else:
                reply(None)

        self._on_executor(errand)
        try:
            result = await asyncio.wait_for(replies.get(), _PATIENCE_SECONDS)
        except asyncio.TimeoutError:
            raise BlockworldError(_NO_ANSWER) from None
        if result is None:
            raise BlockworldError(NO_NODE)
        return result

    def _on_executor(self, errand: Callable[[], None]) -> None:
        self._errands.append(errand)
        self._bell.trigger()

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def _on_sight(self, world: World | None, trouble: str) -> None:
        trouble = trouble if self._execute.server_is_ready() else NO_NODE
        self._loop.call_soon_threadsafe(self._show_sight, world, trouble)

    def _show_sight(self, world: World | None, trouble: str) -> None:
        if not (world and self.world and looks_alike(world, self.world)):
            self.show(world)
        self.board.post(trouble=trouble)

    def _on_status(self, status: CommandStatus) -> None:
        news = status.command_id, status.command, status_to_dict(status), self._watch.world()
        self._loop.call_soon_threadsafe(self._log, *news)

    def _log(self, command_id: int, command: str, status: Json, world: World | None) -> None:
        if status["state"] == CommandStatus.RECEIVED:
            if command_id <= self._newest:  # the node counts from 1 again
                for number, last in self._open.values():
                    self.logbook.report(number, last | _LOST, None)
                self._open.clear()
                self.logbook.forget()
            self._newest = command_id
        known = self._open.pop(command_id, None)
        number = known[0] if known else self.logbook.begin(command)
        if not status["is_final"]:
            self._open[command_id] = number, status
        self.logbook.report(number, status, world)
