"""The words that name blocks (5.2)."""

from blockworld_nlu.reproduce.thesis.problem import SLOTS, Problem
from blockworld_nlu.text.quantities import NUMBER_WORDS
from blockworld_nlu.training.corpora.bisk import LOGOS

# Each lists one way to name the slots, in order.
DIGITS = [str(slot + 1) for slot in range(SLOTS)]
NUMERALS = [word for word, value in NUMBER_WORDS.items() if 1 <= value <= SLOTS]
LOGO_NAMES = [logo.lower() for logo in LOGOS]

LOGO_SLOTS = {
    word: slot
    for slot, name in enumerate(LOGO_NAMES)
    for word in (*name.split(), name.replace(" ", ""))
}
_NUMBER_SLOTS = {word: slot for names in (DIGITS, NUMERALS) for slot, word in enumerate(names)}
_UNITS = frozenset("space spaces row rows column columns".split())


def possible_mentions(problem: Problem) -> dict[int, int]:
    """The slot that each word could name, by the word's index."""
    slots = LOGO_SLOTS if problem.logos else _NUMBER_SLOTS
    return {index: slots[word] for index, word in enumerate(problem.words) if word in slots}


def mentions(problem: Problem) -> dict[int, int]:
    """Without the numbers that look like distances. The first is always taken for a block."""
    words = (*problem.words, "")
    found = possible_mentions(problem)
    # People tend to name blocks in digits, and to spell distances out.
    has_digits = any(words[index].isdigit() for index in found)
    return {
        index: slot
        for index, slot in found.items()
        if index == min(found)
        or not (words[index + 1] in _UNITS or (has_digits and words[index] in NUMERALS))
    }
