"""The file of examples: batch lines that also have the right `moves`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from blockworld_nlu.decision.orders import check_command
from blockworld_nlu.decision.requests import is_filled, parse_request
from blockworld_nlu.errors import DataError, WorldError
from blockworld_nlu.world.files import parse_moves
from blockworld_nlu.world.state import Move, World

# How far a hand may miss the place that it means: in steps, and in radians.
HAND_SLIP, HAND_TWIST = 0.5, math.radians(10)
_FAULTS_LISTED = 10


@dataclass(frozen=True)
class Demonstration:
    """A command, and what a person then did. `line` counts from 1."""

    line: int
    command: str
    world: World
    last_moved: str | None
    moves: tuple[Move, ...]

    def ends_like(self, moves: Sequence[Move]) -> bool:
        """Whether `moves` leave every block where the person did, as nearly as a hand can."""
        shown, other = ({move.block: move for move in made} for made in (self.moves, moves))
        return shown.keys() == other.keys() and all(
            math.dist(move.position, other[block].position) < HAND_SLIP * self.world.step
            and same_turn(move.yaw, other[block].yaw)
            for block, move in shown.items()
        )


def same_turn(one: float, other: float) -> bool:
    return abs(math.remainder(one - other, math.tau)) < HAND_TWIST


def read_demonstrations(path: Path) -> list[Demonstration]:
    """Raises DataError, which names the bad lines."""
    demonstrations, faults = [], []
    for number, line in enumerate(path.expanduser().read_bytes().splitlines(), start=1):
        try:
            if is_filled(line):
                demonstrations.append(_parse(number, line))
        except JSONDecodeError as error:  # whose own text calls every line the first
            faults.append(f"{path}, line {number}, column {error.colno}: {error.msg}")
        except (ValueError, RecursionError, WorldError) as error:
            faults.append(f"{path}, line {number}: {error}")
    if len(faults) > _FAULTS_LISTED:
        faults[_FAULTS_LISTED:] = [f"and {len(faults) - _FAULTS_LISTED} more bad lines"]
    if faults:
        raise DataError("\n".join([*faults, "Each line must be one whole example, in UTF-8 JSON."]))
    if not demonstrations:
        raise DataError(f"{path} holds no examples")
    return demonstrations


def _parse(number: int, line: bytes) -> Demonstration:
    request = parse_request(line)
    if objection := check_command(request.command):
        raise ValueError(objection.message)
    listed = request.fields.get("moves")
    if not listed or not isinstance(listed, list):
        raise ValueError('"moves" must list the right moves, one at least')
    moves: list[Move] = []
    for move in _parse_moves(listed, request.world):
        # A block that is dragged twice running makes one move, as it does in an answer.
        if moves and moves[-1].block == move.block:
            moves.pop()
        moves.append(move)
    return Demonstration(number, request.command, request.world, request.last_moved, tuple(moves))


def _parse_moves(listed: list[Any], world: World) -> Iterator[Move]:
    """A move that states no yaw does not turn its block."""
    filled = [
        {**fields, "yaw": fields.get("yaw") or 0} if isinstance(fields, dict) else fields
        for fields in listed
    ]
    for fields, move in zip(listed, parse_moves(filled), strict=True):
        if (block := world.find(move.block)) is None:
            raise ValueError(f"no block of its world has the id {move.block!r}")
        move = replace(move, yaw=block.yaw) if fields.get("yaw") is None else move
        world = world.after(move)  # which fails if the place is absurd
        yield move
