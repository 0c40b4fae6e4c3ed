"""The labelled, blank and 3D sets of Bisk, Yuret and Marcu (2016) and Bisk et al. (2018)."""

import gzip
import json
import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Block, Table, World

LOGOS = (
    "Adidas, BMW, Burger King, Coca Cola, Esso, Heineken, HP, McDonalds, Mercedes Benz, Nvidia, "
    "Pepsi, Shell, SRI, Starbucks, Stella Artois, Target, Texaco, Toyota, Twitter, UPS"
).split(", ")
# The sets keep their blocks' centres within this distance of the origin, on each axis.
_CENTRE_LIMIT = 1.0
_NO_TURN = math.radians(5)


@dataclass(frozen=True)
class BiskSet:
    """`gap` and `stacking` are its worlds' settings, and `noise` is that of its examples."""

    suffix: str
    stacking: bool
    gap: float | None
    noise: float

    def files(self, split: str) -> list[str]:
        return [f"bisk/{split}set{self.suffix}.json.gz"]

    def read(self, folder: Path, split: str) -> list[Example]:
        with gzip.open(folder / self.files(split)[0], "rt", encoding="utf-8") as lines:
            return [example for line in lines for example in self._examples(json.loads(line))]

    def _examples(self, sequence: dict[str, Any]) -> Iterator[Example]:
        for note in sequence["notes"]:
            if note["type"] != "A0":  # the others describe many moves at once
                continue
            before, after = (self._world(sequence, note[moment]) for moment in ("start", "finish"))
            old, new = max(
                zip(before.blocks, after.blocks, strict=True),
                key=lambda pair: math.dist(pair[0].position, pair[1].position),
            )
            # People seldom word a turn exactly, so only its absence is a label.
            turn = 0.0 if abs(math.remainder(new.yaw - old.yaw, math.tau)) < _NO_TURN else None
            source = before.blocks.index(old)
            for command in note["notes"]:
                yield Example(
                    command, before, source=source, target=new.position, turn=turn, noise=self.noise
                )

    def _world(self, sequence: dict[str, Any], step: int) -> World:
        size, states = sequence["side_length"], sequence["states"]
        edges = (-_CENTRE_LIMIT - size / 2, _CENTRE_LIMIT + size / 2)
        # The height of the table differs by sequence. Most blocks begin on it.
        table = statistics.median_low(up for _, up, _ in states[0]) - size / 2
        names = {"logo": LOGOS, "blank": [""] * len(states[step])}.get(sequence["decoration"])
        blocks = tuple(
            Block(
                id=f"b{index}",
                position=(away, -right, up),
                name=names[index] if names else str(index + 1),
                yaw=_yaw(sequence["rotations"][step][index]) if "rotations" in sequence else 0.0,
            )
            for index, (right, up, away) in enumerate(states[step])
        )
        return World(size, Table(edges, edges, table), blocks, self.gap, self.stacking)


def _yaw(quaternion: list[float]) -> float:
    # Right, up and away are left-handed, so a positive turn there is clockwise.
    return math.remainder(-2 * math.atan2(quaternion[1], quaternion[3]), math.tau)
