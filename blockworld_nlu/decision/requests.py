"""A command with its world, as one line of JSON."""

import codecs
from dataclasses import dataclass
from typing import Any

from blockworld_nlu.records import MAX_FILE_BYTES, parse_json
from blockworld_nlu.world.files import parse_world
from blockworld_nlu.world.state import World


@dataclass(frozen=True)
class Request:
    command: str
    world: World
    last_moved: str | None
    # The whole line, with any other keys.
    fields: dict[str, Any]


def is_filled(line: bytes) -> bool:
    return bool(line.removeprefix(codecs.BOM_UTF8).strip())


def parse_request(line: bytes) -> Request:
    """Raises WorldError for a bad world, and otherwise ValueError or RecursionError."""
    if len(line) > MAX_FILE_BYTES:
        raise ValueError(f"it is past the limit of {MAX_FILE_BYTES:,} bytes")
    fields = parse_json(line.decode("utf-8-sig"))
    if not isinstance(fields, dict) or not isinstance(fields.get("command"), str):
        raise ValueError('it must be an object with a "world" and the text "command"')
    last_moved = fields.get("last_moved")
    world = parse_world(fields.get("world"))
    return Request(
        fields["command"], world, None if last_moved is None else str(last_moved), fields
    )
