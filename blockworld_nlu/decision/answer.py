"""What the interpreter says of a command."""

from dataclasses import asdict, dataclass
from typing import Any

from blockworld_nlu.reasons import Code, Objection, Reason
from blockworld_nlu.world.state import Move


class Status(Code):
    OK = "ok"
    UNSURE = "unsure"
    REFUSED = "refused"


class Asks(Code):
    """The reply that an answer's message waits for."""

    NOTHING = ""
    YES_OR_NO = "yes_or_no"
    WHICH = "which"
    WHERE = "where"


@dataclass(frozen=True)
class Choice:
    """The mention that a question is about: where its head word begins, and the ids that fit."""

    offset: int
    blocks: tuple[str, ...]


class Role(Code):
    SOURCE = "source"
    REFERENCE = "reference"
    # It only helps to say which block another mention means, as B does in "the block on B".
    LANDMARK = "landmark"


@dataclass(frozen=True)
class Link:
    """The words `text`, which are `command[start:end]` for that `span`, mean the block `block`.

    `block` is an id, or None if the words fit no block. `step` counts the command's steps from 0.
    """

    text: str
    span: tuple[int, int]
    block: str | None
    role: Role
    step: int


@dataclass(frozen=True)
class LikelyPlace:
    """A place, in metres, that the step with that number may mean."""

    xy: tuple[float, float]
    probability: float
    step: int


@dataclass(frozen=True)
class Respelling:
    """The words `text`, at that `span`, were `read_as` others. A doubt is not `sure`."""

    text: str
    span: tuple[int, int]
    read_as: str
    sure: bool


@dataclass(frozen=True)
class Explanation:
    """The places' probabilities are the networks' own, before calibration."""

    places: tuple[LikelyPlace, ...] = ()
    respellings: tuple[Respelling, ...] = ()


@dataclass(frozen=True)
class Answer:
    """Only `moves` may be carried out, and it is empty unless the status is OK.

    Otherwise `proposal` holds the best reading, if there is one, even when it is impossible.
    An impossible one may come with the nearest `alternative`, which the message offers.
    `confidence` is the calibrated probability that the reading has the right blocks and cells.
    """

    status: Status
    reason: Reason
    message: str
    confidence: float = 0.0
    moves: tuple[Move, ...] = ()
    proposal: tuple[Move, ...] = ()
    links: tuple[Link, ...] = ()
    asks: Asks = Asks.NOTHING
    choice: Choice | None = None
    alternative: tuple[Move, ...] = ()
    elapsed_ms: float = 0.0
    # Only from an interpreter that `explains`.
    explanation: Explanation | None = None

    @classmethod
    def refusing(cls, objection: Objection) -> "Answer":
        return cls(Status.REFUSED, objection.reason, objection.message)

    @property
    def best_reading(self) -> tuple[Move, ...]:
        return self.moves or self.proposal

    @property
    def blocks(self) -> set[str]:
        """The ids of those that it mentions or would move."""
        moves = (*self.best_reading, *self.alternative)
        return {move.block for move in moves} | {link.block for link in self.links if link.block}

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return {
            "status": str(self.status),
            "reason": str(self.reason),
            "message": self.message,
            "confidence": round(self.confidence, 4),
            "moves": _move_dicts(self.moves),
            **({"proposal": _move_dicts(self.proposal)} if self.proposal else {}),
            **({"alternative": _move_dicts(self.alternative)} if self.alternative else {}),
            **({"asks": str(self.asks)} if self.asks else {}),
            **({"choices": sorted(self.choice.blocks)} if self.choice else {}),
            "links": [
                {**vars(link), "span": list(link.span), "role": str(link.role)}
                for link in self.links
            ],
            **(asdict(self.explanation) if self.explanation else {}),
            "elapsed_ms": round(self.elapsed_ms, 2),
        }


def _move_dicts(moves: tuple[Move, ...]) -> list[dict[str, Any]]:
    return [{"block": m.block, "position": list(m.position), "yaw": m.yaw} for m in moves]
