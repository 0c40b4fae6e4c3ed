"""The labeled mentions of one step, in plain numbers."""

import math
from dataclasses import dataclass

from blockworld_nlu.grounding.meanings import Relation

# A row for each mention, and a column for each block.
Table = list[list[float]]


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
    """Of one command. `relations` has the likeliest Relation of each mention to each other.

    An outline is a mention's head word, its first and last tokens, and whether it is named and
    is a pair.
    """

    def __init__(self, outlines: list[list[int]], relations: list[list[int]]) -> None:
        self.heads, self._firsts, self._lasts, self._named, self._pairs = zip(
            *outlines, strict=True
        )
        self._relations = relations
        for slot, row in enumerate(relations):
            row[slot] = Relation.NONE

    def read(self, slots: list[int], source: int, fit: Table, belief: Table) -> list[Mention]:
        """The mentions `slots`, of which the first is the source's, and those that they hold."""
        held = {slot: self._held_by(slot) for slot in slots}
        held |= {inner: self._held_by(inner) for inners in held.values() for inner in inners}
        mentions = []
        for slot, inners in held.items():
            head = first = last = self.heads[slot]
            for inside in (slot, *inners):
                first, last = min(first, self._firsts[inside]), max(last, self._lasts[inside])
            fitting = [block for block, chance in enumerate(fit[slot]) if chance > 0.5]
            points_back = Relation.SAME in self._relations[slot]
            chances = belief[slot].copy()
            if slot == slots[0] or (points_back and source in fitting):
                chances[source] = math.inf
            elif len(fitting) > 1 and slot in slots:
                chances[source] = -1
            mentions.append(
                Mention(
                    slot=slot,
                    head=head,
                    tokens=(first, last),
                    block=chances.index(max(chances)),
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
        for later in range(slot + 1, len(self.heads)):
            if any(self._relations[holder][later] > Relation.OTHER for holder in held):
                held.append(later)
        return held[1:]
