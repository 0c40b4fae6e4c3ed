"""Why an arm did not make a move."""

from enum import Enum, auto


class Fault(Enum):
    """Each is the constant of the same name in `MoveBlock`'s result."""

    CANCELED = auto()
    BUSY = auto()
    INVALID_GOAL = auto()
    BLOCK_NOT_FOUND = auto()
    BLOCKED = auto()
    UNREACHABLE = auto()
    COLLISION = auto()
    NO_GRASP = auto()
    GRASP_FAILED = auto()
    BLOCK_DROPPED = auto()
    JOINT_STALLED = auto()
    NO_JOINT_STATES = auto()
    NO_WORLD = auto()
    HOLDING = auto()
    NO_CONTROLLER = auto()


class MoveError(Exception):
    """Its text is a sentence for a person."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault
