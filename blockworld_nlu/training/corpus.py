"""The labelled corpus of Bisk, Yuret and Marcu (2016), read into the product's own frame."""

import gzip
import json
import math
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from blockworld_nlu.errors import DataError, WorldError
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Block, Table, World

SPLITS = ("train", "dev", "test")
LOGOS = (
    "Adidas, BMW, Burger King, Coca Cola, Esso, Heineken, HP, McDonalds, Mercedes Benz, Nvidia, "
    "Pepsi, Shell, SRI, Starbucks, Stella Artois, Target, Texaco, Toyota, Twitter, UPS"
).split(", ")
# The corpus keeps its blocks' centres within this distance of the origin, on each axis.
_CENTRE_LIMIT = 1.0


def corpus_file(folder: Path, split: str) -> Path:
    return folder / "bisk" / f"{split}set.json.gz"


def read_corpus(folder: Path, split: str) -> list[Example]:
    path = corpus_file(folder, split)
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            examples = [example for line in lines for example in _examples(json.loads(line))]
    except FileNotFoundError as error:
        raise DataError(
            f"{path} is missing: get it with `blockworld data download --data {folder}`"
        ) from error
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, WorldError) as error:
        raise DataError(f"{path} is damaged: {error!r}") from error
    if not examples:
        raise DataError(f"{path} holds no commands")
    return examples


def _examples(sequence: dict[str, Any]) -> Iterator[Example]:
    for note in sequence["notes"]:
        if note["type"] != "A0":  # the others describe many moves at once
            continue
        before, after = (_world(sequence, note[moment]) for moment in ("start", "finish"))
        shifts = [
            math.dist(old.position, new.position)
            for old, new in zip(before.blocks, after.blocks, strict=True)
        ]
        source = shifts.index(max(shifts))
        for command in note["notes"]:
            yield Example(command, before, source=source, target=after.blocks[source].position[:2])


def _world(sequence: dict[str, Any], step: int) -> World:
    size = sequence["side_length"]
    edges = (-_CENTRE_LIMIT - size / 2, _CENTRE_LIMIT + size / 2)
    blocks = tuple(
        Block(
            id=f"b{index}",
            position=(away, -right, size / 2),
            name=LOGOS[index] if sequence["decoration"] == "logo" else str(index + 1),
        )
        for index, (right, _, away) in enumerate(sequence["states"][step])
    )
    return World(size, Table(edges, edges), blocks, stacking=False)
