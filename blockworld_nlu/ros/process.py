"""Running nodes on one thread, from start to a quiet exit."""

import gc
import signal
import sys
import time
from collections.abc import Callable, Sequence

import rclpy
from rclpy.clock import Clock, ClockType
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from rclpy.timer import Timer

from blockworld_nlu.errors import BlockworldError

# Seconds that an action server keeps a finished goal. Each one kept slows its status topic.
RESULT_TIMEOUT = 5
_WIND_DOWN_SECONDS = 3.0


class WindingDownNode(Node):
    """A node that may have work to end while ROS is still up."""

    def wind_down(self) -> None:
        """Called once, at Ctrl-C or after an error."""

    @property
    def busy(self) -> bool:
        return False


def steady_timer(node: Node, seconds: float, callback: Callable[[], None]) -> Timer:
    """One that keeps running when simulated time stands still."""
    return node.create_timer(seconds, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


def run(build: Callable[[], Sequence[WindingDownNode]], args: list[str] | None = None) -> int:
    """Spin the nodes until SIGINT or SIGTERM, and return the exit code."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: signals.append(received))
    try:
        # rclpy's own handlers shut ROS down at once, after which no goal can be canceled.
        rclpy.init(args=args, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    executor = SingleThreadedExecutor()
    try:
        nodes = build()
        for node in nodes:
            executor.add_node(node)
        gc.freeze()  # or some command would wait while the collector walks all that was imported
        try:
            while not signals:
                executor.spin_once(timeout_sec=0.2)
        finally:  # after an error too, or the arm would finish its move with no one watching
            _wind_down(nodes, executor)
        return 0
    except BlockworldError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    finally:
        # A second Ctrl-C, as from both the terminal and launch, must not break the exit.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        executor.shutdown()
        rclpy.shutdown()


def run_nlu_node() -> int:
    """The `nlu_node` program."""

    def build() -> list[WindingDownNode]:
        # Only now: the imports take a moment, and a Ctrl-C before `run` prints a traceback.
        from blockworld_nlu.ros.nlu_node import NluNode

        return [NluNode()]

    return run(build)


def _wind_down(nodes: Sequence[WindingDownNode], executor: SingleThreadedExecutor) -> None:
    for node in nodes:
        node.wind_down()
    deadline = time.monotonic() + _WIND_DOWN_SECONDS
    while any(node.busy for node in nodes) and time.monotonic() < deadline:
        executor.spin_once(timeout_sec=0.05)
