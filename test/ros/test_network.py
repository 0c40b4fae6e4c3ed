"""The node and the arm on two hosts: network namespaces, joined only to each other."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from harness import COMMAND

CLIENT = f"""
import rclpy
from blockworld_msgs.action import ExecuteCommand
from rclpy.action import ActionClient
rclpy.init()
node = rclpy.create_node("client")
client = ActionClient(node, ExecuteCommand, "execute_command")
client.wait_for_server()
def result(future):
    rclpy.spin_until_future_complete(node, future)
    return future.result()
goal = result(client.send_goal_async(ExecuteCommand.Goal(command={COMMAND!r})))
print(result(goal.get_result_async()).result.outcome.state)
"""


def ip(*words):
    return subprocess.run(["ip", *words], capture_output=True, text=True)


@pytest.fixture
def hosts():
    names = [f"blockworld-{os.getpid()}-{side}" for side in "ab"]
    with ExitStack() as stack:
        for name in names:
            if not shutil.which("ip") or ip("netns", "add", name).returncode:
                pytest.skip("making a network namespace needs root and iproute2")
            stack.callback(ip, "netns", "delete", name)
        ip(*f"link add wire netns {names[0]} type veth peer wire netns {names[1]}".split())
        for number, name in enumerate(names, start=1):
            for step in (
                f"addr add 10.77.0.{number}/24 dev wire",
                "link set wire up",
                "link set lo up",
                "route add 224.0.0.0/4 dev wire",
            ):
                ip("-n", name, *step.split()).check_returncode()
        yield names


def test_a_command_crosses_the_network(hosts):
    # Without shared memory, which would reach across the namespaces.
    settings = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET", "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}
    environment = {**os.environ, **settings, "ROS_LOCALHOST_ONLY": "0"}

    def start(host, *arguments):
        command = ["ip", "netns", "exec", host, "timeout", "-k", "5", "60", sys.executable]
        process = subprocess.Popen([*command, *arguments], env=environment, stdout=subprocess.PIPE)
        stack.enter_context(process)
        stack.callback(process.terminate)
        return process

    with ExitStack() as stack:
        start(hosts[0], "-m", "blockworld_nlu.ros.sim_arm")
        start(
            hosts[1], "-m", "blockworld_nlu.ros.nlu_node", "--ros-args", "-p", "world_timeout:=10"
        )
        assert start(hosts[1], "-c", CLIENT).stdout.read() == b"succeeded\n"
