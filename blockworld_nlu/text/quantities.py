"""Reading numbers and lengths exactly. The networks decide only what they apply to."""

import re
from dataclasses import replace

from blockworld_nlu.text.tokens import Token, merge

UP_TO_NINETEEN = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: value for value, word in enumerate(UP_TO_NINETEEN)} | {
    word: 10 * value for value, word in enumerate(TENS, start=2)
}
_PARTS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25, "thirds": 1 / 3}
METRES_IN_UNIT = {
    word: metres
    for words, metres in (
        ("mm millimetre millimetres millimeter millimeters", 0.001),
        ("cm cms centimetre centimetres centimeter centimeters", 0.01),
        ("m metre metres meter meters", 1.0),
        ('" inch inches', 0.0254),
        ("ft foot feet", 0.3048),
    )
    for word in words.split()
}
_DIGITS = re.compile(r"(\d{0,9}\.?\d{1,9})(?:/([1-9]\d?))?", re.ASCII)

# A value, and the number of words that state it.
_Match = tuple[float, int]
_LONGEST_QUANTITY = 10


def read_quantity(tokens: list[Token], start: int) -> tuple[Token, int] | None:
    """The number or length that begins at `start`, as one token, and how many tokens it took."""
    words = [token.word for token in tokens[start : start + _LONGEST_QUANTITY]]
    if words[0] in ("a", "an") and _at(words, 1) in METRES_IN_UNIT:
        found: _Match | None = (1.0, 1)
    else:
        found = _fraction(words) or _mixed_number(words)
    if found is None:
        return None
    number, used = found
    unit = None
    for link in ([], ["a"], ["an"], ["of", "a"], ["of", "an"]) if number < 1 else ([],):
        end = used + len(link)
        if words[used:end] == link and _at(words, end) in METRES_IN_UNIT:
            unit, used = METRES_IN_UNIT[words[end]], end + 1
            break
    if unit and words[used : used + 3] == ["and", "a", "half"]:
        number, used = number + 0.5, used + 3
    return replace(merge(tokens[start : start + used]), number=number, unit=unit), used


def spelled_number(words: list[str]) -> tuple[int, int]:
    """The value of words that start with one of NUMBER_WORDS, and how many of them it takes."""
    if words[0] in TENS and _at(words, 1) in UP_TO_NINETEEN[1:10]:
        return NUMBER_WORDS[words[0]] + NUMBER_WORDS[words[1]], 2
    return NUMBER_WORDS[words[0]], 1


def _at(words: list[str], index: int) -> str:
    return words[index] if index < len(words) else ""


def _fraction(words: list[str]) -> _Match | None:
    """As in "half", "a quarter", "three quarters" and "3/4"."""
    first = _at(words, 0)
    if first in ("half", "quarter"):
        return _PARTS[first], 1
    count = {"a": 1, "one": 1, "two": 2, "three": 3}.get(first)
    part = _at(words, 1)
    if count and part in _PARTS and (count > 1) == part.endswith("s"):
        return count * _PARTS[part], 2
    digits = _DIGITS.fullmatch(first)
    return (float(digits[1]) / int(digits[2]), 1) if digits and digits[2] else None


def _mixed_number(words: list[str]) -> _Match | None:
    """As in "12", "0.15", "twenty-two", "one and a half" and "1 1/2"."""
    if _DIGITS.fullmatch(words[0]):
        number, used = float(words[0]), 1
    elif words[0] in NUMBER_WORDS:
        number, used = spelled_number(words)
    else:
        return None
    joined = _at(words, used) == "and"
    part = _fraction(words[used + joined :])
    if part and (joined or "/" in words[used]):
        return number + part[0], used + joined + part[1]
    return number, used
