"""The stable codes that say why a command was not carried out."""

from dataclasses import dataclass
from enum import Enum


class Code(str, Enum):
    """An enum whose members print as their values, as StrEnum's do from Python 3.11."""

    def __str__(self) -> str:
        return str(self.value)


class Reason(Code):
    NONE = ""

    # The input
    EMPTY_COMMAND = "empty_command"
    TOO_LONG = "too_long"
    BAD_REQUEST = "bad_request"
    BAD_WORLD = "bad_world"

    # The wording
    NOT_A_MOVE = "not_a_move"
    NEGATED = "negated"
    INCOMPLETE = "incomplete"
    NOT_SUPPORTED = "not_supported"
    UNKNOWN_BLOCK = "unknown_block"
    AMBIGUOUS_BLOCK = "ambiguous_block"
    AMBIGUOUS_PLACE = "ambiguous_place"
    UNCERTAIN_WORD = "uncertain_word"
    LOW_CONFIDENCE = "low_confidence"

    # Physics
    COVERED = "covered"
    OCCUPIED = "occupied"
    UNSUPPORTED = "unsupported"
    OFF_TABLE = "off_table"
    KEEP_OUT = "keep_out"
    TOO_HIGH = "too_high"

    # The running node
    NO_WORLD = "no_world"
    STALE_WORLD = "stale_world"
    WORLD_CHANGED = "world_changed"
    NOT_IN_PLACE = "not_in_place"
    INACTIVE = "inactive"
    INHIBITED = "inhibited"
    DRY_RUN = "dry_run"
    NEEDS_CONFIRMATION = "needs_confirmation"
    NOTHING_TO_UNDO = "nothing_to_undo"
    CLOCK_JUMPED = "clock_jumped"
    ARM_BUSY = "arm_busy"
    NO_ARM = "no_arm"
    QUEUE_FULL = "queue_full"
    REPEATED = "repeated"
    NO_QUESTION = "no_question"
    DECLINED = "declined"
    STOPPED = "stopped"
    ARM_REJECTED = "arm_rejected"
    ARM_FAILED = "arm_failed"
    ARM_LOST = "arm_lost"
    ARM_TIMEOUT = "arm_timeout"
    EARLIER_MOVE_FAILED = "earlier_move_failed"


@dataclass(frozen=True)
class Objection:
    """A reason not to move, and a sentence that names the cause."""

    reason: Reason
    message: str
