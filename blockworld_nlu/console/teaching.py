"""A lesson: the user shows the right moves on a copy of the table, and nothing real moves."""

import fcntl
import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from pathlib import Path

from blockworld_nlu.console.board import as_scene
from blockworld_nlu.console.cell import Action, Cell, Json, field
from blockworld_nlu.console.landing import land, snap
from blockworld_nlu.console.logbook import Occasion
from blockworld_nlu.decision.orders import check_command
from blockworld_nlu.decision.plan import MAX_STEPS, in_turn
from blockworld_nlu.decision.replies import as_reply
from blockworld_nlu.decision.requests import is_filled
from blockworld_nlu.decision.wording import as_sentence
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.records import MAX_FILE_BYTES
from blockworld_nlu.world.files import as_plain, parse_moves, parse_world
from blockworld_nlu.world.physics import check_move, check_moves
from blockworld_nlu.world.state import Move, World

DEFAULT_EXAMPLES = "~/blockworld_examples.jsonl"
_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*\{.*\}")


class Teaching:
    """The page holds the lesson, so each request brings its world and its moves."""

    def __init__(self, cell: Cell, examples: Path) -> None:
        self._cell = cell
        self._examples = Path(os.path.expanduser(examples)).absolute()

    def actions(self) -> Mapping[str, Action]:
        return {"lesson": self._begin, "landing": _landing, "teach": self._teach}

    async def _begin(self, body: Json) -> Json:
        """For the `entry` of the history with that number, or for a `command` as things stand."""
        cell = self._cell
        if "entry" in body:
            occasion = cell.logbook.occasion(field(body, "entry", int))
        elif cell.world is None:
            raise BlockworldError("There is no table to teach on.")
        else:
            occasion = Occasion(_command_in(body), cell.world, cell.logbook.last_moved)
        scene = as_scene(occasion.world)
        return {"command": occasion.command, "scene": scene, "last_moved": occasion.last_moved}

    async def _teach(self, body: Json) -> Json:
        world, moves = _world_and_moves(body)
        if not moves:
            raise BlockworldError("Drag a block to its right place first.")
        example = {"world": as_plain(world), "command": _command_in(body)}
        if body.get("last_moved") is not None:
            example["last_moved"] = field(body, "last_moved", str)
        line = json.dumps(example | {"moves": as_plain(moves)}).encode()
        try:
            return {"file": str(self._examples), "examples": append_line(self._examples, line)}
        except OSError as error:
            raise BlockworldError(f"Not saved: {self._examples}: {error.strerror}.") from error


def append_line(path: Path, line: bytes) -> int:
    """Add a whole line or nothing, and return how many the file then has."""
    if len(line) >= MAX_FILE_BYTES:
        raise BlockworldError(f"Not saved: the example is past {MAX_FILE_BYTES:,} bytes.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "ab+", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # another console may share the file
        file.seek(0)
        old = file.read()
        lines = [known.strip() for known in old.splitlines() if is_filled(known)]
        if lines and (b"\0" in old or not _OBJECT.fullmatch(lines[0])):
            raise BlockworldError(f"Not saved: {path} is not JSON Lines in UTF-8.")
        rest = (b"\n" if lines and not old.endswith(b"\n") else b"") + line + b"\n"
        try:
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except OSError:  # as on a full disk
            file.truncate(len(old))
            raise
    return len(lines) + 1


async def _landing(body: Json) -> Json:
    """The moves so far, and then a block let go over the place that `drag` gives."""
    world, moves = _world_and_moves(body)
    (drag,) = parse_moves([body.get("drag")])
    if moves and moves[-1].block == drag.block:
        moves = moves[:-1]
    now = reduce(World.after, moves, world)
    if (block := now.find(drag.block)) is None:
        raise BlockworldError("That block is no longer on the table.")
    named = [str(block_id) for block_id in field({"named": [], **body}, "named", list)]
    xy, references = snap(now, drag.position[:2], named) if body.get("snap") else (None, [])
    move = land(now, block, xy or drag.position[:2], drag.yaw)
    obstacle = check_move(now, move)
    *earlier, last = in_turn([*moves, move], world)
    sentence = f"{as_sentence([*earlier, replace(last, references=references)])}."
    message = obstacle.message if obstacle else sentence
    return {"moves": as_plain((*moves, move)), "possible": not obstacle, "message": message}


def _world_and_moves(body: Json) -> tuple[World, tuple[Move, ...]]:
    world, moves = parse_world(body.get("world")), parse_moves(body.get("moves"))
    if len(moves) > MAX_STEPS:
        raise BlockworldError(f"A command has at most {MAX_STEPS} moves.")
    if obstacle := check_moves(world, moves):
        raise BlockworldError(obstacle.message)
    return world, moves


def _command_in(body: Json) -> str:
    command: str = field(body, "command", str)
    if objection := check_command(command):
        raise BlockworldError(objection.message)
    if as_reply(command):
        raise BlockworldError("Stop, yes, no and undo cannot be taught.")
    return command
