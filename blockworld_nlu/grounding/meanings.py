"""What a description of a block can say. Geometry defines these; the networks learn their words."""

from enum import IntEnum, auto


class _FromZero(IntEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count


class Property(_FromZero):
    """Of a block by itself. A description may ask for several."""

    STACK = auto()  # a stack is labelled with its top block
    CUBE = auto()
    PRISM = auto()
    TOP = auto()
    BOTTOM = auto()
    STACKED = auto()
    SINGLE = auto()
    CORNER = auto()
    EDGE = auto()
    LAST_MOVED = auto()
    NOT_LAST_MOVED = auto()
    PAIR = auto()  # true of any block: the mention means two, as in "between the red ones"


class Relation(_FromZero):
    """Of a block to that of another mention. From NEXT_TO on, a clearly better fit wins."""

    NONE = auto()
    SAME = auto()
    OTHER = auto()
    ON = auto()
    UNDER = auto()
    IN_STACK = auto()
    IN_ROW = auto()
    IN_COLUMN = auto()
    NEXT_TO = auto()
    NEAREST = auto()
    FARTHEST = auto()
    BETWEEN = auto()
    LEFT = auto()
    RIGHT = auto()
    SOUTH = auto()
    NORTH = auto()


class Extreme(_FromZero):
    """The order in which a description counts the blocks that fit the rest of it."""

    NONE = auto()
    MIDDLE = auto()  # of those blocks, where CENTRE is the table's
    LEFT = auto()
    RIGHT = auto()
    SOUTH = auto()
    NORTH = auto()
    SOUTH_LEFT = auto()
    SOUTH_RIGHT = auto()
    NORTH_LEFT = auto()
    NORTH_RIGHT = auto()
    CENTRE = auto()
    CORNER = auto()
    EDGE = auto()
    HIGH = auto()
    LOW = auto()
    TALL = auto()
    SHORT = auto()


class Belonging(_FromZero):
    """Which mention a token is part of, by where that mention's head word is."""

    NONE = auto()
    HERE_OR_NEXT = auto()
    PREVIOUS = auto()


# "The fifth from the left" is the last that can be said.
ORDINALS = 5
