"""The latest commands, anyone's, with their outcomes."""

import time
from dataclasses import dataclass
from itertools import count
from typing import Any

from blockworld_nlu.console.board import Board
from blockworld_nlu.decision.answer import Asks
from blockworld_nlu.decision.replies import as_reply
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.reasons import Reason
from blockworld_nlu.world.state import World

MAX_ENTRIES = 200
_CHARACTERS_KEPT = 2001
# Such a command never reaches the conversation, so "it" and any question stay as they were.
_UNHEARD = (Reason.REPEATED, Reason.QUEUE_FULL, Reason.TOO_LONG, Reason.EMPTY_COMMAND)


@dataclass(frozen=True)
class Occasion:
    """All that a command was read against."""

    command: str
    world: World
    last_moved: str | None


class Logbook:
    """`question` is the number of the entry that waits for a reply, if the last one heard does."""

    def __init__(self, board: Board) -> None:
        self.last_moved: str | None = None
        self.question: int | None = None
        self._board = board
        self._numbers = count(1)
        self._entries: dict[int, dict[str, Any]] = {}
        self._occasions: dict[int, Occasion] = {}
        self._post()

    def begin(self, command: str) -> int:
        """Returns the entry's number."""
        number = next(self._numbers)
        for kept in (self._entries, self._occasions):
            kept.pop(number - MAX_ENTRIES, None)
        command = command[:_CHARACTERS_KEPT]
        self._entries[number] = {"number": number, "command": command, "time": time.time()}
        return number

    def report(self, number: int, status: dict[str, Any], world: World | None) -> None:
        """`status` has the fields of a CommandStatus. `world` is the present one, if known."""
        if (entry := self._entries.get(number)) is None:
            return
        # The first news of its moves comes before any of them is made.
        is_read = status["state"] != "received" and entry.get("state") in (None, "received")
        if is_read and status["reason"] not in _UNHEARD:
            if world and not self._is_reply(entry["command"]):
                self._occasions[number] = Occasion(entry["command"], world, self.last_moved)
            self.question = number if status["asks"] else None
        if status["is_final"] and status["reason"] not in _UNHEARD:
            made = status["moves"][: status["moves_made"]]
            self.last_moved = made[-1]["block"] if made else None
        self._entries[number] = entry | status | {"teachable": number in self._occasions}
        self._post()

    def forget(self, last_moved: str | None = None) -> None:
        """The conversation has begun anew."""
        self.last_moved, self.question = last_moved, None
        self._post()

    def occasion(self, number: int) -> Occasion:
        if number not in self._occasions:
            raise BlockworldError("The table of that command is no longer known.")
        return self._occasions[number]

    def _is_reply(self, text: str) -> bool:
        """Its words then mean nothing alone, and would teach nonsense."""
        asks = self._entries.get(self.question or 0, {}).get("asks")
        return asks in (Asks.WHICH, Asks.WHERE) or as_reply(text) is not None

    def _post(self) -> None:
        self._board.post(history=list(self._entries.values()), question=self.question)
