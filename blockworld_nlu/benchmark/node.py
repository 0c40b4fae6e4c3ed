"""Timing the node, as a program of its own, over DDS. It reads /proc, so it needs Linux."""

import os
import re
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import rclpy
from rclpy.signals import SignalHandlerOptions

from blockworld_nlu.benchmark.programs import keep_dds_local, python
from blockworld_nlu.benchmark.stand import NODE, RELAY, Stand
from blockworld_nlu.benchmark.timing import BenchmarkError, Timing
from blockworld_nlu.benchmark.workload import USUAL_SIZE, WARM_UP, table_of
from blockworld_nlu.decision.orders import Order

_RETRY_SECONDS = 0.5


class RunningNode:
    """With the relay beside it. `start_seconds` is from its start to the service's first answer."""

    def __init__(self, stand: Stand, pid: int, start_seconds: float) -> None:
        self._stand, self._proc, self.start_seconds = stand, Path(f"/proc/{pid}"), start_seconds

    def time_service(self, orders: Sequence[Order]) -> Timing:
        seconds = []
        for order in orders:
            self._stand.show(order.world)
            seconds.append(self._stand.call(order.command))
        return Timing.of([each for each in seconds if each])

    def time_goals(self, orders: Sequence[Order], receivers: Sequence[str]) -> list[Timing]:
        """The receivers take turns, a frame each. A command that is held has no goal to time."""
        seconds: dict[str, list[float | None]] = {to: [] for to in receivers}
        for order in orders:
            for to in receivers:
                self._stand.show(order.world)
                seconds[to].append(self._stand.send(to, order.command))
        return [Timing.of([each for each in taken if each]) for taken in seconds.values()]

    def idle_share(self, blocks: int, seconds: float) -> float:
        """Of a core, over all its threads, while worlds arrive and no command does."""
        world, started, used = table_of(blocks), time.monotonic(), self._cpu_seconds()
        while time.monotonic() - started < seconds:
            self._stand.show(world)
        return (self._cpu_seconds() - used) / (time.monotonic() - started)

    def peak_megabytes(self) -> float:
        kibibytes = re.findall(r"VmHWM:\s*(\d+)", (self._proc / "status").read_text())[0]
        return int(kibibytes) * 1024 / 1e6

    def _cpu_seconds(self) -> float:
        user, system = (self._proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def running_node(parameters: Mapping[str, object]) -> Iterator[RunningNode]:
    """In a namespace that nothing else can have, and on this machine alone."""
    keep_dds_local()
    namespace, world = f"/benchmark_{uuid.uuid4().hex}", table_of(USUAL_SIZE)
    apart = ["--ros-args", "-r", f"__ns:={namespace}", "-r", "/diagnostics:=diagnostics"]
    # Several cases have the same texts, which the node would otherwise take for repeats.
    settings = {**parameters, "repeat_window": 0}
    given = [part for name, value in settings.items() for part in ("-p", f"{name}:={value}")]
    with ExitStack() as stack:
        context = rclpy.Context()
        rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
        stack.callback(context.shutdown)
        own = rclpy.create_node("stand", namespace=namespace, context=context)
        stack.callback(own.destroy_node)
        stand, log = Stand(own), stack.enter_context(TemporaryFile())
        stack.callback(stand.close)
        try:
            started = time.perf_counter()
            program = ["-m", "blockworld_nlu.ros.nlu_node", *apart, *given]
            node = stack.enter_context(python(program, log))
            stand.repeat_until(world, lambda: stand.call(WARM_UP, _RETRY_SECONDS))
            start_seconds = time.perf_counter() - started
            stack.enter_context(python(["-m", "blockworld_nlu.benchmark.relay", *apart], log))
            stand.repeat_until(world, lambda: stand.send(RELAY, WARM_UP, _RETRY_SECONDS))
            stand.repeat_until(world, lambda: stand.send(NODE, WARM_UP, _RETRY_SECONDS))
            yield RunningNode(stand, node.pid, start_seconds)
        except BenchmarkError as error:
            log.seek(0)
            said = log.read()[-1000:].decode(errors="replace")
            raise BenchmarkError(f"{error}. Its log ends:\n{said}") from error
