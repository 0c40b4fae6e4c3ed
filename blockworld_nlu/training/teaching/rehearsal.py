"""Sentences that the taught model must read as the old one did, so that it forgets nothing."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, cycle

from blockworld_nlu.grounding.matcher import COLOUR, NAME
from blockworld_nlu.networks.terms import ANCHORS
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.lessons import Lesson
from blockworld_nlu.training.teaching.material import Matched, Material
from blockworld_nlu.training.teaching.syllabus import Syllabus
from blockworld_nlu.training.teaching.wording import PLAIN_VERBS

# Of the words of a garbled sentence.
_GARBLED = 0.3
_KEEPSAKES_A_WORDING, _MOST_KEEPSAKES = 60, 400


def keepsakes(material: Material, wordings: int) -> list[str]:
    """Simulated sentences of a teaching, with placeholders for names, to save with the model."""
    count = min(_KEEPSAKES_A_WORDING * wordings, _MOST_KEEPSAKES)
    return [_as_keepsake(tokens) for _, tokens in material.examples(count)]


def _as_keepsake(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens)


def _as_tokens(keepsake: str) -> list[Token]:
    """Each name is taken for another block."""
    words, blocks = keepsake.split(), cycle(range(ANCHORS))
    return [
        Token(w, w, (0, 0), blocks=(next(blocks),) if w in (NAME, COLOUR) else ()) for w in words
    ]


class Rehearsal:
    """`remembered` has the keepsakes of earlier teachings. `free_words` may change their sense."""

    def __init__(
        self,
        rng: random.Random,
        syllabus: Syllabus,
        material: Material,
        counts: Mapping[str, int],
        remembered: Sequence[str],
    ) -> None:
        self._rng, self._material, self._counts = rng, material, counts
        self._syllabus, self._meanings = syllabus, syllabus.by_turns()
        self._kept = [_as_tokens(sentence) for sentence in remembered]
        known = (material.match(Example(each.command, each.world)) for each in syllabus.known)
        self._kept += [_as_tokens(_as_keepsake(tokens)) for _, tokens in known]
        # Lessons fix the sense of these, so that their vectors need not stay near the old.
        self.relearned = sorted({*syllabus.new_words, *material.synonyms})
        self._new = syllabus.new_words.keys()
        keys = {meaning.wording.key_word(counts) for meaning in self._meanings}
        self._keys = sorted(keys - {"", *self.relearned})
        self.free_words = [*self.relearned, *self._keys]
        self._words = [word for word in counts if word.isalpha() and word not in self._new]
        # Flattened, so that rare words get their turn.
        self._shares = list(accumulate(counts[word] ** 0.7 for word in self._words))

    def lessons(self, count: int) -> list[Lesson]:
        """Only their sentences matter."""
        kinds: dict[Callable[[], Matched], float] = {
            self._ordinary: 35,
            self._garbled: 35,
            self._near_miss: 18,
            lambda: self._material.misworded(self._rng.choice(self._meanings)): 10,
            self._with_key_word: 12 * bool(self._keys),
            self._known_before: 20 * bool(self._kept),
        }
        lessons = []
        for make in self._rng.choices(list(kinds), list(kinds.values()), k=count):
            example, tokens = make()
            words = {token.word for token in tokens}
            # The old reading of a taught wording is just what must be forgotten.
            if not (words & self._new or self._syllabus.covers(words)):
                lessons.append(self._material.prepare((Example("", example.world), tokens)))
        return [lesson for lesson in lessons if lesson]

    def _ordinary(self) -> Matched:
        return self._rng.choice(self._material.ordinary)

    def _known_before(self) -> Matched:
        return self._ordinary()[0], self._rng.choice(self._kept)

    def _garbled(self) -> Matched:
        """People's commands are longer than the simulator's, and use more of the vocabulary."""
        example, tokens = self._ordinary()
        said = []
        for token in tokens:
            luck = self._rng.random()
            said += [token] if token.blocks or luck > _GARBLED / 2 else []
            said += [self._any_word()] if luck < _GARBLED else []
        return example, said

    def _near_miss(self) -> Matched:
        """As "put A at B" is of "dock A at B"."""
        meaning = self._rng.choice(self._meanings)
        example, tokens = self._material.alone(meaning)
        key, other = meaning.wording.key_word(self._counts), self._any_word()
        if key == meaning.wording.pieces[0] and self._rng.random() < 0.5:
            other = replace(other, word=self._rng.choice(PLAIN_VERBS))
        return example, [other if t.word == key or t.word in self._new else t for t in tokens]

    def _with_key_word(self) -> Matched:
        """A known word keeps its other uses."""
        example, tokens = self._ordinary()
        key = self._rng.choice(self._keys)
        index = self._rng.randrange(len(tokens))
        return example, [*tokens[:index], Token(key, key, (0, 0)), *tokens[index + 1 :]]

    def _any_word(self) -> Token:
        (word,) = self._rng.choices(self._words, cum_weights=self._shares)
        return Token(word, word, (0, 0))
