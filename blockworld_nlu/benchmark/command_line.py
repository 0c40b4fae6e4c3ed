"""Timing `blockworld interpret` and the console's preview, each as a program of its own."""

import http.client
import importlib.util
import json
import re
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from blockworld_nlu.benchmark.programs import BLOCKWORLD, python
from blockworld_nlu.benchmark.timing import (
    PATIENCE,
    BenchmarkError,
    Timing,
    UnavailableError,
    seconds_for,
)
from blockworld_nlu.benchmark.workload import USUAL_SIZE, WARM_UP, table_of
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.world.files import as_plain
from blockworld_nlu.world.state import World

# One in the last of the four decimals that are printed.
_ROUNDING = 1.01e-4


def time_starts(options: Sequence[str], orders: Sequence[Order]) -> Timing:
    """From starting the program for one command to its answer."""
    seconds = []
    for order in orders:
        with _world_file(order.world) as file:
            started = time.perf_counter()
            with python([*BLOCKWORLD, "interpret", "--world", file, order.command, *options]) as p:
                _read_line(p.stdout)
                seconds.append(time.perf_counter() - started)
    return Timing.of(seconds)


class Pipe:
    """To a running `blockworld interpret --batch -`. `answers` holds those of the last timing."""

    def __init__(self, lines: IO[bytes], answers: IO[bytes]) -> None:
        self._lines, self._output = lines, answers
        self.answers: list[bytes] = []

    def one_at_a_time(self, orders: Sequence[Order]) -> Timing:
        """Each line is sent once the one before it is answered."""

        def ask(line: bytes) -> None:
            self._send(line)
            self.answers.append(_read_line(self._output))

        self.answers = []
        return Timing.of([seconds_for(ask, line) for line in list(map(_as_line, orders))])

    def all_at_once(self, orders: Sequence[Order]) -> Timing:
        """Every command counts with an equal share of the whole time."""
        lines = b"".join(map(_as_line, orders))
        with ThreadPoolExecutor() as thread:
            started = time.perf_counter()
            thread.submit(self._send, lines)
            self.answers = [_read_line(self._output) for _ in orders]
            return Timing.of([(time.perf_counter() - started) / len(orders)] * len(orders))

    def _send(self, lines: bytes) -> None:
        self._lines.write(lines)
        self._lines.flush()


@contextmanager
def open_pipe(options: Sequence[str]) -> Iterator[Pipe]:
    with python([*BLOCKWORLD, "interpret", "--batch", "-", *options]) as process:
        assert process.stdin and process.stdout
        pipe = Pipe(process.stdin, process.stdout)
        pipe.one_at_a_time([Order(WARM_UP, table_of(USUAL_SIZE))])
        yield pipe


def same_answer(line: bytes, other: bytes) -> bool:
    """In all but the time taken. A confidence may round the other way."""
    one, two = (json.loads(text) | {"elapsed_ms": 0} for text in (line, other))
    apart = abs(one.pop("confidence") - two.pop("confidence"))
    return bool(apart < _ROUNDING and one == two)


def time_previews(options: Sequence[str], cases: Sequence[Sequence[Order]]) -> list[Timing]:
    """Over HTTP on loopback, with the connection kept, and on the world of the first order."""
    if importlib.util.find_spec("aiohttp") is None:
        raise UnavailableError("the console needs aiohttp")
    with (
        _world_file(cases[0][0].world) as file,
        python([*BLOCKWORLD, "console", "--world", file, "--port", 0, *options]) as console,
    ):
        port = int(re.findall(rb":(\d+)", _read_line(console.stdout))[0])
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as page:

            def preview(command: str) -> None:
                body = json.dumps({"command": command}).encode()
                page.request("POST", "/api/preview", body, {"Content-Type": "application/json"})
                if b'"status"' not in (answer := page.getresponse().read()):
                    raise BenchmarkError(f"the console answered {answer!r}")

            preview(WARM_UP)
            return [Timing.of([seconds_for(preview, o.command) for o in each]) for each in cases]


@contextmanager
def _world_file(world: World) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "world.json")
        file.write_text(json.dumps(as_plain(world)), encoding="utf-8")
        yield file


def _as_line(order: Order) -> bytes:
    return json.dumps({"world": as_plain(order.world), "command": order.command}).encode() + b"\n"


def _read_line(output: IO[bytes] | None) -> bytes:
    if not (line := output.readline() if output else b""):
        raise BenchmarkError("a program that was being timed ended without an answer")
    return line
