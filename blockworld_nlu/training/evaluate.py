"""The thesis's figures, from the answers that users get or from a baseline's guesses."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Position
from blockworld_nlu.world.view import View


@dataclass(frozen=True)
class Mark:
    """How right a block and a place are, whoever chose them. `distance` is in block lengths."""

    example: Example
    right_source: bool
    distance: float
    right_cell: bool

    @property
    def unasked(self) -> bool:
        return True  # only an interpreter can ask


def mark(example: Example, block: str | None, place: Position | None) -> Mark:
    """`block` is an id. No place counts as the table's centre."""
    assert example.source is not None and example.target is not None
    world, view = example.world, View(example.world)
    place = place or (*world.table.centre, world.resting_z)
    miss = view.from_world(place[:2]) - view.from_world(example.target[:2])
    rise = (place[2] - example.target[2]) / world.block_size
    return Mark(
        example,
        right_source=block == world.blocks[example.source].id,
        distance=math.dist(place, example.target) / world.block_size,
        right_cell=bool(max(*abs(miss), abs(rise)) < 0.5),
    )


@dataclass(frozen=True)
class Score(Mark):
    """The mark of an answer's best reading, whatever its status."""

    answer: Answer

    @classmethod
    def of(cls, example: Example, answer: Answer) -> "Score":
        # The first block moved, at its last position.
        block = next((move.block for move in answer.best_reading), None)
        places = {move.block: move.position for move in answer.best_reading}
        return cls(**vars(mark(example, block, places[block] if block else None)), answer=answer)

    @property
    def unasked(self) -> bool:
        return self.answer.status is Status.OK


@dataclass(frozen=True)
class Figures:
    """Shares are from 0 to 1. `right_unasked` is None when no command ran unasked."""

    commands: int
    source: float
    mean_distance: float
    median_distance: float
    right_cell: float
    block_and_cell: float
    unasked: float
    right_unasked: float | None

    @classmethod
    def of(cls, scores: Sequence[Mark]) -> "Figures":
        mean = statistics.fmean
        ran = [s.right_source and s.right_cell for s in scores if s.unasked]
        return cls(
            commands=len(scores),
            source=mean(s.right_source for s in scores),
            mean_distance=mean(s.distance for s in scores),
            median_distance=statistics.median(s.distance for s in scores),
            right_cell=mean(s.right_cell for s in scores),
            block_and_cell=mean(s.right_source and s.right_cell for s in scores),
            unasked=len(ran) / len(scores),
            right_unasked=mean(ran) if ran else None,
        )

    def summary(self) -> str:
        return (
            f"source {self.source:.1%}, distance {self.mean_distance:.3f}, "
            f"right cell {self.right_cell:.1%}"
        )


def score(interpreter: Interpreter, examples: Iterable[Example]) -> list[Score]:
    return [Score.of(e, interpreter.interpret(e.command, e.world, e.last_moved)) for e in examples]
