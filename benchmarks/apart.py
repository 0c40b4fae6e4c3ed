"""Running nodes for a benchmark: on localhost and in a namespace of their own, far from any arm."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator

import rclpy
from rclpy.executors import SingleThreadedExecutor

from blockworld_nlu.benchmark.programs import keep_dds_local, python

_PATIENCE_SECONDS = 60
_APART = ["--ros-args", "-r", f"__ns:=/benchmark_{os.getpid()}", "--log-level", "error"]


def start_ros() -> None:
    keep_dds_local()
    rclpy.init(args=_APART)


@contextlib.contextmanager
def running(module: str, **parameters: object) -> Iterator[int]:
    """A node in its own process, whose id it gives. Call `start_ros` first."""
    command = ["-m", f"blockworld_nlu.ros.{module}", *_APART]
    for name, value in parameters.items():
        command += ["-p", f"{name}:={value}"]
    with python(command) as process:
        yield process.pid


def spin_until(
    executor: SingleThreadedExecutor, done: Callable[[], object], seconds: float = _PATIENCE_SECONDS
) -> bool:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        executor.spin_once(timeout_sec=0.05)
    return bool(done())
