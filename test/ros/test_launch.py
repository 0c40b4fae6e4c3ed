"""The launch files, under launch_testing and `ros2 launch`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

for tool in ("launch_testing", "launch_ros"):
    pytest.importorskip(tool, reason=f"{tool} comes with a ROS 2 install, and not with the wheels")


def test_the_launch_files():
    # Through launch_test, since launch_testing's pytest plugin does not load in a current pytest.
    run = "import sys; from launch_testing.launch_test import main; sys.exit(main())"
    suite = Path(__file__).with_name("launch_suite.py")
    command = ["timeout", "-k", "10", "240", sys.executable, "-c", run, suite]
    assert subprocess.run(command, cwd=suite.parent).returncode == 0


@pytest.mark.skipif(not shutil.which("ros2"), reason="the ros2 command comes with a ROS 2 install")
@pytest.mark.parametrize(
    ("argument", "cause"), [("world", "No such file"), ("params_file", "is not a file")]
)
def test_a_missing_file_ends_the_launch_and_is_named(tmp_path, argument, cause):
    command = ["timeout", "-k", "10", "60", "ros2", "launch", "blockworld_nlu", "demo.launch.py"]
    command += [f"namespace:=/launch_{os.getpid()}", f"{argument}:={tmp_path / 'absent.yaml'}"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode not in (124, -9), "it kept running"
    assert cause in done.stdout
    assert "Traceback" not in done.stdout
