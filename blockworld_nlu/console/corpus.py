"""A corpus to browse, by command number or from the worst error down."""

import asyncio
from collections.abc import Mapping, Sequence

from blockworld_nlu.console.cell import Action, Json, field
from blockworld_nlu.console.sandbox import Sandbox
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.errors import BlockworldError, DataError
from blockworld_nlu.training.evaluate import Score, score
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.files import as_plain
from blockworld_nlu.world.state import Move

_PROGRESS_EVERY = 50


class CorpusSandbox(Sandbox):
    """Commands count from 1, among those whose true move is known."""

    def __init__(self, interpreter: Interpreter, examples: Sequence[Example], title: str) -> None:
        self._examples = [e for e in examples if e.source is not None and e.target is not None]
        if not self._examples:
            raise DataError(f"{title} has no command with a known move")
        super().__init__(interpreter, self._examples[0].world, file=None)
        self._corpus = title
        self._errors: list[tuple[float, bool]] = []
        self._worst_first: list[int] = []
        self._ranking = asyncio.Lock()
        self._turn_to(0)

    def actions(self) -> Mapping[str, Action]:
        return {**super().actions(), "example": self._example}

    async def _example(self, body: Json) -> None:
        """The command with that `number`, or with `worst` true, that rank among the errors."""
        number = field(body, "number", int)
        if not 1 <= number <= len(self._examples):
            raise BlockworldError(f"Give a number from 1 to {len(self._examples)}.")
        if body.get("worst"):
            await self._rank()
        self._turn_to(self._worst_first[number - 1] if body.get("worst") else number - 1)

    async def _rank(self) -> None:
        async with self._ranking:
            for example in self._examples[len(self._errors) :]:
                result = self._score(example)
                self._errors.append((result.distance, not result.right_source))
                if len(self._errors) % _PROGRESS_EVERY == 0:
                    self.board.post(ranked=len(self._errors))
                await asyncio.sleep(0)  # the page stays alive meanwhile
            indices = range(len(self._errors))
            self._worst_first = sorted(indices, key=self._errors.__getitem__, reverse=True)

    def _score(self, example: Example) -> Score:
        return score(self.interpreter, [example])[0]

    def _turn_to(self, index: int) -> None:
        example = self._examples[index]
        assert example.source is not None and example.target is not None
        result, block = self._score(example), example.world.blocks[example.source]
        self.begin(example.world, self._corpus, example.last_moved)
        self.board.post(
            example={
                "number": index + 1,
                "count": len(self._examples),
                "rank": self._worst_first.index(index) + 1 if self._worst_first else None,
                "title": self._corpus,
                "command": example.command,
                "truth": as_plain(Move(block.id, example.target, block.yaw + (example.turn or 0))),
                "right_block": result.right_source,
                "right_cell": result.right_cell,
                "distance": result.distance,
            }
        )
