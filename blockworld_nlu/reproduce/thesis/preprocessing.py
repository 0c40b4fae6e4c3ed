"""From a command to the words that a system reads (4.1, 6.1, 6.2)."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from rapidfuzz.distance import Levenshtein

from blockworld_nlu.reproduce.thesis.problem import Words
from blockworld_nlu.reproduce.thesis.relatives import Relatives, senses, stems
from blockworld_nlu.reproduce.thesis.settings import Preprocessing
from blockworld_nlu.reproduce.thesis.spelling import remembered_suggest, suggest
from blockworld_nlu.text.tokens import tokenise

UNKNOWN = "<unk>"
_IGNORED = frozenset("the to so s a e . ,".split())


class Preprocessor:
    """Its counts come from `training` alone. With `remember`, Hunspell sees a word only once."""

    def __init__(
        self, settings: Preprocessing, training: Iterable[str], *, remember: bool = True
    ) -> None:
        self._settings = settings
        self._hunspell = remembered_suggest if remember else suggest
        self.counts = Counter(word for command in training for word in _cut(command))
        self._alternatives: list[Callable[[str], Sequence[str]]] = []
        if settings.spelling == "levenshtein":
            self._alternatives.append(self._one_edit_away)
        if settings.stems:
            self._alternatives.append(Relatives(stems(), self.counts))
        if settings.synonyms:
            self._alternatives.append(Relatives(senses(), self.counts))

    def __call__(self, command: str) -> Words:
        """Never empty, since a recurrent layer needs something to read."""
        words = [word for typed in _cut(command) for word in self._correct(typed)]
        if limit := self._settings.unknown_below:
            words = [word if self.corrected_counts[word] >= limit else UNKNOWN for word in words]
        return tuple(words) or (UNKNOWN,)

    @cached_property
    def corrected_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for typed, count in self.counts.items():
            for word in self._correct(typed):
                counts[word] += count
        return counts

    def _correct(self, typed: str) -> list[str]:
        if self._settings.spelling == "first-choice":
            words = _cut(next(iter(self._suggest(typed)), typed))
        else:
            words = [self._commonest_alternative(word) for word in self._split(typed)]
        return [word for word in words if not (self._settings.ignore_tokens and word in _IGNORED)]

    def _split(self, word: str) -> list[str]:
        """Hunspell's first pass, which only restores a missing space."""
        parts = next(iter(self._suggest(word)), word).split()
        return parts if len(parts) == 2 else [word]

    def _commonest_alternative(self, word: str) -> str:
        """Algorithm 5. A tie keeps the word."""
        # Hunspell's apply to common words too: the thesis's figures need "McDonald's" mended.
        candidates = [word, *self._suggest(word)]
        if self.counts[word] < self._settings.rare_below:
            candidates += [other for find in self._alternatives for other in find(word)]
        return max(candidates, key=self.counts.__getitem__)

    def _suggest(self, word: str) -> list[str]:
        return [] if self._settings.spelling == "none" else self._hunspell(word)

    def _one_edit_away(self, word: str) -> list[str]:
        return [other for other in self.counts if Levenshtein.distance(word, other) == 1]


def _cut(text: str) -> list[str]:
    """The product's tokeniser follows 4.1 in the main, but keeps possessives and apostrophes."""
    return [token.word.replace("'", "") for token in tokenise(text) if token.word != "'s"]
