"""World files, in YAML or JSON."""

import difflib
import json
import os
import reprlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from blockworld_nlu.errors import WorldError
from blockworld_nlu.world.state import MAX_MAGNITUDE, Area, Block, Move, Table, World

MAX_FILE_BYTES = 1_000_000

T = TypeVar("T")
# Takes a raw value and the path that leads to it, for messages.
Reader = Callable[[Any, str], T]


def load_world(path: str | Path) -> World:
    """Read a world file. Raises WorldError, with the file's name and the cause."""
    return read_world(world_file_bytes(path), path)


def world_file_bytes(path: str | Path) -> bytes:
    """A file past the limit is cut just after it."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise WorldError(f"world file {path}: {error.strerror}") from error


def read_world(content: bytes, path: str | Path) -> World:
    """Like load_world, for a file that has been read. The `path` tells JSON from YAML."""
    try:
        if len(content) > MAX_FILE_BYTES:
            raise WorldError(f"it is past the limit of {MAX_FILE_BYTES:,} bytes")
        if is_json(path):
            return parse_world(parse_json(content))
        return parse_world(yaml.load(content, _TextLoader))
    except (WorldError, yaml.YAMLError, ValueError, RecursionError) as error:
        raise WorldError(f"world file {path}: {error}") from error


def is_json(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".json"


def as_plain(value: Any) -> Any:
    """A world, or a part of one, as a file holds it: mappings and lists, without the defaults."""
    if is_dataclass(value):
        given = (
            field.name for field in fields(value) if getattr(value, field.name) != field.default
        )
        return {name: as_plain(getattr(value, name)) for name in given}
    return [as_plain(item) for item in value] if isinstance(value, tuple) else value


def parse_world(data: object) -> World:
    """Build a world from the mapping that a world file or a batch line holds."""
    return _world(data, "world")


def parse_block(data: object) -> Block:
    block: Block = _block(data, "block")
    return block


def parse_moves(data: object) -> tuple[Move, ...]:
    """From their JSON form in an answer."""
    return _moves(data, "moves")


def parse_json(text: str | bytes) -> Any:
    """Like json.loads, but a repeated key is a ValueError, where json would keep the last."""
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"the key {key!r} is given {count} times")
    return dict(pairs)


class _TextLoader(yaml.SafeLoader):
    """Leaves scalars as text, since YAML's own guesses turn `name: no` into False."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [entry for entry in resolvers if entry[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _without_repeats([(key.value, None) for key, _ in node.value if key.id == "scalar"])
        return super().construct_mapping(node, deep)


def _wrong(value: object, where: str, expected: str) -> WorldError:
    return WorldError(f"{where} must be {expected}, not {reprlib.repr(value)}")


def _number(value: Any, where: str) -> float:
    try:
        if not isinstance(value, bool):
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise _wrong(value, where, "a number")


def _bounded(value: Any, where: str) -> float:
    if not abs(number := _number(value, where)) <= MAX_MAGNITUDE:
        raise _wrong(value, where, f"finite and within ±{MAX_MAGNITUDE:g}")
    return number


def _whole_number(value: Any, where: str) -> int:
    number = _number(value, where)
    if not number.is_integer():
        raise _wrong(value, where, "a whole number")
    return int(number)


def _text(value: Any, where: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise _wrong(value, where, "text")
    return str(value).strip()


def _keyword(value: Any, where: str) -> str:
    return _text(value, where).lower()


def _flag(value: Any, where: str) -> bool:
    word = str(value).lower() if isinstance(value, str | bool) else ""
    if word not in yaml.SafeLoader.bool_values:
        raise _wrong(value, where, "true or false")
    return yaml.SafeLoader.bool_values[word]


def _list_of(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    def read_list(value: Any, where: str) -> tuple[T, ...]:
        if not isinstance(value, list | tuple) or length not in (None, len(value)):
            raise _wrong(value, where, f"a list of {length} numbers" if length else "a list")
        return tuple(read(item, f"{where}[{index}]") for index, item in enumerate(value))

    return read_list


def _record(kind: Any, **readers: Reader[Any]) -> Reader[Any]:
    required = [field.name for field in fields(kind) if field.default is MISSING]

    def read_record(value: Any, where: str) -> Any:
        if not isinstance(value, Mapping):
            raise _wrong(value, where, f"a mapping with {', '.join(required)}")
        for key in value:
            if key not in readers:
                close = difflib.get_close_matches(str(key).lower(), readers, n=1)
                hint = f"did you mean {close[0]!r}?" if close else f"use {', '.join(readers)}"
                raise WorldError(f"{where} has the unknown key {reprlib.repr(key)}: {hint}")
        given = {key: item for key, item in value.items() if item is not None}
        for key in required:
            if key not in given:
                raise WorldError(f"{where} lacks {key!r}")
        return kind(**{key: readers[key](item, f"{where}.{key}") for key, item in given.items()})

    return read_record


_interval = _list_of(_number, 2)
_block = _record(
    Block,
    id=_text,
    position=_list_of(_number, 3),
    name=_text,
    aliases=_list_of(_text),
    color=_text,
    shape=_keyword,
    yaw=_number,
)
_moves: Reader[tuple[Move, ...]] = _list_of(
    _record(Move, block=_text, position=_list_of(_bounded, 3), yaw=_bounded)
)
_world: Reader[World] = _record(
    World,
    block_size=_number,
    table=_record(Table, x=_interval, y=_interval, z=_number),
    blocks=_list_of(_block),
    gap=_number,
    stacking=_flag,
    speaker_yaw=_number,
    perspective=_keyword,
    max_stack=_whole_number,
    keep_out=_list_of(_record(Area, x=_interval, y=_interval)),
)
