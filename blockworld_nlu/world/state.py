"""The world: a table with blocks on it. Metres, radians, z up (REP-103)."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from blockworld_nlu.errors import WorldError

Position = tuple[float, float, float]
Interval = tuple[float, float]

SHAPES = ("cube", "prism")
PERSPECTIVES = ("speaker", "robot")
DEFAULT_GAP_IN_BLOCKS = 0.0936
MAX_BLOCKS = 500
MAX_NAME_CHARACTERS = 200
# Far beyond any real cell, and small enough that squared distances fit 32-bit floats.
MAX_MAGNITUDE = 1e6
MIN_BLOCK_SIZE = 1e-4


def _check_numbers(what: str, numbers: Iterable[float]) -> None:
    for number in numbers:
        if not abs(number) <= MAX_MAGNITUDE:
            raise WorldError(f"{what} must be finite and within ±{MAX_MAGNITUDE:g}, not {number}")


def _check_choice(what: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise WorldError(f"{what} must be {' or '.join(choices)}, not {value!r}")


def yaw_of_quaternion(w: float, x: float, y: float, z: float) -> float:
    # A cube may lie on any face. If its own x axis points up, its y axis gives the heading.
    if abs(2 * (x * z - w * y)) > math.sqrt(0.5):
        return math.atan2(2 * (w * z - x * y), w**2 - x**2 + y**2 - z**2)
    return math.atan2(2 * (w * z + x * y), w**2 + x**2 - y**2 - z**2)


@dataclass(frozen=True)
class Block:
    """A block. `position` is its centre; `id` is a handle that language never sees."""

    id: str
    position: Position
    name: str = ""
    aliases: tuple[str, ...] = ()
    color: str = ""
    shape: str = "cube"
    yaw: float = 0.0

    def __post_init__(self) -> None:
        if not self.id:
            raise WorldError("every block needs an id")
        try:
            _check_numbers("position and yaw", (*self.position, self.yaw))
            _check_choice("shape", self.shape, SHAPES)
            for name in (self.name, self.color, *self.aliases):
                if len(name) > MAX_NAME_CHARACTERS:
                    raise WorldError(f"a name has over {MAX_NAME_CHARACTERS} characters")
        except WorldError as error:
            raise WorldError(f"block {self.id!r}: {error}") from None

    @property
    def label(self) -> str:
        """What messages call the block."""
        if self.name.isdigit():
            return f"block {self.name}"
        noun = "block" if self.shape == "cube" else self.shape
        label = self.name or next(iter(self.aliases), "") or f"{self.color or 'unnamed'} {noun}"
        # Messages reach terminals and logs, where control characters would act.
        return label if label.isprintable() else repr(label)


@dataclass(frozen=True)
class Area:
    """A rectangle whose sides follow the axes."""

    x: Interval
    y: Interval

    def check(self, what: str) -> None:
        for axis, (low, high) in (("x", self.x), ("y", self.y)):
            _check_numbers(f"{what}.{axis}", (low, high))
            if low >= high:
                raise WorldError(f"{what}.{axis} must run from low to high, not [{low}, {high}]")

    @property
    def centre(self) -> tuple[float, float]:
        return sum(self.x) / 2, sum(self.y) / 2

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for x in self.x for y in self.y]


@dataclass(frozen=True)
class Table(Area):
    """The work area, and the height of its top."""

    z: float = 0.0


@dataclass(frozen=True)
class Move:
    """Take the block with the id `block`, and leave its centre at `position`, turned to `yaw`."""

    block: str
    position: Position
    yaw: float

    @classmethod
    def rounded(cls, block: str, position: Position, yaw: float) -> "Move":
        """To micrometres, which is all that the networks' 32 bits keep."""
        x, y, z = (round(coordinate, 6) + 0.0 for coordinate in position)
        return cls(block, (x, y, z), yaw)


