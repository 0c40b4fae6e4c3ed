"""Scoring a lab's own commands: batch lines that also say what they `expect`."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.requests import is_filled, parse_request
from blockworld_nlu.errors import DataError, WorldError
from blockworld_nlu.reasons import Code
from blockworld_nlu.world.state import Move, World

TOLERANCE_IN_BLOCKS = 0.15
_YAW_TOLERANCE = math.radians(2)


class Verdict(Code):
    RIGHT = "right"
    HELD = "held"  # a move that did not run
    WRONG_MOVE = "wrong move"


@dataclass(frozen=True)
class Case:
    kind: str
    command: str
    is_hold: bool
    answer: Answer
    verdict: Verdict


def judge_cases(interpreter: Interpreter, path: Path) -> list[Case]:
    """Raises DataError, which names the line."""
    cases = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            if is_filled(line):
                cases.append(_judge(interpreter, line))
        except (ValueError, TypeError, RecursionError, WorldError) as error:
            raise DataError(f"{path}, line {number}: {error}") from error
        except KeyError as error:
            raise DataError(f"{path}, line {number}: an expected move lacks {error}") from error
    if not cases:
        raise DataError(f"{path} holds no cases")
    return cases


def _judge(interpreter: Interpreter, line: bytes) -> Case:
    request = parse_request(line)
    expect = request.fields.get("expect")
    if not isinstance(expect, dict) or not expect.keys() & {"moves", "any_of", "hold"}:
        raise ValueError('"expect" must be an object with "moves", "any_of" or "hold"')
    choices = [expect["moves"]] if "moves" in expect else expect.get("any_of", [])
    answer = interpreter.interpret(request.command, request.world, request.last_moved)
    if answer.status is not Status.OK:
        verdict = Verdict.HELD if choices else Verdict.RIGHT
    elif any(_same(answer.moves, choice, request.world) for choice in choices):
        verdict = Verdict.RIGHT
    else:
        verdict = Verdict.WRONG_MOVE
    kind = str(request.fields.get("kind", "no kind"))
    return Case(kind, request.command, not choices, answer, verdict)


def _same(moves: tuple[Move, ...], expected: list[dict[str, Any]], world: World) -> bool:
    """A move that states no yaw must not turn its block."""
    yaws = {block.id: block.yaw for block in world.blocks}
    return len(moves) == len(expected) and all(
        move.block == str(other["block"])
        and math.dist(move.position, other["position"]) <= TOLERANCE_IN_BLOCKS * world.block_size
        and abs(math.remainder(move.yaw - other.get("yaw", yaws[move.block]), math.tau))
        <= _YAW_TOLERANCE
        for move, other in zip(moves, expected, strict=True)
    )
