"""Hunspell's suggestions (6.1.2)."""

from functools import cache

from hunspell import Hunspell

from blockworld_nlu.reproduce.thesis.lexicon import LOGO_SLOTS


@cache
def _dictionary() -> Hunspell:
    """Apart from the product's, which must not learn the logos."""
    dictionary = Hunspell("en_US")
    for word in LOGO_SLOTS:
        dictionary.add(word)
    return dictionary


def suggest(word: str) -> list[str]:
    """The best first, and none for a word that is spelled right. One may be two words."""
    if not (word.isascii() and word.isalpha()) or _dictionary().spell(word):
        return []
    return [found.lower() for found in _dictionary().suggest(word)]


# A suggestion takes up to a tenth of a second.
remembered_suggest = cache(suggest)
