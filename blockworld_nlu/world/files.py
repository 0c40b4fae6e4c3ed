"""World files, in YAML or JSON."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

from blockworld_nlu.errors import WorldError
from blockworld_nlu.records import (
    FileKind,
    Reader,
    flag,
    keyword,
    list_of,
    number,
    record,
    text,
    whole_number,
)
from blockworld_nlu.world.state import MAX_MAGNITUDE, Area, Block, Move, Table, World

T = TypeVar("T")


def load_world(path: str | Path) -> World:
    """Read a world file. Raises WorldError, with the file's name and the cause."""
    return WORLD_FILE.load(path)


def parse_world(data: object) -> World:
    """Build a world from the mapping that a world file or a batch line holds."""
    return _parse(_world, data, "world")


def parse_block(data: object) -> Block:
    return _parse(_block, data, "block")


def parse_moves(data: object) -> tuple[Move, ...]:
    """From their JSON form in an answer."""
    return _parse(_moves, data, "moves")


def as_plain(value: Any) -> Any:
    """A world, or a part of one, as a file holds it: mappings and lists, without the defaults."""
    if is_dataclass(value):
        given = [f.name for f in fields(value) if getattr(value, f.name) != f.default]
        return {name: as_plain(getattr(value, name)) for name in given}
    return [as_plain(item) for item in value] if isinstance(value, tuple) else value


def _parse(read: Reader[T], data: object, what: str) -> T:
    try:
        return read(data, what)
    except ValueError as error:
        raise WorldError(str(error)) from error


def _bounded(value: Any, where: str) -> float:
    if not abs(result := number(value, where)) <= MAX_MAGNITUDE:
        raise ValueError(f"{where} must be finite and within ±{MAX_MAGNITUDE:g}, not {result}")
    return result


_interval = list_of(number, 2)
_block: Reader[Block] = record(
    Block,
    id=text,
    position=list_of(number, 3),
    name=text,
    aliases=list_of(text),
    color=text,
    shape=keyword,
    yaw=number,
)
_moves: Reader[tuple[Move, ...]] = list_of(
    record(Move, block=text, position=list_of(_bounded, 3), yaw=_bounded)
)
_world: Reader[World] = record(
    World,
    block_size=number,
    table=record(Table, x=_interval, y=_interval, z=number),
    blocks=list_of(_block),
    gap=number,
    stacking=flag,
    speaker_yaw=number,
    perspective=keyword,
    max_stack=whole_number,
    keep_out=list_of(record(Area, x=_interval, y=_interval)),
)
WORLD_FILE = FileKind("world", _world, WorldError)
