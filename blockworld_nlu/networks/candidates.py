"""The places that the location network chooses among.

An *option* is a way to fix one coordinate: so many steps from a mentioned block, a stated
quantity from it, an edge of the table, halfway between two blocks. A candidate place takes its
`right` from one option and its `away` from another, so "the row of A and the column of B" is
exact wherever A and B stand. Impossible places stay in: physics refuses them later, where a mask
would make the network dodge to a free cell.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

import numpy as np
import torch

from blockworld_nlu.networks.inputs import integers, reals
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.view import Floats, View

MAX_ANCHORS = 8
MAX_QUANTITIES = 8
MAX_PAIRED_ANCHORS = 4
MAX_STEPS = 6
MAX_STEPS_FROM_EDGE = 2
# Anchors are numbered from 1, the source first.
TABLE, SOURCE = 0, 1


class Kind(IntEnum):
    """Of an option. A kind with a sign or a distance takes as many numbers as it needs."""

    PADDING = 0
    CENTRE = 1
    MIDPOINT = 2
    MIRRORED = 3
    NEXT_IN_LINE = 4
    QUANTITY = 5
    ONE_MORE = QUANTITY + 2  # "with two spaces between them"
    ONE_LESS = ONE_MORE + 2  # "left of B, then three to the right"
    QUANTITY_FROM_EDGE = ONE_LESS + 2
    STEPS_FROM_EDGE = QUANTITY_FROM_EDGE + 2
    NO_STEPS = STEPS_FROM_EDGE + 2 * (MAX_STEPS_FROM_EDGE + 1) + MAX_STEPS


KINDS = Kind.NO_STEPS + MAX_STEPS + 1


class Layout(NamedTuple):
    """A command's options, and the geometry around them. Points are those of a View."""

    token_anchors: torch.Tensor  # [tokens] the anchor that a token names; TABLE for none
    anchor_places: torch.Tensor  # [anchors, 2]
    anchor_present: torch.Tensor  # [anchors]
    block_places: torch.Tensor  # [blocks, 2] all but the source
    block_present: torch.Tensor  # [blocks]
    reach: torch.Tensor  # [2]
    coordinates: torch.Tensor  # [options, 2] what each option gives, on either axis
    # [options, 4] its kind, its anchor, its second anchor and its quantity's token
    recipes: torch.Tensor


class Candidates:
    """The options of one command, once its source is known."""

    def __init__(
        self, tokens: Sequence[Token], links: Sequence[int], source: int, view: View
    ) -> None:
        mentioned = list(dict.fromkeys([source, *(block for block in links if block >= 0)]))
        quantities = [index for index, token in enumerate(tokens) if token.number is not None]
        self.complete = len(mentioned) <= MAX_ANCHORS and len(quantities) <= MAX_QUANTITIES
        self._blocks = mentioned[:MAX_ANCHORS]
        self._places = np.vstack([np.zeros(2), view.places[self._blocks]])
        self._view = view
        anchors = {block: anchor for anchor, block in enumerate(self._blocks, start=SOURCE)}
        self._token_anchors = [anchors.get(block, TABLE) for block in links]
        self._end = len(tokens)

        options = [*self._steps(), *self._pairs()]
        for index in quantities[:MAX_QUANTITIES]:
            options += self._quantity(tokens[index], index)
        self._recipes = [recipe for recipe, _, _ in options]
        self.coordinates: Floats = np.array([base for _, base, _ in options]) + np.array(
            [[offset] for _, _, offset in options]
        )

        others = np.delete(view.places, source, axis=0)
        self.layout = Layout(
            token_anchors=integers(self._token_anchors),
            anchor_places=reals(self._places),
            anchor_present=torch.ones(len(self._places)),
            # Sorted, so that not even rounding depends on the order of the list.
            block_places=reals(others[np.lexsort(others.T)]),
            block_present=torch.ones(len(others)),
            reach=reals(view.reach),
            coordinates=reals(self.coordinates),
            recipes=integers(self._recipes),
        )

    def block_under(self, right: int, away: int) -> int | None:
        """The block that two options point at squarely, which is how "on B" is said."""
        kind, anchor, _, _ = self._recipes[right]
        on_block = right == away and kind == Kind.NO_STEPS and anchor != SOURCE
        return self._blocks[anchor - SOURCE] if on_block else None

    def quantities_used(self, right: int, away: int) -> set[int]:
        """The tokens whose quantities lead to the place of these two options."""
        place = (self.coordinates[right, 0], self.coordinates[away, 1])
        agreeing = np.isclose(self.coordinates, place, rtol=0, atol=1e-6).any(axis=1)
        return {self._recipes[option][3] for option in np.flatnonzero(agreeing)}

    def _steps(self) -> Iterator["_Option"]:
        yield (Kind.CENTRE, TABLE, TABLE, self._end), self._places[TABLE], 0.0
        for side, sign in enumerate((-1, 1)):
            for steps in range(MAX_STEPS_FROM_EDGE + 1):
                kind = Kind.STEPS_FROM_EDGE + 2 * steps + side
                yield (kind, TABLE, TABLE, self._end), sign * self._view.reach, -sign * steps
        for anchor, place in enumerate(self._places[SOURCE:], start=SOURCE):
            for steps in range(-MAX_STEPS, MAX_STEPS + 1):
                yield (Kind.NO_STEPS + steps, anchor, TABLE, self._end), place, steps

    def _pairs(self) -> Iterator["_Option"]:
        references = range(SOURCE + 1, len(self._places))[:MAX_PAIRED_ANCHORS]
        for first, second in permutations(references, 2):
            place, apart = self._places[first], self._places[first] - self._places[second]
            if first < second:
                yield (Kind.MIDPOINT, first, second, self._end), place - apart / 2, 0.0
            yield (Kind.MIRRORED, first, second, self._end), place + apart, 0.0
            heading = np.round(apart / max(*np.abs(apart), 1.0))
            yield (Kind.NEXT_IN_LINE, first, second, self._end), place + heading, 0.0

    def _quantity(self, token: Token, index: int) -> Iterator["_Option"]:
        assert token.number is not None
        for side, sign in enumerate((-1, 1)):
            if token.unit is not None:
                steps = sign * token.number * token.unit / self._view.world.step
                yield (Kind.QUANTITY + side, SOURCE, TABLE, index), self._places[SOURCE], steps
                continue
            steps = sign * token.number
            edge = sign * self._view.reach
            yield (Kind.QUANTITY_FROM_EDGE + side, TABLE, TABLE, index), edge, -steps
            for anchor, place in enumerate(self._places[SOURCE:], start=SOURCE):
                # One number cannot be both a block's only mention and a distance from it.
                if self._token_anchors[index] != anchor or self._token_anchors.count(anchor) > 1:
                    yield (Kind.QUANTITY + side, anchor, TABLE, index), place, steps
                    if anchor != SOURCE:
                        yield (Kind.ONE_MORE + side, anchor, TABLE, index), place, steps + sign
                        yield (Kind.ONE_LESS + side, anchor, TABLE, index), place, steps - sign


# A recipe, the point that it starts from, and its offset in steps.
_Option = tuple[tuple[int, int, int, int], Floats, float]
