"""Send many commands, in bursts, to a real node with a 100 Hz world. Exits 1 if any goes astray.

Run it in a sourced workspace. It keeps DDS on localhost, in a namespace of its own.
"""

import argparse
import os
import random
import sys
import time
from collections import Counter
from pathlib import Path

from apart import running, spin_until, start_ros
from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import CommandStatus
from rclpy.action.server import ServerGoalHandle
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from std_msgs.msg import String

from blockworld_nlu.ros.sim_arm import SimArm

# Of the node's memory, from a tenth of the way in to the end.
_MOST_GROWTH_MB = 10
# The largest overflow the queue.
_BURSTS = (1, 1, 2, 5, 10, 14)


class Bench(SimArm):
    """The arm and the operator in one, so that goals and outcomes are counted side by side."""

    def __init__(self) -> None:
        settings = {"publish_rate": 100.0, "move_duration": 0.0}
        super().__init__([Parameter(name, value=value) for name, value in settings.items()])
        self.goals = 0
        self.outcomes: Counter[str] = Counter()
        self.finals: Counter[int] = Counter()
        self.left_mm = 0
        self.commands = self.create_publisher(String, "command", 100)
        self.create_subscription(CommandStatus, "command_status", self._hear, 1000)

    async def _execute(self, goal: ServerGoalHandle) -> MoveBlock.Result:
        self.goals += 1
        return await super()._execute(goal)

    def _hear(self, status: CommandStatus) -> None:
        if status.is_final and status.command != "stop":
            self.finals[status.command_id] += 1
            self.outcomes[status.reason or status.state] += 1
            if status.state == CommandStatus.SUCCEEDED:
                *_, millimetres, _, side = status.command.split()
                self.left_mm += int(millimetres) * (1 if side == "left" else -1)


def _megabytes(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(bench: Bench, node: int, count: int) -> bool:
    executor, rng = SingleThreadedExecutor(), random.Random(0)
    executor.add_node(bench)

    spin_until(executor, lambda: bench.commands.get_subscription_count() > 0)
    spin_until(executor, lambda: False, seconds=4)  # for the rest of discovery
    start, began, sent, memory = bench.world.blocks[0].position[1], time.monotonic(), 0, []
    while sent < count:
        for _ in range(min(rng.choice(_BURSTS), count - sent)):
            side = "left" if rng.gauss(bench.left_mm, 10) < 0 else "right"
            text = f"move BMW {rng.randint(2, 9)} mm {side}"
            bench.commands.publish(String(data=text if rng.random() < 0.9 else "hello there"))
            sent += 1
        if not spin_until(executor, lambda: len(bench.finals) == sent):  # noqa: B023
            break
        memory.append(_megabytes(node))
    seconds = time.monotonic() - began
    spin_until(executor, lambda: False, seconds=1)  # for any outcome or goal too many

    lost, twice = count - len(bench.finals), sum(n > 1 for n in bench.finals.values())
    drift = 1000 * (bench.world.blocks[0].position[1] - start) - bench.left_mm
    early, late = memory[len(memory) // 10], memory[-1]
    print(f"{sent} commands in {seconds:.0f} s: {dict(bench.outcomes)}")
    print(f"without an outcome: {lost}; with two: {twice}; goals that the arm got: {bench.goals}")
    print(f"the block is {drift:.3f} mm from the sum of the moves that succeeded")
    print(f"the node's memory: {early:.1f} MB after a tenth, {late:.1f} MB at the end")
    balanced = bench.goals == bench.outcomes["succeeded"] > 0 and abs(drift) < 1
    return balanced and not (lost or twice) and late - early < _MOST_GROWTH_MB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=10_000)
    count = parser.parse_args().commands
    start_ros()
    with running("nlu_node", repeat_window=0) as node:
        return 0 if soak(Bench(), node, count) else 1


if __name__ == "__main__":
    sys.exit(main())
