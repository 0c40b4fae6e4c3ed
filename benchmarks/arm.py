"""From typed command to settled block, through the node, the arm controller and MuJoCo.

Run it in a sourced workspace. It takes real time, and exits 1 if a target is missed.
"""

import argparse
import json
import math
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from apart import running, spin_until, start_ros
from arm_tasks import KINDS, Task, draw, first_world
from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import CommandStatus
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from std_msgs.msg import String

from blockworld_nlu.paths import DEMO_ARM
from blockworld_nlu.ros.physics_sim import PhysicsSim
from blockworld_nlu.world.files import as_plain

_MILLIMETRES, _DEGREES, _OTHERS_MILLIMETRES, _SHARE, _STOP_MILLISECONDS = 2, 2, 1, 0.99, 100
_SETTLING_SECONDS = 0.3
# Of a joint, in radians a second.
_AT_REST = 0.02


class Trial(NamedTuple):
    """How far the block is from its goal, and the most that another block moved."""

    outcome: CommandStatus
    seconds: float
    millimetres: float
    degrees: float
    others_millimetres: float

    @property
    def is_good(self) -> bool:
        is_there = self.millimetres <= _MILLIMETRES and self.degrees <= _DEGREES
        is_alone = self.others_millimetres <= _OTHERS_MILLIMETRES
        return is_there and is_alone and self.outcome.state == CommandStatus.SUCCEEDED


class Bench(PhysicsSim):
    """The simulator and the operator in one, so that moves are judged by the physics itself."""

    def __init__(self, **settings: object) -> None:
        super().__init__([Parameter(name, value=value) for name, value in settings.items()])
        self._commands = self.create_publisher(String, "command", 10)
        self._statuses: list[CommandStatus] = []
        self.create_subscription(CommandStatus, "command_status", self._statuses.append, 100)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)
        spin_until(self._spinner, self._commands.get_subscription_count)
        spin_until(self._spinner, lambda: self.count_publishers("move_block/_action/status"))
        self._pass(4)  # for the rest of discovery

    def attempt(self, task: Task) -> Trial:
        before, began, move = self.world, time.monotonic(), task.move
        self._say(task.command)
        outcome = self._outcome(task.command)
        seconds = time.monotonic() - began
        self._pass(_SETTLING_SECONDS)
        after = self.world
        block = after.get(move.block)
        others = (b for b in before.blocks if b.id != move.block)
        return Trial(
            outcome,
            seconds,
            1000 * math.dist(block.position, move.position),
            abs(math.degrees(math.remainder(block.yaw - move.yaw, math.tau))),
            1000 * max(math.dist(b.position, after.get(b.id).position) for b in others),
        )

    def interrupt(self, task: Task, seconds: float) -> float:
        """Say "stop" so far into the transit. Returns the milliseconds until no joint moves."""
        self._say(task.command)
        spin_until(
            self._spinner, lambda: any(s.phase == "transit" or s.is_final for s in self._statuses)
        )
        self._pass(seconds)
        said = moved = time.monotonic()
        self._say("stop")
        while time.monotonic() - said < 0.5:
            self._spinner.spin_once(timeout_sec=0.05)
            if max(map(abs, self._physics.joint_states()[2])) > _AT_REST:
                moved = time.monotonic()
        self._outcome(task.command)
        return 1000 * (moved - said)

    def _say(self, text: str) -> None:
        if text != "stop":
            self._statuses.clear()
        self._commands.publish(String(data=text))

    def _outcome(self, text: str) -> CommandStatus:
        def finals() -> list[CommandStatus]:
            return [s for s in self._statuses if s.is_final and s.command == text]

        spin_until(self._spinner, finals)
        return finals()[0]

    def _pass(self, seconds: float) -> None:
        spin_until(self._spinner, lambda: False, seconds)


def measure_moves(bench: Bench, rng: random.Random, count: int) -> bool:
    """A gripper's refusal for lack of room is counted apart, since nothing was tried."""
    trials: list[Trial] = []
    tally: Counter[str] = Counter()
    while len(trials) < count:
        task = draw(rng, bench.world, KINDS[len(trials) % len(KINDS)])
        trial = bench.attempt(task)
        if f"error {MoveBlock.Result.NO_GRASP}:" in trial.outcome.message:
            tally["refused for lack of room"] += 1
            continue
        trials.append(trial)
        tally[task.kind] += trial.is_good
        tally["onto a third block"] += task.kind == "stack" and task.move.position[2] > 0.15
        if not trial.is_good:
            print(f"{task.command!r}: {trial.outcome.message} {trial[2:]}", flush=True)
    good = sum(trial.is_good for trial in trials)
    print(f"{good} of {count} moves are good: {dict(tally)}")
    made = [trial for trial in trials if trial.outcome.state == CommandStatus.SUCCEEDED]
    for name in Trial._fields[1:]:
        values = [getattr(trial, name) for trial in made]
        print(f"  {name}: median {statistics.median(values):.3f}, most {max(values):.3f}")
    return good >= _SHARE * count


def measure_stops(bench: Bench, rng: random.Random, count: int) -> bool:
    """After each stop, the block must be carried on to where it was going."""
    delays: list[float] = []
    resumed = 0
    while len(delays) < count:
        task = draw(rng, bench.world, "stack")
        source = bench.world.get(task.move.block)
        if math.dist(source.position, task.move.position) > 0.25:
            delays.append(bench.interrupt(task, rng.uniform(0.2, 0.5)))
            resumed += bench.attempt(task).is_good
        bench.attempt(draw(rng, bench.world, "flat"))
    print(
        f"{count} stops: at rest in {statistics.median(delays):.0f} ms, at most {max(delays):.0f}"
    )
    print(f"  {resumed} of the moves were then finished")
    return max(delays) <= _STOP_MILLISECONDS and resumed == count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arm", type=Path, default=DEMO_ARM, help="an arm file")
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--stops", type=int, help="time so many stops instead")
    parser.add_argument("--noise", type=float, default=0.0, help="the cameras', in metres")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, arm = random.Random(arguments.seed), str(arguments.arm)
    start_ros()
    with (
        tempfile.NamedTemporaryFile("w", suffix=".json") as world,
        running("nlu_node", repeat_window=0),
        running("arm_controller", arm_file=arm, simulated=True),
    ):
        print(json.dumps(as_plain(first_world(rng))), file=world, flush=True)
        bench = Bench(arm_file=arm, world_file=world.name, noise=arguments.noise)
        if arguments.stops:
            return 0 if measure_stops(bench, rng, arguments.stops) else 1
        return 0 if measure_moves(bench, rng, arguments.moves) else 1


if __name__ == "__main__":
    sys.exit(main())
