"""Real node processes, and a node that talks to them over DDS."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from blockworld_msgs.action import ExecuteCommand, MoveBlock
from blockworld_msgs.msg import CommandStatus, WorldState
from blockworld_msgs.srv import Interpret
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import Header, String

from blockworld_nlu import Block, Move
from blockworld_nlu.ros.conversions import position_of
from blockworld_nlu.ros.nlu.arm_client import goal_for

PATIENCE = 30.0
# In the demo's world.
COMMAND, BMW_START, BMW_END = "put BMW left of Shell", (0.4, 0.1, 0.025), (0.55, 0.005, 0.025)


def near(position):
    """For a block that physics has put there."""
    return pytest.approx(position, abs=1e-3)


class Cell(contextlib.AbstractContextManager):
    def __init__(self, namespace, folder):
        self.namespace, self._folder = namespace, folder
        self.node = Node("tester", namespace=namespace)
        self.executor = SingleThreadedExecutor()
        self.executor.add_node(self.node)
        self.statuses = self.listen(CommandStatus, "command_status")
        self.worlds = self.listen(WorldState, "world_state")
        self.commands = self.node.create_publisher(String, "command", 100)
        self.service = self.node.create_client(Interpret, "interpret")
        self.execute_command = ActionClient(self.node, ExecuteCommand, "execute_command")
        self.move_block = ActionClient(self.node, MoveBlock, "move_block")
        self._logs = {}

    def __exit__(self, *_):
        for process in self._logs:
            self.interrupt(process)
        self.executor.shutdown()
        self.execute_command.destroy()
        self.move_block.destroy()
        self.node.destroy_node()
        logs = "".join(map(self.log, self._logs))
        print(logs)
        assert "Traceback" not in logs

    def start(self, module, *arguments, stdin=subprocess.DEVNULL, **parameters):
        command = [sys.executable, "-m", f"blockworld_nlu.ros.{module}", *map(str, arguments)]
        command += ["--ros-args", "-r", f"__ns:={self.namespace}"]
        for name, value in parameters.items():
            command += ["-p", f"{name}:={value}"]
        path = self._folder / f"{len(self._logs)}.log"
        with path.open("w") as log:
            # `timeout` ends the node even if the test run is killed.
            process = subprocess.Popen(
                ["timeout", "--foreground", "-k", "5", "240", *command],
                stdin=stdin,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        self._logs[process], self.last_started = path, process
        return process

    def start_both(self, move_duration=0, **parameters):
        self.start("sim_arm", move_duration=move_duration)
        node = self.start("nlu_node", **parameters)
        self.connect()
        self.until(self.move_block.server_is_ready)
        self.until(lambda: self.interpret(COMMAND).reason != "no_world")
        return node

    def connect(self):
        """Until the node hears us and we hear it, which discovery may grant at different times."""
        self.until(
            lambda: self.service.service_is_ready() and self.execute_command.server_is_ready()
        )
        deadline = time.monotonic() + PATIENCE
        while not self.outcomes("stop"):
            assert time.monotonic() < deadline
            self.say("stop")
            self.spin(0.2)
        self.statuses.clear()

    def log(self, process):
        return self._logs[process].read_text()

    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        return self.exit_code(process)

    def kill(self, process):
        """The node itself, which `timeout` started, with no chance to say goodbye."""
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
        os.kill(int(children), signal.SIGKILL)
        self.exit_code(process)

    def call(self, kind, name, **fields):
        client = self.node.create_client(kind, name)
        self.until(client.service_is_ready)
        return self.result(client.call_async(kind.Request(**fields)))

    def exit_code(self, process):
        self.until(lambda: process.poll() is not None)
        return process.returncode

    def listen(self, kind, topic):
        messages = []
        self.node.create_subscription(kind, topic, messages.append, 1000)
        return messages

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline, f"timed out; statuses: {self.statuses[-5:]}"
            self.executor.spin_once(timeout_sec=0.02)
        return value

    def spin(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end)

    def result(self, future):
        self.until(future.done)
        return future.result()

    def say(self, text):
        self.commands.publish(String(data=text))

    def outcomes(self, text):
        return [s for s in self.statuses if s.command == text and s.is_final]

    def outcome(self, text):
        return self.until(lambda: self.outcomes(text))[0]

    def ask(self, text):
        """Publish a command, and return the state and reason of its outcome."""
        before = len(self.outcomes(text))
        self.say(text)
        outcome = self.until(lambda: self.outcomes(text)[before:])[0]
        return outcome.state, outcome.reason

    def until_moving(self, text):
        self.until(lambda: any(s.command == text and s.phase for s in self.statuses))

    def interpret(self, text):
        return self.result(self.service.call_async(Interpret.Request(command=text)))

    def send_move(
        self,
        block="b1",
        pick=BMW_START,
        place=BMW_END,
        frame="world",
        feedback=None,
        await_world=True,
    ):
        self.until(lambda: self.move_block.server_is_ready() and (self.worlds or not await_world))
        goal = goal_for(Block(block, pick), Move(block, place, 0.0), Header(frame_id=frame))
        return self.result(self.move_block.send_goal_async(goal, feedback))

    def ending(self, goal):
        done = self.result(goal.get_result_async())
        print(done.result.error_msg)
        return done.status, done.result.error_code

    def position(self, block_id):
        """In a world state that was sent after this call."""
        now = self.node.get_clock().now().to_msg()

        def fresh():
            stamp = self.worlds[-1].header.stamp if self.worlds else None
            return stamp and (stamp.sec, stamp.nanosec) > (now.sec, now.nanosec)

        self.until(fresh)
        pose = next(block.pose for block in self.worlds[-1].blocks if block.id == block_id)
        return tuple(round(coordinate, 6) for coordinate in position_of(pose))
