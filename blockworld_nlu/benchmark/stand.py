"""A node that stands in for a cell's camera, operator and arm, and times what comes back."""

import random
import time
from collections.abc import Callable

from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import CommandStatus, WorldState
from blockworld_msgs.srv import Interpret
from rclpy.action import ActionServer, GoalResponse
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import Header, String

from blockworld_nlu.benchmark.timing import PATIENCE, BenchmarkError
from blockworld_nlu.benchmark.workload import as_seen
from blockworld_nlu.ros.conversions import world_to_message
from blockworld_nlu.world.state import World

NODE, RELAY = "", "relay/"
_FRAME_SECONDS = 1 / 30


class Stand:
    """Its arm notes when a goal arrives, and rejects it. Nothing ever moves."""

    def __init__(self, node: Node) -> None:
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._clock, self._rng = node.get_clock(), random.Random(0)
        self._worlds = node.create_publisher(WorldState, "world_state", 1)
        self._commands = {
            to: node.create_publisher(String, f"{to}command", 10) for to in (NODE, RELAY)
        }
        self._arms = [
            ActionServer(node, MoveBlock, f"{to}move_block", print, goal_callback=self._on_goal)
            for to in (NODE, RELAY)
        ]
        self._service = node.create_client(Interpret, "interpret")
        node.create_subscription(CommandStatus, "command_status", self._on_status, 100)
        self._goal_arrived: float | None = None
        self._ended = False
        self._last_frame = time.monotonic()

    def close(self) -> None:
        self._executor.shutdown()
        for arm in self._arms:
            arm.destroy()

    def show(self, world: World) -> None:
        """The next frame of a noisy 30 Hz camera. It returns halfway to the one after."""
        message = world_to_message(as_seen(self._rng, world), Header(frame_id="world"))
        self._last_frame = max(self._last_frame + _FRAME_SECONDS, time.monotonic())
        self._spin(self._last_frame - time.monotonic())
        message.header.stamp = self._clock.now().to_msg()
        self._worlds.publish(message)
        self._spin(_FRAME_SECONDS / 2)

    def call(self, command: str, patience: float = PATIENCE) -> float | None:
        """The seconds until the service answers. None if it does not, or has no world to go by."""
        if not self._service.service_is_ready():
            return None
        started = time.perf_counter()
        answer = self._service.call_async(Interpret.Request(command=command))
        self._spin(patience, until=answer.done)
        seconds = time.perf_counter() - started
        return seconds if answer.done() and "world" not in answer.result().reason else None

    def send(self, to: str, command: str, patience: float = PATIENCE) -> float | None:
        """The seconds from publishing a command to its goal, or None if no goal comes of it."""
        self._goal_arrived, self._ended, message = None, False, String(data=command)
        started = time.perf_counter()
        self._commands[to].publish(message)
        self._spin(patience, lambda: self._ended if to == NODE else bool(self._goal_arrived))
        return self._goal_arrived and self._goal_arrived - started

    def repeat_until(self, world: World, succeeds: Callable[[], object]) -> None:
        """For discovery, which drops what is sent too early."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.show(world)
            if succeeds():
                return
        raise BenchmarkError(f"a node that was being timed did not answer in {PATIENCE:g} s")

    def _spin(self, seconds: float, until: Callable[[], bool] = bool) -> None:
        deadline = time.monotonic() + seconds
        while not until() and (left := deadline - time.monotonic()) > 0:
            self._executor.spin_once(timeout_sec=left)

    def _on_goal(self, goal: MoveBlock.Goal) -> GoalResponse:
        self._goal_arrived = time.perf_counter()
        return GoalResponse.REJECT

    def _on_status(self, status: CommandStatus) -> None:
        self._ended = self._ended or status.is_final
