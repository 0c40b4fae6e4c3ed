"""Commands that teaching never saw, to compare a model before and after, and to guard the arm."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.text.tokens import tokenise
from blockworld_nlu.training.cases import TOLERANCE_IN_BLOCKS, Verdict
from blockworld_nlu.training.curriculum import name_words
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.simulator.calling import Caller
from blockworld_nlu.training.simulator.commands import Simulator
from blockworld_nlu.training.simulator.markup import read_markup
from blockworld_nlu.training.simulator.scenes import made_up_word
from blockworld_nlu.training.simulator.writer import Writer
from blockworld_nlu.training.teaching.demonstrations import Demonstration
from blockworld_nlu.training.teaching.meaning import Meaning, Setting, setting_of
from blockworld_nlu.training.teaching.reenactment import SHOW_SIGNS, reenact, writer_for
from blockworld_nlu.training.teaching.syllabus import Syllabus
from blockworld_nlu.world.physics import check_moves, highest_under
from blockworld_nlu.world.state import Move

# At finding a random table on which a meaning's moves are possible.
_TRIES = 20
# Most simulated moves are impossible on their tables, or describe no block of them.
_DRAWS = 3


@dataclass(frozen=True)
class Trial:
    """`accepts` says whether moves are the right ones. None means that nothing may move."""

    example: Example
    accepts: Callable[[Sequence[Move]], object] | None

    def answer(self, interpreter: Interpreter) -> Answer:
        example = self.example
        command = example.command.translate(SHOW_SIGNS)
        return interpreter.interpret(command, example.world, example.last_moved)

    def verdict(self, answer: Answer) -> Verdict:
        if not answer.moves:
            return Verdict.HELD if self.accepts else Verdict.RIGHT
        return Verdict.RIGHT if self.accepts and self.accepts(answer.moves) else Verdict.WRONG_MOVE


def own_trials(syllabus: Syllabus, shown: Sequence[Demonstration]) -> list[Trial]:
    """Each of the examples, taught or not."""
    exact = {
        use.shown.line: partial(meaning.snap, setting_of(use), within=TOLERANCE_IN_BLOCKS)
        for meaning, uses in syllabus.taught.items()
        for use, _ in uses
    }
    return [
        Trial(Example(s.command, s.world, last_moved=s.last_moved), exact.get(s.line, s.ends_like))
        for s in shown
    ]


class Examiner:
    """Makes up `count` trials of each kind. `old` is the model before it is taught."""

    def __init__(
        self, rng: random.Random, old: Interpreter, syllabus: Syllabus, count: int
    ) -> None:
        self._rng, self._old, self._count = rng, old, count
        self._syllabus, self._meanings = syllabus, list(syllabus.taught)
        self._names = name_words(old.model.vocabulary.counts)
        self._simulator = Simulator(rng, self._names, corpus=())

    def taught(self) -> list[Trial]:
        """The taught wordings, of other blocks on other tables."""
        made = (self._possible(meaning) for meaning in islice(cycle(self._meanings), self._count))
        return [trial for trial in made if trial]

    def ordinary(self) -> list[Trial]:
        """Other commands, which must move the arm as they did."""
        trials = []
        for example in self._untaught(self._simulator.move, _DRAWS * self._count):
            if moves := Trial(example, None).answer(self._old).moves:
                before = Demonstration(0, example.command, example.world, None, moves)
                trials.append(Trial(example, before.ends_like))
        return trials

    def holds(self) -> list[Trial]:
        """Texts that must not move the arm, and did not. Half are around a taught wording."""
        examples = list(self._untaught(self._simulator.hold, self._count))
        for meaning in islice(cycle(self._meanings), self._count // 2):
            writer = writer_for(self._rng, meaning, self._names)
            examples.insert(0, self._simulator.hold_of(writer, reenact(writer, meaning)[0].text))
        trials = (Trial(example, None) for example in examples[: self._count])
        return [trial for trial in trials if not trial.answer(self._old).moves]

    def _untaught(self, make: Callable[[], Example], draws: int) -> Iterator[Example]:
        for example in (make() for _ in range(draws)):
            if not self._syllabus.covers({token.word for token in tokenise(example.command)}):
                yield example

    def _possible(self, meaning: Meaning) -> Trial | None:
        for _ in range(_TRIES):
            writer = self._plain_writer(meaning)
            script, setting = reenact(writer, meaning)
            if meaning.actions[0].swap or not check_moves(writer.world, _moves(meaning, setting)):
                accepts = partial(meaning.snap, setting, within=TOLERANCE_IN_BLOCKS)
                return Trial(Example(read_markup(script.text).text, writer.world), accepts)
        return None

    def _plain_writer(self, meaning: Meaning) -> Writer:
        """The simulator's descriptions and colours need not single out their blocks. Names do."""
        rng, world = self._rng, writer_for(self._rng, meaning, self._names).world
        blocks = (replace(b, name=made_up_word(rng), color="", shape="cube") for b in world.blocks)
        writer = Writer(rng, replace(world, blocks=tuple(blocks)))
        writer.caller = Caller(rng, writer.world, describing=0)
        return writer


def _moves(meaning: Meaning, setting: Setting) -> list[Move]:
    moves = []
    for action in meaning.actions:
        block, world = setting.blocks[action.mover], setting.world
        xy = setting.view.to_world(action.targets(setting)[0])
        yaw = block.yaw + action.turn.at(setting)
        under = highest_under(world, block, xy, yaw) if action.onto else None
        moves.append(Move(block.id, (*xy, world.z_on(under)), yaw))
        setting = setting.after(moves[-1])
    return moves
