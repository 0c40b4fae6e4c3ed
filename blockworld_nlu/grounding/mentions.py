"""The labeled mentions of one step, in plain numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blockworld_nlu.grounding.meanings import Property, Relation

Table = NDArray[np.float32]


@dataclass(frozen=True)
class Mention:
    """Blocks are indices into the world's list."""

    slot: int
    head: int
    # Its first and last tokens, with those of the mentions that it holds.
    tokens: tuple[int, int]
    # The likeliest, even if the words fit none.
    block: int
    fitting: tuple[int, ...]
    # False for one that only helps to describe another, as "B" in "the block on B".
    in_step: bool
    # Whether it has a name or a colour, and whether it only points back to another mention.
    named: bool
    points_back: bool
    # Whether it means two blocks, as in "between the red ones".
    is_pair: bool


class MentionReader:
    """Takes the fields of one command's Descriptions, by name."""

    def __init__(self, described: Mapping[str, NDArray[Any]]) -> None:
        self._heads = described["heads"][0].tolist()
        self._owned = described["owners"][0] > 0.5
        self._named = described["naming"][0].max(axis=1) > 0.5
        self._pairs = described["properties"][0, :, Property.PAIR] > 0
        relations = described["relations"][0].argmax(axis=2) * (described["live"][0] > 0.5)
        np.fill_diagonal(relations, Relation.NONE)
        self._relations: list[list[int]] = relations.tolist()

    def read(self, slots: list[int], source: int, fit: Table, belief: Table) -> list[Mention]:
        """The mentions `slots`, of which the first is the source's, and those that they hold."""
        held = dict.fromkeys(inner for slot in slots for inner in self._held_by(slot))
        mentions = []
        for slot in [*slots, *(inner for inner in held if inner not in slots)]:
            inside = [slot, *self._held_by(slot)]
            tokens = [*np.flatnonzero(self._owned[inside].any(axis=0)).tolist(), self._heads[slot]]
            fitting = np.flatnonzero(fit[slot] > 0.5).tolist()
            points_back = Relation.SAME in self._relations[slot]
            chances = belief[slot].copy()
            if slot == slots[0] or (points_back and source in fitting):
                chances[source] = np.inf
            elif len(fitting) > 1 and slot in slots:
                chances[source] = -1
            mentions.append(
                Mention(
                    slot=slot,
                    head=self._heads[slot],
                    tokens=(min(tokens), max(tokens)),
                    block=int(chances.argmax()),
                    fitting=tuple(fitting),
                    in_step=slot in slots,
                    named=bool(self._named[slot]),
                    points_back=points_back,
                    is_pair=bool(self._pairs[slot]),
                )
            )
        return mentions

    def _held_by(self, slot: int) -> list[int]:
        """A description holds only mentions that follow its head word."""
        held = [slot]
        for later in range(slot + 1, len(self._heads)):
            if any(self._relations[holder][later] > Relation.OTHER for holder in held):
                held.append(later)
        return held[1:]
