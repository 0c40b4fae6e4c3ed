"""Cutting text into lower-case words, numbers and signs."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise


# Never changed, but not frozen, which would make each several times slower to build.
@dataclass(slots=True, unsafe_hash=True)
class Token:
    """A piece of a command.

    `text` is as the user typed it, at `span`, and `word` is its normal form. Later stages fill in
    the rest: a `number`, with the metres in its `unit` or the radians in its `angle_unit`; the
    indices of the `blocks` that it may name; and a `doubt` that bars moving on it unasked.
    """

    text: str
    word: str
    span: tuple[int, int]
    number: float | None = None
    unit: float | None = None
    angle_unit: float | None = None
    blocks: tuple[int, ...] = ()
    doubt: str = ""


_PIECE = re.compile(
    r"""
      \d+,\d\d?(?=\ ?(?:cm|mm|m)\b)     # 4,5 cm
    | (?<![\w.])\.\d+ | \d+(?:[./]\d+)?  # .5  12  1.5  1/2
    | (?<=\w)'s\b
    | [^\W\d_]+(?:'(?:t|d|m|ll|re|ve)\b)?
    | (?<![\w-])-(?=\.?\d)               # a minus sign, which a hyphen is not
    | (?<=\d)"                           # inches, which a quotation mark is not
    | [^\w\s'"()\[\]*-]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_QUOTED = re.compile(r'(?<!\S)"([^"]*)"')
_PLAIN_SIGNS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u00b4`", "'"),
        **dict.fromkeys("\u201c\u201d\u2033", '"'),
        **dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"),
        **dict.fromkeys("!;", "."),
        **{":": ",", "&": " and ", "º": "°", "\n": " . ", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"},
        **dict.fromkeys("\0\u200b\u200d\ufe0f\ufeff\u2022", " "),
    }
)
# Letters with a stroke, which Unicode does not take apart as it does accents.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


def tokenise(text: str) -> list[Token]:
    """Hyphens, quotation marks and brackets only separate words, and are dropped."""
    plain = text.translate(_PLAIN_SIGNS)
    if text.isascii() and len(plain) == len(text):
        return [Token(piece[0], piece[0].lower(), piece.span()) for piece in _pieces(plain)]
    plain, origins = _normalise(text)
    return [
        Token(piece[0], _fold(piece[0]), (origins[piece.start()][0], origins[piece.end() - 1][1]))
        for piece in _pieces(plain)
    ]


def merge(tokens: list[Token]) -> Token:
    """One token for a phrase."""
    span = tokens[0].span[0], tokens[-1].span[1]
    return Token(" ".join(t.text for t in tokens), " ".join(t.word for t in tokens), span)


def _pieces(plain: str) -> Iterator[re.Match[str]]:
    return _PIECE.finditer(_QUOTED.sub(r" \1 ", plain) if '"' in plain else plain)


def _normalise(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text in plain characters, and the span of `text` that each comes from."""
    starts = [i for i, letter in enumerate(text) if not (i and unicodedata.combining(letter))]
    plain, origins = "", []
    for start, end in pairwise([*starts, len(text)]):
        letters = unicodedata.normalize("NFKC", text[start:end].translate(_PLAIN_SIGNS))
        plain += letters
        origins += [(start, end)] * len(letters)
    return plain, origins


def _fold(piece: str) -> str:
    """Without case and accents: "Zürich" and "zurich" are one word."""
    letters = unicodedata.normalize("NFKD", piece.casefold().translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)) or piece
