"""The lessons that teach the new wordings, and where they must not move the arm."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace

from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.networks.terms import Intent, Manner
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.curriculum import name_words
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.lessons import Lesson, prepare
from blockworld_nlu.training.simulator.commands import Simulator
from blockworld_nlu.training.simulator.markup import read_markup
from blockworld_nlu.training.simulator.writer import Script, Writer
from blockworld_nlu.training.teaching.meaning import Meaning, setting_of
from blockworld_nlu.training.teaching.reenactment import (
    SHOW_SIGNS,
    in_sequence,
    reenact,
    writer_for,
)
from blockworld_nlu.training.teaching.syllabus import Syllabus
from blockworld_nlu.training.teaching.wording import Amount, Slot

Matched = tuple[Example, list[Token]]

_NO_MOVE = (Intent.INCOMPLETE, Intent.NOT_A_MOVE, Intent.NOT_SUPPORTED)
_JOINERS = "at with to by near from for in into off past and".split()


class Material:
    """`ordinary` holds simulated commands in the wording that the model knows already."""

    def __init__(
        self, rng: random.Random, syllabus: Syllabus, vocabulary: Vocabulary, ordinary: int
    ) -> None:
        self._rng, self._syllabus, self._vocabulary = rng, syllabus, vocabulary
        self._meanings = syllabus.by_turns()
        self._names = name_words(vocabulary.counts)
        self._matcher = Matcher(vocabulary.counts)
        self._simulator = simulator = Simulator(rng, self._names, corpus=())
        makers = rng.choices((simulator.move, simulator.hold), (3, 1), k=ordinary)
        self.ordinary = [self.match(make()) for make in makers]
        self.synonyms: dict[str, str] = {}
        self._reworded: list[Matched] = []
        self._loose_words = list(syllabus.new_words)

    def adopt(self, synonyms: Mapping[str, str]) -> None:
        """From now on, say each of these words wherever its synonym can stand."""
        self.synonyms |= synonyms
        self._loose_words = [word for word in self._loose_words if word not in synonyms]
        for word, known in synonyms.items():
            is_new = word in self._syllabus.new_words
            self._reworded += [
                (example, tokens)
                for example, tokens in self.reworded(known, word)
                if is_new or not self._syllabus.covers({token.word for token in tokens})
            ]

    def reworded(self, known: str, word: str) -> list[Matched]:
        """The ordinary commands that have the word `known`, with `word` in its place."""
        return [
            (example, [replace(t, word=word) if t.word == known else t for t in tokens])
            for example, tokens in self.ordinary
            if any(token.word == known for token in tokens)
        ]

    def lessons(self, count: int) -> list[Lesson]:
        return [lesson for lesson in map(self.prepare, self.examples(count)) if lesson]

    def examples(self, count: int) -> list[Matched]:
        kinds: dict[Callable[[Meaning], Matched], float] = {
            self.alone: 50,
            self._in_sequence: 10,
            self._as_shown: 5,
            self._held: 12,
            self._cut_short: 5,
            self._with_spare_block: 3,
            self._stray: 8 * bool(self._loose_words),
            lambda _: self._rng.choice(self._reworded): 20 * bool(self._reworded),
        }
        makers = self._rng.choices(list(kinds), list(kinds.values()), k=count)
        return [make(self._rng.choice(self._meanings)) for make in makers]

    def prepare(self, matched: Matched) -> Lesson | None:
        return prepare(*matched, self._vocabulary)

    def writer(self, meaning: Meaning) -> Writer:
        return writer_for(self._rng, meaning, self._names)

    def alone(self, meaning: Meaning) -> Matched:
        return self.match(self._simulator.step_of(_script(meaning, self.writer(meaning))))

    def _in_sequence(self, meaning: Meaning) -> Matched:
        writer, other = self.writer(meaning), self._rng.choice(self._meanings)
        world, wording = writer.world, other.wording
        suits = wording.stacking in (None, world.stacking) and len(wording.slots) < 5
        suits = suits and wording.perspective in (None, world.perspective)
        suits = suits and (world.stacking or not any(action.onto for action in other.actions))
        script = in_sequence(writer, meaning, other if suits and self._rng.random() < 0.3 else None)
        return self.match(self._simulator.step_of(script))

    def _as_shown(self, meaning: Meaning) -> Matched:
        """With the person's own words for the blocks, whose mentions nobody has marked."""
        use, moves = self._rng.choice(self._syllabus.taught[meaning])
        action, shown = meaning.actions[0], use.shown
        if len(moves) > 1:
            return self.alone(meaning)
        setting = setting_of(use)
        example = Example(
            shown.command,
            shown.world,
            source=shown.world.blocks.index(setting.blocks[action.mover]),
            target=moves[0].position,
            turn=action.turn.at(setting),
            manners={Manner.ONTO: action.onto, Manner.ANY_SIDE: action.any_side},
            last_moved=shown.last_moved,
        )
        return self.match(example)

    def _held(self, meaning: Meaning) -> Matched:
        """Negated, asked about, or put off."""
        writer = self.writer(meaning)
        return self.match(self._simulator.hold_of(writer, _script(meaning, writer).text))

    def _cut_short(self, meaning: Meaning) -> Matched:
        """Without a block or a quantity that the place needs."""
        pieces = meaning.wording.pieces
        needed = [
            index
            for index, piece in enumerate(pieces)
            if isinstance(piece, Amount) or (isinstance(piece, Slot) and pieces.count(piece) == 1)
        ]
        # With one step or one landmark fewer, what is left may still be a whole command.
        (action, *later), slots = meaning.actions, meaning.wording.slots
        if later or not needed or {slot.role for slot in slots} - {action.mover, *action.origins}:
            return self._held(meaning)
        writer, gap = self.writer(meaning), self._rng.choice(needed)
        return self._no_move(writer, reenact(writer, meaning, without=gap)[0].text)

    def _with_spare_block(self, meaning: Meaning) -> Matched:
        """As in "dock A at B and C"."""
        writer = self.writer(meaning)
        spare = writer.caller.mention(self._rng.choice(writer.blocks))
        link = self._rng.choice(("and", "and", "or"))
        return self._no_move(writer, f"{_script(meaning, writer).text} {link} {spare}")

    def _no_move(self, writer: Writer, marked: str) -> Matched:
        notes = read_markup(marked)
        return self.match(Example(notes.text, writer.world, _NO_MOVE, annotation=notes))

    def misworded(self, meaning: Meaning) -> Matched:
        """With its key word, but another small word, as "dock A with B" is of "dock A at B"."""
        example, tokens = self.alone(meaning)
        said = meaning.wording.words
        old = self._rng.choice([word for word in said if word in _JOINERS] or [""])
        new = self._rng.choice([word for word in _JOINERS if word not in said] or [""])
        return example, [replace(t, word=new) if t.word == old else t for t in tokens]

    def _stray(self, meaning: Meaning) -> Matched:
        """A new word, in a place that no example gives it a meaning in."""
        if meaning.wording.key_word(self._vocabulary.counts) in self._loose_words:
            example, tokens = self.misworded(meaning)
            if self._rng.random() < 0.5 and not self._syllabus.covers({t.word for t in tokens}):
                return Example(example.command, example.world, _NO_MOVE), tokens
        example, tokens = self._rng.choice(self.ordinary)
        word, index = self._rng.choice(self._loose_words), self._rng.randint(1, len(tokens))
        said = [*tokens[:index], Token(word, word, (0, 0)), *tokens[index:]]
        intents = (*_NO_MOVE, *(intent for intent in example.intents if intent is not Intent.MOVE))
        return Example(example.command, example.world, intents), said

    def match(self, example: Example) -> Matched:
        return example, self._matcher.match(example.command.translate(SHOW_SIGNS), example.world)


def _script(meaning: Meaning, writer: Writer) -> Script:
    return reenact(writer, meaning)[0]
