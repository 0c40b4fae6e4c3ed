"""Reading numbers, lengths and angles exactly. The networks decide only what they apply to."""

import math
import re
from collections.abc import Container
from dataclasses import replace
from itertools import takewhile

from blockworld_nlu.text.tokens import Token, merge

UP_TO_NINETEEN = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: value for value, word in enumerate(UP_TO_NINETEEN)} | {
    word: 10 * value for value, word in enumerate(TENS, start=2)
}
_PARTS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25, "thirds": 1 / 3, "eighths": 0.125}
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
RADIANS_IN_UNIT = {
    **dict.fromkeys(("°", "deg", "degs", "degree", "degrees"), math.pi / 180),
    **dict.fromkeys(("rad", "rads", "radian", "radians"), 1.0),
}
# Only after a fraction, since "block 5 turn" has no angle.
_WHOLE_TURNS = dict.fromkeys(("turn", "rotation", "revolution"), math.tau)
_ORDINALS = dict(
    zip(
        "1st 2nd 3rd 4th 5th 6th 7th 8th 9th".split(),
        "first second third fourth fifth sixth seventh eighth ninth".split(),
        strict=True,
    )
)
_AFTER_A_RANK = [[word] for word in "from in counting closest nearest farthest furthest".split()]
_SHARES = {"third": 3, "fifth": 5, "eighth": 8, "tenth": 10}
# "2 in." is a length, and "2 in the corner" is not.
_AFTER_INCHES = frozenset(
    "left right north south east west up down forward forwards back backward backwards toward "
    "towards away to and then please . ,".split()
) | {""}
# What a speech recogniser writes for a number. It is one only before a plural unit.
_SOUNDS_LIKE = {"to": 2.0, "too": 2.0, "for": 4.0, "fore": 4.0, "ate": 8.0}
_PLURAL_UNITS = frozenset(
    "spaces squares steps inches cm mm centimetres centimeters millimetres millimeters".split()
)
QUANTITY_WORDS = frozenset({*NUMBER_WORDS, *METRES_IN_UNIT, *RADIANS_IN_UNIT, *_PARTS, "hundred"})
_FIRST_WORDS = frozenset({"a", "an", *NUMBER_WORDS, *_PARTS, *_SOUNDS_LIKE})
_DIGITS = re.compile(r"(\d{0,9}[.,]?\d{1,9})(?:/([1-9]\d?))?", re.ASCII)

# A value, and the number of words that state it.
_Match = tuple[float, int]
_LONGEST_QUANTITY = 12


def may_begin_quantity(tokens: list[Token], start: int) -> bool:
    """A quick test, which rules out most words."""
    word = tokens[start].word
    if word in _SOUNDS_LIKE:
        after = tokens[start + 1].word if start + 1 < len(tokens) else ""
        return after in _PLURAL_UNITS or after == "in"
    return word in _FIRST_WORDS or word[-1].isdigit()


def read_quantity(tokens: list[Token], start: int) -> tuple[Token, int] | None:
    """The quantity that begins at `start`, as one token, and how many tokens it took."""
    if not may_begin_quantity(tokens, start):
        return None
    words = [token.word for token in tokens[start : start + _LONGEST_QUANTITY]]
    for index, word in enumerate(words):
        if word == "in" and _at(words, index + 1) in _AFTER_INCHES:
            words[index] = "inches"
    found = _unit_count(words) or _fraction(words) or _mixed_number(words)
    if found is None:
        return None
    number, used = found
    angles = RADIANS_IN_UNIT | _WHOLE_TURNS if number < 1 else RADIANS_IN_UNIT
    unit = angle_unit = None
    for link in ([], ["a"], ["an"], ["of", "a"], ["of", "an"]) if number < 1 else ([],):
        end = used + len(link)
        name = _at(words, end)
        if words[used:end] == link and (name in METRES_IN_UNIT or name in angles):
            unit, angle_unit, used = METRES_IN_UNIT.get(name), angles.get(name), end + 1
            break
    if unit and words[used : used + 3] == ["and", "a", "half"]:
        number, used = number + 0.5, used + 3
    phrase = merge(tokens[start : start + used])
    return replace(phrase, number=number, unit=unit, angle_unit=angle_unit), used


