"""A command and its world, as the thesis's systems see them (3.2)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from blockworld_nlu.errors import WorldError
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Position, World
from blockworld_nlu.world.view import Floats, View

SLOTS = 20
Words = tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    """`places` is [SLOTS, 2], in the steps of a `View`. Slots past `blocks` hold zeros.

    A slot is a block's place in the world's list, and stands for its digit or its logo.
    `source` and `target` are labels. `flagged` is the source that another network has chosen.
    """

    words: Words
    logos: bool
    blocks: int
    places: Floats
    reach: Floats
    source: int | None = None
    target: Floats | None = None
    flagged: int | None = None

    @classmethod
    def of(cls, words: Words, world: World) -> "Problem":
        count = len(world.blocks)
        if not 1 <= count <= SLOTS:
            raise WorldError(f"the thesis's systems take 1 to {SLOTS} blocks, not {count}")
        view, places = View(world), np.zeros((SLOTS, 2))
        places[:count] = view.places
        return cls(words, not world.blocks[0].name.isdigit(), count, places, view.reach)

    @classmethod
    def labelled(cls, words: Words, example: Example) -> "Problem":
        assert example.target is not None
        target = View(example.world).from_world(example.target[:2])
        return replace(cls.of(words, example.world), source=example.source, target=target)


@dataclass(frozen=True)
class Guess:
    """A slot, and a point of the view."""

    source: int
    place: Floats

    def in_world(self, world: World) -> tuple[str | None, Position]:
        """The block's id, or None for an empty slot, and its new position in metres."""
        block = world.blocks[self.source].id if self.source < len(world.blocks) else None
        return block, (*View(world).to_world(self.place), world.resting_z)


System = Callable[[Sequence[Problem]], list[Guess]]
