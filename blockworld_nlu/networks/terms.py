"""What the networks and the code that reads their results agree on. It needs no torch."""

from enum import IntEnum

MAX_MENTIONS = MAX_QUANTITIES = 32
# The location network takes a source and four references, so smaller worlds are padded.
ANCHORS = 5
# What a place is measured from is numbered: the table, the source, and then the references.
TABLE, SOURCE = 0, 1
# The pass that labels a command's mentions, by how deep they lean on each other.
LABEL_PASSES = ("labels", "related_labels", "chained_labels")
# Candidates nearer than this, in steps, are one place.
SAME_PLACE = 0.25


class Intent(IntEnum):
    """What a text asks for. Only MOVE can be carried out unasked."""

    MOVE = 0
    NOT_A_MOVE = 1
    NEGATED = 2
    INCOMPLETE = 3
    NOT_SUPPORTED = 4
    UP_OR_AWAY = 5


class Manner(IntEnum):
    """Each may hold of a step or not."""

    ONTO = 0  # it may land on whatever stands at the place
    ANY_SIDE = 1  # "next to B"
    SWAP = 2  # with its reference
