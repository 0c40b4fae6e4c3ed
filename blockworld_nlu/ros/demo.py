"""`make demo`: the node, a simulated arm, the console and a prompt, over DDS in one process."""

import os
import select
import signal
import sys
import time
from collections import deque
from collections.abc import Callable

from blockworld_msgs.action import ExecuteCommand
from blockworld_msgs.msg import CommandStatus
from rclpy.action import ActionClient

from blockworld_nlu.decision.answer import Asks
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.paths import shipped
from blockworld_nlu.ros.process import WindingDownNode, run, steady_timer
from blockworld_nlu.ros.sim_cell import build_cell, parse_arguments
from blockworld_nlu.world.state import World

SAMPLE = "Put the BMW block to the left of Shell."
# Fast DDS repeats its announcements every 3 s, and a newcomer may hear nothing until then.
_DISCOVERY_SECONDS = 3.5


class Lookout(WindingDownNode):
    """Ends the demo if a real arm could be on its names, where it would obey the demo too."""

    def __init__(self) -> None:
        super().__init__("demo_lookout")
        self._started = time.monotonic()
        self._timer = steady_timer(self, 0.05, lambda: self._check(own_arms=1))

    def wait_for_discovery(self) -> None:
        """Call this before the demo has an arm, a world or a listener for anyone to reach."""
        self._check(own_arms=0)
        while time.monotonic() - self._started < _DISCOVERY_SECONDS:
            time.sleep(0.05)
            self._check(own_arms=0)

    def wind_down(self) -> None:
        self._timer.cancel()

    def _check(self, own_arms: int) -> None:
        if self.count_publishers("move_block/_action/status") > own_arms:
            raise BlockworldError(
                "another arm serves move_block: stop it, or set another ROS_DOMAIN_ID"
            )


class Prompt(WindingDownNode):
    """Sends each line of standard input, and prints the outcome of every command, anyone's."""

    def __init__(self, world: Callable[[], World], console_url: str, sample: str | None) -> None:
        super().__init__("demo_prompt")
        self._world, self._console_url = world, console_url
        self._sample = sample
        self._ready = False
        self._reading = sys.stdin is not None
        self._unfinished_line = b""
        self._lines: deque[str] = deque()
        self._client = ActionClient(self, ExecuteCommand, "execute_command")
        self.create_subscription(CommandStatus, "command_status", self._show, 100)
        steady_timer(self, 0.05, self._poll)

    def _poll(self) -> None:
        if self._ready:
            self._read()
            if self._lines:
                self._client.send_goal_async(ExecuteCommand.Goal(command=self._lines.popleft()))
        elif self._client.server_is_ready():
            self._begin()

    def _begin(self) -> None:
        self._ready = True
        print("On the table, in metres:")
        for block in self._world().blocks:
            print(f"  {block.label:20} {_place(block.position)}")
        print(f"Watch it in a browser: {self._console_url}")
        print("Ready. Type a command and press Enter, or publish one on `command`. Ctrl-C ends.")
        if self._sample:
            print(f"\nFor example: {self._sample}")
            self._lines.append(self._sample)
        sys.stdout.flush()

    def _read(self) -> None:
        if not self._reading or not select.select([sys.stdin], [], [], 0)[0]:
            return
        try:
            data = os.read(sys.stdin.fileno(), 65536)
        except OSError:  # as under nohup, or in the background of a terminal
            self._reading = False
            return
        if not data:
            self._reading, data = False, b"\n"
            if sys.stdin.isatty():  # Ctrl-D. Without a terminal, the demo runs on.
                signal.raise_signal(signal.SIGINT)
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        texts = (line.decode("utf-8-sig", errors="replace").strip() for line in lines)
        self._lines.extend(filter(None, texts))

    def _show(self, status: CommandStatus) -> None:
        if not status.is_final:
            return
        hint = " (yes or no)" if status.asks == Asks.YES_OR_NO else ""
        print(f"  {status.state}: {status.message}{hint}")
        for block_id in dict.fromkeys(move.block_id for move in status.moves[: status.moves_made]):
            if block := self._world().find(block_id):
                print(f"  {block.label} is now at {_place(block.position)}")
        sys.stdout.flush()


def _place(position: tuple[float, float, float]) -> str:
    return "x {:.3f}  y {:6.3f}  z {:.3f}".format(*(round(value, 3) + 0.0 for value in position))


def main() -> int:
    arguments, ros_arguments = parse_arguments(__doc__)
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def build() -> list[WindingDownNode]:
        lookout = Lookout()
        # Only now, so that the time that they take to load also serves discovery.
        from blockworld_nlu.ros.console_node import ConsoleNode
        from blockworld_nlu.ros.nlu_node import NluNode

        lookout.wait_for_discovery()
        table, cell = build_cell(arguments.world, arguments.arm)
        nlu, console = NluNode(), ConsoleNode()
        prompt = Prompt(lambda: table.world, console.url, None if arguments.world else SAMPLE)
        return [lookout, *cell, nlu, console, prompt]

    parameters = str(shipped("config") / "params.yaml")
    own = ["--ros-args", "--params-file", parameters, "--log-level", "warn", "--"]
    return run(build, [sys.argv[0], *own, *ros_arguments])


if __name__ == "__main__":
    sys.exit(main())
