"""Cutting text into lower-case words, numbers and signs."""

import re
import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Token:
    """A piece of a command.

    `text` is as the user typed it, and `word` is its normal form. Later stages fill in the rest:
    `number` and `unit` (metres in one unit; None for a bare number), the indices of the `blocks`
    that it may name, and a `doubt` that bars moving on it unasked.
    """

    text: str
    word: str
    number: float | None = None
    unit: float | None = None
    blocks: tuple[int, ...] = ()
    doubt: str = ""


_PIECE = re.compile(
    r"""
      (?<![\w.])\.\d+ | \d+(?:[./]\d+)?  # .5  12  1.5  1/2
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
        **{":": ",", "&": " and ", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"},
        **dict.fromkeys("\u200b\u200d\ufe0f\ufeff", " "),
    }
)
# Letters with a stroke, which Unicode does not take apart as it does accents.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


def tokenise(text: str) -> list[Token]:
    """Hyphens, quotation marks and brackets only separate words, and are dropped."""
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_SIGNS))
    return [Token(piece, _fold(piece)) for piece in _PIECE.findall(_QUOTED.sub(r" \1 ", text))]


def merge(tokens: list[Token]) -> Token:
    """One token for a phrase."""
    return Token(" ".join(t.text for t in tokens), " ".join(t.word for t in tokens))


def _fold(piece: str) -> str:
    """Without case and accents: "Zürich" and "zurich" are one word."""
    if piece.isascii():
        return piece.lower()
    letters = unicodedata.normalize("NFKD", piece.casefold().translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)) or piece
