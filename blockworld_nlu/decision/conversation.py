"""What one command leaves for the next: the block that "it" means, an open question, an undo."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from blockworld_nlu.decision.answer import Answer, Asks, Status
from blockworld_nlu.decision.history import History
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.plan import in_turn
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.decision.wording import as_sentence
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.physics import check_moves
from blockworld_nlu.world.state import Move, Position, World

# A block that has moved further than this, in blocks, is not where it was when we asked.
_CAMERA_NOISE = 0.1
_NO_QUESTION = Objection(Reason.NO_QUESTION, "No question is open.")
_LAPSED = Objection(
    Reason.NO_QUESTION, "A block has moved since the question: give the command again."
)


@dataclass(frozen=True)
class _Command:
    """`choices` holds the blocks that replies have picked. An undo has no text."""

    text: str = ""
    last_moved: str | None = None
    choices: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Question:
    command: _Command
    answer: Answer
    asked: float
    # Of the blocks concerned.
    places: Mapping[str, Position]

    @property
    def offer(self) -> tuple[Move, ...]:
        """The moves that a "yes" would make."""
        answer = self.answer
        return (answer.alternative or answer.proposal) if answer.asks is Asks.YES_OR_NO else ()


class Conversation:
    """Answers texts in turn. Report each `ok` answer's fate to `note_moves`.

    A question stays open for `question_timeout` seconds. With `always_ask`, only a "yes" is `ok`.
    """

    def __init__(
        self, interpreter: Interpreter, question_timeout: float = 30.0, always_ask: bool = False
    ) -> None:
        self.interpreter = interpreter
        self.last_moved: str | None = None
        self._question_timeout = question_timeout
        self._always_ask = always_ask
        self._history = History()
        self._question: _Question | None = None
        self._undoing = False

    def offer(self, world: World) -> tuple[Move, ...]:
        """The moves that a "yes" would make now."""
        question = self._open_at(time.monotonic())
        return question.offer if question and not self._has_lapsed(question, world) else ()

    def forget(self) -> None:
        """Close any question, and leave "it" meaning nothing."""
        self.last_moved = self._question = None

    def note_moves(self, made: Sequence[Move], world: World) -> None:
        """The moves of the last answer that were made, and the world before them."""
        if made:
            self.last_moved = made[-1].block
            if self._undoing:
                self._history.drop(len(made))
            else:
                self._history.add(made, world)

    def note_move_by_hand(self, move: Move, world: World) -> None:
        """One that no command asked for, so that an undo takes it back too."""
        self._history.add([move], world)

    def answer(self, text: str, world: World, received: float | None = None) -> Answer:
        """`received` is the monotonic time at which the text arrived, by default now."""
        question = self._open_at(time.monotonic() if received is None else received)
        command, reply = _Command(text, self.last_moved), as_reply(text)
        self.forget()
        lapsed = question is not None and self._has_lapsed(question, world)
        if reply is Reply.UNDO:
            command, answer = _Command(), self._history.undo(world)
        elif reply is None and question and question.answer.choice and not lapsed:
            command, answer = self._follow_up(question, text, world)
        elif reply is None:
            answer = self._read(command, world)
        elif question is None or lapsed:
            return Answer.refusing(_LAPSED if lapsed else _NO_QUESTION)
        elif reply is not Reply.YES:
            return Answer.refusing(Objection(Reason.DECLINED, "Nothing was moved."))
        elif question.offer:
            self._undoing = not question.command.text
            return _confirmed(question, world)
        else:
            command, answer = question.command, question.answer

        self._undoing = not command.text
        if self._always_ask and answer.status is Status.OK:
            answer = _as_question(answer)
        if answer.asks:
            self._question = _Question(command, answer, time.monotonic(), _places(answer, world))
        return answer

    def _read(self, command: _Command, world: World) -> Answer:
        return self.interpreter.interpret(
            command.text, world, command.last_moved, choices=command.choices
        )

    def _follow_up(self, question: _Question, text: str, world: World) -> tuple[_Command, Answer]:
        """A reply to "Which one?" or "Where?". Any other text is a new command."""
        asked, choice = question.command, question.answer.choice
        assert choice is not None
        if question.answer.asks is Asks.WHICH:
            block = self.interpreter.choose(text, world, choice.blocks)
            if block is None:
                return _Command(text), self._read(_Command(text), world)
            command = replace(asked, choices={**asked.choices, choice.offset: block})
            return command, self._read(command, world)

        # In "put it on B", "it" is the block that we asked about.
        alone = _Command(text, last_moved=choice.blocks[0])
        answer = self._read(alone, world)
        is_fragment = answer.reason is Reason.INCOMPLETE or (
            answer.reason is Reason.UNKNOWN_BLOCK and not answer.links
        )
        if not is_fragment:
            return alone, answer
        start = asked.text.rstrip(" .!?\n")
        joined = [replace(asked, text=f"{start} {link}{text}") for link in ("", "and put it ")]
        whole = [
            (command, reading)
            for command in joined
            if (reading := self._read(command, world)).reason is not Reason.INCOMPLETE
            and [move.block for move in reading.best_reading[:1]] == [*choice.blocks]
        ]
        return max(whole, key=lambda pair: pair[1].confidence, default=(alone, answer))

    def _open_at(self, moment: float) -> _Question | None:
        question = self._question
        if question is None or moment - question.asked >= self._question_timeout:
            return None
        # A "yes" that was sent before the question cannot have meant it, but a place can.
        return question if moment >= question.asked or question.answer.asks is Asks.WHERE else None

    def _has_lapsed(self, question: _Question, world: World) -> bool:
        return world.displaced(question.places, _CAMERA_NOISE) is not None


def _places(answer: Answer, world: World) -> dict[str, Position]:
    concerned = {*answer.blocks, *(answer.choice.blocks if answer.choice else ())}
    return {block.id: block.position for block in world.blocks if block.id in concerned}


def _as_question(answer: Answer) -> Answer:
    return replace(
        answer,
        status=Status.UNSURE,
        reason=Reason.NEEDS_CONFIRMATION,
        message=f"{answer.message.removesuffix('.')}?",
        moves=(),
        proposal=answer.moves,
        asks=Asks.YES_OR_NO,
    )


def _confirmed(question: _Question, world: World) -> Answer:
    """The very moves that were shown, if they are still possible."""
    moves, asked = question.offer, question.answer
    if obstacle := check_moves(world, moves):
        return Answer(Status.REFUSED, obstacle.reason, obstacle.message, proposal=moves)
    message = f"{as_sentence(in_turn(moves, world))}."
    return Answer(Status.OK, Reason.NONE, message, asked.confidence, moves, links=asked.links)
