"""Spelling correction.

Hunspell says whether a word is English. The correction comes from the task's word counts and the
names on the table, since Hunspell's own suggestions take tens of milliseconds a word.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from hunspell import Hunspell
from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

# A correction is sure when it is this many times as common as its closest rival.
_CLEAR_LEAD = 20
# "BMX" may be another block than "BMW", but "Mercedez" is "Mercedes".
_SHORTEST_SURE_NAME = 6
# Rare words would turn any string of letters into a pair of words.
_COMMON_ENOUGH_TO_SPLIT = 40
_LONGEST_WORD = 60


@dataclass(frozen=True)
class Correction:
    """What a word is read as, and whether that is safe to act on."""

    words: tuple[str, ...]
    sure: bool


@cache
def _dictionary() -> Hunspell:
    return Hunspell("en_US")


def is_english(word: str) -> bool:
    return word.isascii() and word.isalpha() and bool(_dictionary().spell(word))


class Speller:
    """Corrects toward the words that the networks know, given how often each was seen."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self._words = [word for word in counts if word.isalpha()]

    def correct(
        self, word: str, names: Collection[str], colours: Collection[str] = ()
    ) -> Correction | None:
        """The likeliest reading of a word that is neither known nor one of `names`.

        `colours` are those on the table.
        """
        if not word.isalpha() or not 2 <= len(word) <= _LONGEST_WORD:
            return None
        near_names = _within(1, word, names) if len(word) > 2 else []
        if is_english(word):
            # A real word is seldom a slip, and to change it would change the meaning.
            return Correction((min(near_names),), sure=False) if near_names else None
        if len(word) > 3 and not near_names and len(found := _within(1, word, colours)) == 1:
            return Correction((found[0],), sure=True)
        near, split = self._near_words(1, word), self._split(word, names)
        # One slip is likelier than a missing space before a word of two letters.
        if split and (min(map(len, split.words)) > 2 or not (near_names or near)):
            return split
        if near_names:
            sure = len(word) >= _SHORTEST_SURE_NAME and len(near_names) == 1 and not near
            return Correction((min(near_names),), sure)
        if near:
            rival = self.counts[near[1]] if len(near) > 1 else 0
            return Correction((near[0],), self.counts[near[0]] >= _CLEAR_LEAD * rival)
        if len(word) >= 5 and (far := sorted(_within(2, word, names)) or self._near_words(2, word)):
            return Correction((far[0],), sure=False)
        return None

    def _near_words(self, edits: int, word: str) -> list[str]:
        """The commonest first."""
        return sorted(_within(edits, word, self._words), key=lambda near: -self.counts[near])

    def _split(self, word: str, names: Collection[str]) -> Correction | None:
        """As in "belowBMW"."""
        pairs = [
            pair
            for pair in ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))
            if all(
                part in names or self.counts.get(part, 0) >= _COMMON_ENOUGH_TO_SPLIT
                for part in pair
            )
        ]
        return Correction(pairs[0], sure=len(pairs) == 1) if pairs else None


def most_alike(word: str, names: Collection[str]) -> str | None:
    """For a word that is known to be meant as a name. Nicknames keep a name's beginning."""
    alike = [name for name in names if name[:2] == word[:2]]
    found = process.extractOne(word, alike, scorer=JaroWinkler.similarity, score_cutoff=0.65)
    return found[0] if found else None


def _within(edits: int, word: str, choices: Collection[str]) -> list[str]:
    """An edit adds, drops or changes a letter, or swaps two neighbours."""
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [choice for choice, _, _ in found]
