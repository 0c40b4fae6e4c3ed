"""From what a detector sees, picture by picture, to blocks that keep their ids."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from blockworld_nlu.world.physics import highest_under
from blockworld_nlu.world.state import Block, Position, World


class Detection(NamedTuple):
    """`label` is its class, or empty. `track` is the detector's own id for it, or empty."""

    label: str
    position: Position
    yaw: float
    track: str = ""


class _Known(NamedTuple):
    block: Block
    detection: Detection
    seen: float


class Sightings:
    """`table` gives all but the poses: a label that is an id in it takes that block's names.

    Any other label is the block's name. A block that is not seen is kept for `memory` seconds,
    and for as long as another lies over it.
    """

    def __init__(self, table: World, memory: float) -> None:
        self._table, self._memory = table, memory
        self._known: list[_Known] = []
        self._numbers = itertools.count(1)

    def update(self, detections: Sequence[Detection], seconds: float) -> World:
        """Raises WorldError."""
        ids = self._match(detections)
        seen = []
        for index, detection in enumerate(detections):
            label, position, yaw, _ = detection
            kind = self._table.find(label) or Block("any", position, name=label)
            block_id = ids.get(index) or f"block-{next(self._numbers)}"
            block = replace(kind, id=block_id, position=position, yaw=yaw)
            seen.append(_Known(block, detection, seconds))
        world = replace(self._table, blocks=tuple(known.block for known in seen))
        unseen = [known for known in self._known if known.block.id not in ids.values()]
        hidden = [known for known in unseen if self._is_still_there(known, world, seconds)]
        world = replace(world, blocks=tuple(known.block for known in seen + hidden))
        self._known = seen + hidden
        return world

    def _match(self, detections: Sequence[Detection]) -> dict[int, str]:
        """The id of each that was seen before, nearest pairs first."""
        pairs = sorted(
            (math.dist(new.position, known.block.position), index, known.block.id)
            for index, new in enumerate(detections)
            for known in self._known
            if self._may_be(new, known.detection)
        )
        ids: dict[int, str] = {}
        for _, index, block_id in pairs:
            if index not in ids and block_id not in ids.values():
                ids[index] = block_id
        return ids

    def _may_be(self, new: Detection, old: Detection) -> bool:
        if new.track and old.track:
            return new.track == old.track
        is_there = math.dist(new.position, old.position) < self._table.block_size / 2
        return new.label == old.label or (is_there and not (new.label and old.label))

    def _is_still_there(self, known: _Known, world: World, seconds: float) -> bool:
        block, half = known.block, world.block_size / 2
        if any(math.dist(other.position, block.position) < half for other in world.blocks):
            return False
        top = highest_under(world, block, block.position[:2], block.yaw)
        is_covered = top is not None and top.position[2] > block.position[2] + half
        return is_covered or seconds - known.seen <= self._memory
