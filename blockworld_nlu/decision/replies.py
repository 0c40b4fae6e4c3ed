"""Stop, yes, no and undo. They are matched by word, so that they never depend on a network."""

import re
from enum import Enum, auto
from functools import lru_cache

from blockworld_nlu.text.tokens import tokenise

_STOP = frozenset("stop cancel halt abort freeze".split())
_YES = frozenset({"yes", "y", "yeah", "yep", "confirm", "do it", "yes do it", "go ahead", "sure"})
_NO = frozenset({"no", "n", "nope", "never mind"})
_UNDO = re.compile(
    r"(undo|revert|reverse)( (it|that|this|(the|that|your) (last )?(move|command|step)))?"
    r"|put (it|that|them|everything) back( again| where (it was|they were))?"
    r"|move (it|that|them) back( to)? where (it was|they were)"
)
_PADDING = frozenset("please robot hey now thanks . ,".split())
_BEFORE_STOP = frozenset("no oh ok okay wait just emergency can could you".split())
_CHARACTERS_READ = 200


class Reply(Enum):
    STOP = auto()
    YES = auto()
    NO = auto()
    UNDO = auto()


@lru_cache(maxsize=1)  # several parts of the node ask this of each text in turn
def as_reply(text: str) -> Reply | None:
    """Anything that begins with "stop" is a stop, while a "yes" must stand alone."""
    words = [t.word for t in tokenise(text[:_CHARACTERS_READ]) if t.word not in _PADDING]
    if next((word for word in words if word not in _BEFORE_STOP), "") in _STOP:
        return Reply.STOP
    phrase = " ".join(words) if len(text) <= _CHARACTERS_READ else ""
    if phrase in _YES:
        return Reply.YES
    if _UNDO.fullmatch(phrase.removeprefix("no ").removeprefix("oops ").removeprefix("actually ")):
        return Reply.UNDO
    return Reply.NO if phrase in _NO else None
