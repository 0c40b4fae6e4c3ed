"""Words that may stand for one another: those with one stem, and synonyms (6.1.4)."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from blockworld_nlu.errors import BlockworldError, DataError

# From a word to what it may share with others.
Traits = Callable[[str], Iterable[str]]


class Relatives:
    """Finds those of `words` that share a trait with a word."""

    def __init__(self, traits: Traits, words: Iterable[str]) -> None:
        self._traits = traits
        self._holders: dict[str, list[str]] = defaultdict(list)
        for word in words:
            for trait in traits(word):
                self._holders[trait].append(word)

    def __call__(self, word: str) -> list[str]:
        return [other for trait in self._traits(word) for other in self._holders[trait]]


def stems() -> Traits:
    try:
        import snowballstemmer
    except ImportError as error:
        raise BlockworldError(
            "stems need the package snowballstemmer: pip install -r requirements/reproduce.txt"
        ) from error
    stemmer = snowballstemmer.stemmer("english")
    return lambda word: [stemmer.stemWord(word)]


def senses() -> Traits:
    """A word's synsets. WNSEARCHDIR is WordNet's own name for its folder."""
    synsets = _read_wordnet(Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet")))
    return lambda word: synsets.get(word, [])


@cache
def _read_wordnet(folder: Path) -> dict[str, list[str]]:
    synsets: dict[str, list[str]] = defaultdict(list)
    for kind in ("noun", "verb", "adj", "adv"):
        path = folder / f"index.{kind}"
        try:
            for line in path.read_text(encoding="utf-8").splitlines():
                if not line.startswith(" "):  # the licence does
                    word, _, count, *rest = line.split()
                    synsets[word] += [kind + offset for offset in rest[-int(count) :]]
        except FileNotFoundError as error:
            raise DataError(
                f"synonyms need WordNet, and {path} is missing: "
                "install the Debian package wordnet-base, or set WNSEARCHDIR"
            ) from error
        except ValueError as error:
            raise DataError(f"{path} is not a WordNet index: {error}") from error
    return synsets
