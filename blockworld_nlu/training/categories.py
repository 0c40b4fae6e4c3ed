"""The eight kinds of command in section 3.1 of the thesis.

The thesis sorts by counting words for blocks, directions and distances, and does not list those
words. So these lists are our own, and the categories' sizes differ a little from its.
"""

from enum import Enum
from functools import cache

from blockworld_nlu.grounding.matcher import ORDINARY_WORD_COUNT, Matcher
from blockworld_nlu.training.example import Example

_DIRECTIONS = frozenset(
    "left right above below under underneath beneath top bottom up down upward upwards downward "
    "downwards north south east west northeast northwest southeast southwest".split()
)
_UNITS = frozenset(
    "space spaces row rows column columns spot spots place places length lengths width widths "
    "square squares unit units empty open intervening blocks".split()
)


class Category(Enum):
    ONE_DIRECTION = "Source, reference, direction"
    TWO_DIRECTIONS = "Source, reference, two directions"
    MORE_DIRECTIONS = "Source, reference, more directions"
    NO_DIRECTION = "Source, reference, no direction"
    DISTANCE = "Source, reference, distance"
    REPEATED_BLOCK = "Block mentioned multiple times"
    MORE_REFERENCES = "More references"
    NO_REFERENCE = "No reference"


@cache
def _matcher() -> Matcher:
    """Knows no model's words, so that every model is scored on the same categories."""
    return Matcher(dict.fromkeys(_DIRECTIONS | _UNITS | {"block"}, ORDINARY_WORD_COUNT))


def categorise(example: Example) -> Category:
    tokens = _matcher().match(example.command, example.world)
    words = [token.word for token in tokens] + ["", ""]
    mentions, distances = [], 0
    for index, token in enumerate(tokens):
        unit = words[index + 2] if words[index + 1] == "block" else words[index + 1]
        if token.number is not None and (unit in _UNITS or not token.blocks):
            distances += 1
        elif token.blocks:
            mentions.append(token.blocks)
    if len(set(mentions)) < 2:
        return Category.NO_REFERENCE
    if len(set(mentions)) > 2:
        return Category.MORE_REFERENCES
    if len(mentions) > 2:
        return Category.REPEATED_BLOCK
    if distances:
        return Category.DISTANCE
    by_directions = (Category.NO_DIRECTION, Category.ONE_DIRECTION, Category.TWO_DIRECTIONS)
    directions = sum(word in _DIRECTIONS for word in words)
    return by_directions[directions] if directions < 3 else Category.MORE_DIRECTIONS
