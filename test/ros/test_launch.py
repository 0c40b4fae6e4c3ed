"""The launch files, under launch_testing."""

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
