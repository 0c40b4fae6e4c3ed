"""Reading YAML or JSON that people write into dataclasses, with errors that say where."""

import difflib
import json
import os
import reprlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from blockworld_nlu.errors import BlockworldError

MAX_FILE_BYTES = 1_000_000

T = TypeVar("T")
# Takes a raw value and the path that leads to it, for messages. Raises ValueError.
Reader = Callable[[Any, str], T]


@dataclass(frozen=True)
class FileKind(Generic[T]):
    """Its methods raise `failure`, with the file's name and the cause."""

    name: str
    read: Reader[T]
    failure: type[BlockworldError]

    def load(self, path: str | Path) -> T:
        return self.parse(self.content_of(path), path)

    def content_of(self, path: str | Path) -> bytes:
        """A file past the limit is cut just after it."""
        try:
            with open(os.path.expanduser(path), "rb") as file:
                return file.read(MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise self.failure(f"{self.name} file {path}: {cause}") from error

    def parse(self, content: bytes, path: str | Path) -> T:
        try:
            if len(content) > MAX_FILE_BYTES:
                raise ValueError(f"it is past the limit of {MAX_FILE_BYTES:,} bytes")
            data = parse_json(content) if is_json(path) else yaml.load(content, _TextLoader)
            return self.read(data, self.name)
        except (BlockworldError, yaml.YAMLError, ValueError, RecursionError) as error:
            raise self.failure(f"{self.name} file {path}: {error}") from error


def is_json(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".json"


def parse_json(text: str | bytes) -> Any:
    """Like json.loads, but a repeated key is a ValueError, where json would keep the last."""
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        key, count = Counter(key for key, _ in pairs).most_common(1)[0]
        raise ValueError(f"the key {key!r} is given {count} times")
    return mapping


class _TextLoader(yaml.SafeLoader):
    """Leaves scalars as text, since YAML's own guesses turn `name: no` into False."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [entry for entry in resolvers if entry[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _without_repeats([(key.value, None) for key, _ in node.value if key.id == "scalar"])
        return super().construct_mapping(node, deep)


def _wrong(value: object, where: str, expected: str) -> ValueError:
    return ValueError(f"{where} must be {expected}, not {reprlib.repr(value)}")


def number(value: Any, where: str) -> float:
    try:
        if not isinstance(value, bool):
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise _wrong(value, where, "a number")


def whole_number(value: Any, where: str) -> int:
    result = number(value, where)
    if not result.is_integer():
        raise _wrong(value, where, "a whole number")
    return int(result)


def text(value: Any, where: str) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise _wrong(value, where, "text")
    return str(value).strip()


def keyword(value: Any, where: str) -> str:
    return text(value, where).lower()


def flag(value: Any, where: str) -> bool:
    word = str(value).lower() if isinstance(value, str | bool) else ""
    if word not in yaml.SafeLoader.bool_values:
        raise _wrong(value, where, "true or false")
    return yaml.SafeLoader.bool_values[word]


def list_of(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    def read_list(value: Any, where: str) -> tuple[T, ...]:
        if not isinstance(value, (list, tuple)) or length not in (None, len(value)):
            raise _wrong(value, where, f"a list of {length} numbers" if length else "a list")
        return tuple([read(item, f"{where}[{index}]") for index, item in enumerate(value)])

    return read_list


def record(kind: Any, /, **readers: Reader[Any]) -> Reader[Any]:
    required = [
        f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING
    ]

    def read_record(value: Any, where: str) -> Any:
        if not isinstance(value, (dict, Mapping)):
            raise _wrong(value, where, f"a mapping with {', '.join(required)}")
        for key in value:
            if key not in readers:
                close = difflib.get_close_matches(str(key).lower(), readers, n=1)
                hint = f"did you mean {close[0]!r}?" if close else f"use {', '.join(readers)}"
                raise ValueError(f"{where} has the unknown key {reprlib.repr(key)}: {hint}")
        given = {key: item for key, item in value.items() if item is not None}
        for key in required:
            if key not in given:
                raise ValueError(f"{where} lacks {key!r}")
        return kind(**{key: readers[key](item, f"{where}.{key}") for key, item in given.items()})

    return read_record
