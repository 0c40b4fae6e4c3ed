import itertools
import os

import pytest
import rclpy
from harness import Cell

_numbers = itertools.count()


@pytest.fixture(scope="session")
def ros():
    rclpy.init()
    yield
    rclpy.shutdown()


@pytest.fixture
def cell(ros, tmp_path):
    """In a namespace of its own, so that no test can reach another's arm, or a real one."""
    with Cell(f"/test_{os.getpid()}_{next(_numbers)}", tmp_path) as cell:
        yield cell
