"""Answering JSON Lines: as many at once as have arrived, and never waiting for more."""

import select
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.decision.requests import is_filled, parse_request
from blockworld_nlu.errors import WorldError
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.records import MAX_FILE_BYTES

# These bound the memory that a long file takes, and the wait for its first answers.
_MOST_LINES, _MOST_BYTES = 1024, 4_000_000
_CHUNK_BYTES = 1 << 16
_REFILL_SECONDS = 0.01


def waiting_lines(file: BinaryIO) -> Iterator[list[bytes]]:
    """The filled lines, in groups. One past the limit is cut after it, and never held whole."""
    read = getattr(file, "read1", file.read)
    lines: list[bytes] = []
    unfinished, size = b"", 0
    while chunk := read(_CHUNK_BYTES):
        *finished, rest = chunk.split(b"\n")
        for line in finished:
            line, unfinished = (unfinished + line + b"\n")[: MAX_FILE_BYTES + 1], b""
            if is_filled(line):
                lines.append(line)
                size += len(line)
            if len(lines) == _MOST_LINES or size > _MOST_BYTES:
                yield lines
                lines, size = [], 0
        unfinished = (unfinished + rest)[: MAX_FILE_BYTES + 1]
        # A writer that stopped in mid-line has filled the pipe, and needs a moment to go on.
        if lines and not _has_more(file, _REFILL_SECONDS if unfinished else 0):
            yield lines
            lines, size = [], 0
    if lines := [*lines, *filter(is_filled, [unfinished])]:
        yield lines


def answer_lines(interpreter: Interpreter, lines: Sequence[bytes]) -> list[Answer]:
    """One answer a line, a bad line included."""
    parsed = list(map(_parse, lines))
    answers = iter(interpreter.interpret_all([p for p in parsed if isinstance(p, Order)]))
    return [next(answers) if isinstance(p, Order) else Answer.refusing(p) for p in parsed]


def _has_more(file: BinaryIO, seconds: float) -> bool:
    try:
        return bool(select.select([file], [], [], seconds)[0])
    except (OSError, ValueError):  # it is no file or pipe that the system can watch
        return False


def _parse(line: bytes) -> Order | Objection:
    try:
        request = parse_request(line)
    except (ValueError, RecursionError) as error:
        return Objection(Reason.BAD_REQUEST, f"Bad line: {error}.")
    except WorldError as error:
        return Objection(Reason.BAD_WORLD, f"Bad world: {error}.")
    return Order(request.command, request.world, request.last_moved)