def read_ordinals(tokens: list[Token], names: Container[str]) -> list[Token]:
    """Read "the 2nd block" as block 2, if that is among `names`, and any other "2nd" as a rank."""
    read: list[Token] = []
    for index, token in enumerate(tokens):
        if token.word not in ("st", "nd", "rd", "th") or not read:
            read.append(token)
            continue
        number = read[-1].word
        noun, *rest = [later.word for later in tokens[index + 1 : index + 3]] or [""]
        is_rank = noun not in ("block", "box", "cube", "tile") or rest in _AFTER_A_RANK
        if number.isdigit() and number in names and not is_rank:
            read[-1] = replace(merge([read[-1], token]), word=number)
        elif word := _ORDINALS.get(number + token.word):
            read[-1] = replace(merge([read[-1], token]), word=word)
        else:
            read.append(token)
    return read


def spelled_number(words: list[str]) -> tuple[int, int]:
    """The value of words that start with one of NUMBER_WORDS, and how many of them it takes."""
    if words[0] in TENS and _at(words, 1) in UP_TO_NINETEEN[1:10]:
        return NUMBER_WORDS[words[0]] + NUMBER_WORDS[words[1]], 2
    return NUMBER_WORDS[words[0]], 1


def _at(words: list[str], index: int) -> str:
    return words[index] if index < len(words) else ""


def _unit_count(words: list[str]) -> _Match | None:
    """Words that are numbers only before a unit: "an inch", "a third of a metre", "to spaces"."""
    first, second = words[0], _at(words, 1)
    if first in ("a", "an") and second in METRES_IN_UNIT:
        return 1.0, 1
    if first in ("a", "an", "one") and second in _SHARES and _at(words, 2) == "of":
        return 1 / _SHARES[second], 2
    return (_SOUNDS_LIKE[first], 1) if first in _SOUNDS_LIKE and second in _PLURAL_UNITS else None


def _fraction(words: list[str]) -> _Match | None:
    """As in "half", "a quarter", "three quarters" and "3/4"."""
    first = _at(words, 0)
    if first in ("half", "quarter") and _at(words, 1) != "way":
        return _PARTS[first], 1
    count = {"a": 1, "one": 1, "two": 2, "three": 3}.get(first)
    part = _at(words, 1)
    if count and part in _PARTS and (count > 1) == part.endswith("s"):
        return count * _PARTS[part], 2
    digits = _DIGITS.fullmatch(first)
    return (float(digits[1]) / int(digits[2]), 1) if digits and digits[2] else None


def _mixed_number(words: list[str]) -> _Match | None:
    """As in "12", "0.15", "twenty-two", "two point five", "one and a half" and "1 1/2"."""
    if _DIGITS.fullmatch(words[0]):
        number, used = float(words[0].replace(",", ".")), 1
    elif found := _large_number(words):
        number, used = found
    else:
        return None
    if _at(words, used) == "point":
        digits = list(takewhile(UP_TO_NINETEEN[:10].__contains__, words[used + 1 :]))
        if digits:
            decimals = "".join(str(NUMBER_WORDS[digit]) for digit in digits)
            return number + float(f".{decimals}"), used + 1 + len(digits)
    joined = _at(words, used) == "and"
    part = _fraction(words[used + joined :])
    if part and (joined or "/" in words[used]):
        return number + part[0], used + joined + part[1]
    return number, used


def _large_number(words: list[str]) -> _Match | None:
    """In words, up to "nine hundred and ninety-nine"."""
    if _at(words, 1) != "hundred" or words[0] not in ("a", *UP_TO_NINETEEN[1:10]):
        return spelled_number(words) if words[0] in NUMBER_WORDS else None
    hundreds, used = 100 * NUMBER_WORDS.get(words[0], 1), 2 + (_at(words, 2) == "and")
    if _at(words, used) not in NUMBER_WORDS:
        return hundreds, 2
    rest, more = spelled_number(words[used:])
    return hundreds + rest, used + more
