"""For `launch_test`: each launch file in a namespace of its own. test_launch.py runs this."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

import launch_testing
import rclpy
from ament_index_python.packages import get_package_share_path
from harness import BMW_END, COMMAND, Cell, near
from launch import LaunchDescription
from launch.actions import IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_testing.actions import ReadyToTest
from launch_testing.asserts import assertExitCodes


@launch_testing.parametrize("name", ["demo", "nlu"])
def generate_test_description(name):
    share, folder = get_package_share_path("blockworld_nlu"), tempfile.TemporaryDirectory()
    arguments = {"namespace": f"/launch_{name}_{os.getpid()}"}
    if name == "demo":
        world = Path(folder.name, "bench: 1.yaml")  # a colon, which launch would read as YAML
        arguments["world"] = str(shutil.copy(share / "config/demo_world.yaml", world))
    source = PythonLaunchDescriptionSource(str(share / f"launch/{name}.launch.py"))
    include = IncludeLaunchDescription(source, launch_arguments=arguments.items())
    context = {"namespace": arguments["namespace"], "folder": folder}
    return LaunchDescription([include, ReadyToTest()]), context


class TestRunning(unittest.TestCase):
    def test_a_command_moves_the_block(self, name, namespace, folder):
        rclpy.init()
        self.addCleanup(rclpy.shutdown)
        with Cell(namespace, Path(folder.name)) as cell:
            cell.connect()
            if name == "nlu":
                assert cell.interpret(COMMAND).reason == "no_world"
                cell.start("sim_arm")
            cell.until(lambda: cell.interpret(COMMAND).status == "ok")
            assert cell.ask(COMMAND) == ("succeeded", "")
            assert cell.position("b1") == near(BMW_END)


@launch_testing.post_shutdown_test()
class TestShutdown(unittest.TestCase):
    def test_every_node_exits_with_0(self, proc_info, name):
        assert len(proc_info.process_names()) == (2 if name == "demo" else 1)
        assertExitCodes(proc_info)