@dataclass(frozen=True)
class World:
    """All that a command is read against. The fields are those of a world file."""

    block_size: float
    table: Table
    blocks: tuple[Block, ...]
    gap: float | None = None
    stacking: bool = True
    speaker_yaw: float = 0.0
    perspective: str = "speaker"
    max_stack: int | None = None
    keep_out: tuple[Area, ...] = ()

    def __post_init__(self) -> None:
        _check_numbers("block_size", [self.block_size])
        if self.block_size < MIN_BLOCK_SIZE:
            raise WorldError(
                f"block_size must be at least {MIN_BLOCK_SIZE} m, not {self.block_size}"
            )
        _check_numbers("gap", [self.gap or 0.0])
        if self.gap is not None and self.gap < 0:
            raise WorldError(f"gap must be 0 or more, not {self.gap}")
        if self.max_stack is not None and self.max_stack < 1:
            raise WorldError(f"max_stack must be 1 or more, not {self.max_stack}")
        _check_numbers("speaker_yaw", [self.speaker_yaw])
        _check_numbers("table.z", [self.table.z])
        _check_choice("perspective", self.perspective, PERSPECTIVES)
        self.table.check("table")
        for area in self.keep_out:
            area.check("keep_out")
        if len(self.blocks) > MAX_BLOCKS:
            raise WorldError(f"{len(self.blocks)} blocks are past the limit of {MAX_BLOCKS}")
        ids = [block.id for block in self.blocks]
        if len(set(ids)) < len(ids):
            repeated = next(block_id for block_id in ids if ids.count(block_id) > 1)
            raise WorldError(f"{ids.count(repeated)} blocks have the id {repeated!r}")
        self._check_units()

    def _check_units(self) -> None:
        width = min(high - low for low, high in (self.table.x, self.table.y))
        if self.block_size > width:
            raise WorldError(
                f"block_size {self.block_size:g} is wider than the table ({width:g}): "
                "are both in metres?"
            )
        reach = 2 * math.dist(self.table.corners[0], self.table.corners[-1])
        if self.blocks and all(
            math.dist(block.position[:2], self.table.centre) > reach for block in self.blocks
        ):
            raise WorldError("every block is far from the table: are the positions in metres?")
        heights = (abs(block.position[2] - self.resting_z) for block in self.blocks)
        # One alone may be in the gripper.
        if len(self.blocks) > 1 and all(height > 2 * self.block_size for height in heights):
            raise WorldError(
                f"every block is far above or below the table's top (z {self.table.z:g}): "
                "is table.z right, and are the positions and block_size all in metres?"
            )

    @property
    def step(self) -> float:
        """The distance between the centres of neighbours, in metres."""
        gap = DEFAULT_GAP_IN_BLOCKS * self.block_size if self.gap is None else self.gap
        return self.block_size + gap

    @property
    def resting_z(self) -> float:
        """The z of a block that rests on the table."""
        return self.table.z + self.block_size / 2

    def z_on(self, support: Block | None) -> float:
        """The z of a block that rests on `support`, or with None on the table."""
        return support.position[2] + self.block_size if support else self.resting_z

    def find(self, block_id: str) -> Block | None:
        return next((block for block in self.blocks if block.id == block_id), None)

    def get(self, block_id: str) -> Block:
        """Like `find`, for a block that is known to be there."""
        block = self.find(block_id)
        assert block is not None, block_id
        return block

    def displaced(self, places: Mapping[str, Position], in_blocks: float) -> str | None:
        """The first id among `places` whose block is gone, or further than that from its place."""
        for block_id, place in places.items():
            block = self.find(block_id)
            if block is None or math.dist(block.position, place) > in_blocks * self.block_size:
                return block_id
        return None

    def sorted(self, key: Callable[[Block], Any]) -> "World":
        """With its blocks in another order, which needs no checking."""
        world = object.__new__(World)
        vars(world).update(vars(self), blocks=tuple(sorted(self.blocks, key=key)))
        return world

    def after(self, move: Move) -> "World":
        """The world once the move is made."""
        blocks = tuple(
            replace(block, position=move.position, yaw=move.yaw)
            if block.id == move.block
            else block
            for block in self.blocks
        )
        return replace(self, blocks=blocks)
