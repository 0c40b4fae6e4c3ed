"""From a command's text to tokens that carry their quantities and the blocks that they match."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter

from blockworld_nlu.grounding.names import Entry, NameIndex, key_of, plain_word
from blockworld_nlu.text.quantities import (
    NUMBER_WORDS,
    QUANTITY_WORDS,
    read_ordinals,
    read_quantity,
)
from blockworld_nlu.text.spelling import Speller, most_alike
from blockworld_nlu.text.tokens import Token, merge, tokenise
from blockworld_nlu.world.state import World

# The networks see these in place of names and values, so that they treat all of them alike.
NAME, COLOUR, DIGITS, NUMERAL, FRACTION, LENGTH, ANGLE = PLACEHOLDERS = (
    "<name>",
    "<colour>",
    "<digits>",
    "<numeral>",
    "<fraction>",
    "<length>",
    "<angle>",
)
# A name that is also a word seen this often stays a word, and the networks judge which it is.
ORDINARY_WORD_COUNT = 20
_LABELS = attrgetter("name", "aliases", "color")


class Matcher:
    """Matches names, aliases and colours. The networks judge whether "a" or "2" means its block."""

    def __init__(self, word_counts: Mapping[str, int]) -> None:
        self._known = {*word_counts, *QUANTITY_WORDS}
        self._speller = Speller(word_counts)
        self._ordinary = QUANTITY_WORDS | {
            word for word, count in word_counts.items() if count >= ORDINARY_WORD_COUNT
        }
        # Most words are these, and begin no name unless a name begins with them letter for letter.
        self._as_they_stand = {
            word for word in self._ordinary - NUMBER_WORDS.keys() if key_of([word]) == word
        }
        # Positions change with every message from a camera; names seldom do.
        self._index = lru_cache(maxsize=256)(partial(NameIndex, known=self._ordinary))

    def match(self, command: str, world: World) -> list[Token]:
        index = self._index_of(world)
        tokens = read_ordinals(tokenise(command), index.entries)
        return self._link(self._correct(tokens, index), index)

    def guess_names(self, tokens: list[Token], names: set[int], world: World) -> list[Token]:
        """Give each of the tokens `names` that fits no block the name most like it, in doubt."""
        guessed = list(tokens)
        for place in (place for place in names if not tokens[place].blocks):
            token, index = tokens[place], self._index_of(world)
            if token.word[1:].isalpha() and (name := most_alike(token.word, index.spellings)):
                blocks = index.entries[name].blocks
                doubt = f"I took {token.text!r} for {world.blocks[blocks[0]].label}."
                guessed[place] = replace(token, word=NAME, blocks=blocks, doubt=doubt)
        return guessed

    def _index_of(self, world: World) -> NameIndex:
        return self._index(tuple(map(_LABELS, world.blocks)))

    def _correct(self, tokens: list[Token], index: NameIndex) -> list[Token]:
        corrected: list[Token] = []
        start = 0
        while start < len(tokens):
            token = tokens[start]
            if name := self._find_name(tokens, start, index):
                corrected += tokens[start : start + name[1]]
                start += name[1]
                continue
            start += 1
            if token.word in self._known or token.word[-1].isdigit():
                corrected.append(token)
            elif fix := self._speller.correct(token.word, index.spellings, index.colours):
                doubt = "" if fix.sure else f"I read {token.text!r} as {' '.join(fix.words)!r}."
                corrected += [replace(token, word=word, doubt=doubt) for word in fix.words]
            elif not _is_smiley(token.word):
                corrected.append(token)
        return corrected

    def _link(self, tokens: list[Token], index: NameIndex) -> list[Token]:
        linked: list[Token] = []
        start = 0
        while start < len(tokens):
            name, number = self._find_name(tokens, start, index), read_quantity(tokens, start)
            if not (name or number):
                token = tokens[start]
                if token.word not in self._speller.counts:
                    token = replace(token, doubt=f"I do not know the word {token.text!r}.")
                linked.append(token)
                start += 1
                continue
            (entry, name_length), (quantity, quantity_length) = (
                name or (None, 0),
                number or (None, 0),
            )
            used = max(name_length, quantity_length)
            phrase = tokens[start : start + used]
            entry = entry if name_length == used else None
            if quantity and quantity_length == used and not (entry and quantity.unit):
                token = replace(quantity, word=_quantity_word(quantity))
            else:
                assert entry is not None
                token = self._mention(merge(phrase), entry, linked[-1].word if linked else "")
            doubt = token.doubt or next((piece.doubt for piece in phrase if piece.doubt), "")
            if entry or doubt:
                token = replace(token, blocks=entry.blocks if entry else (), doubt=doubt)
            linked.append(token)
            start += used
        return linked

    def _mention(self, token: Token, entry: Entry, previous_word: str) -> Token:
        if entry.is_colour:
            doubt = f"I took {token.text!r} for {entry.stands_for}." if entry.stands_for else ""
            return replace(token, word=COLOUR, doubt=doubt)
        if self._speller.counts.get(token.word, 0) >= ORDINARY_WORD_COUNT:
            return token
        # "The mug" is the small mug, but "the large mug" and "tray 4" may be things not here.
        doubted = entry.part == "serial" or (entry.part == "later" and previous_word != "the")
        doubted = doubted or entry.part == "initials"
        doubt = f"{token.text!r} is only a part of a name." if doubted else ""
        return replace(token, word=NAME, doubt=doubt)

    def _find_name(
        self, tokens: list[Token], start: int, index: NameIndex
    ) -> tuple[Entry, int] | None:
        """The longest name that begins at `start`, and how many tokens it takes."""
        first = tokens[start].word
        if first not in index.prefixes and first in self._as_they_stand:
            return None
        best, words, end = None, [], start
        while end < len(tokens):
            word, used = plain_word(tokens, end)
            words.append(word)
            end += used
            key = key_of(words)
            ordinary = all(token.word in self._ordinary for token in tokens[start:end])
            if entry := index.entries.get(key):
                # "Up 's" is not UPS, nor "to to" Toto: ordinary words must match as they stand.
                spelled_out = len(key) == len(words) > 2 and key.isalpha()
                if not ordinary or len(words) == 1 or spelled_out or tuple(words) in index.wordings:
                    best = entry, end - start
            elif not ordinary and len(key) > 3 and word != "'s":
                # Names gain and lose an s: "McDonald", "the Heinekens left edge".
                entry = index.entries.get(key + "s") or index.entries.get(key.removesuffix("s"))
                best = (entry, end - start) if entry else best
            if key not in index.prefixes:
                break
        return best


def _quantity_word(quantity: Token) -> str:
    if quantity.unit is not None:
        return LENGTH
    if quantity.angle_unit is not None:
        return ANGLE
    if quantity.word in ("one", "1"):
        return quantity.word  # also a pronoun, and the commonest count
    if quantity.number is not None and quantity.number % 1:
        return FRACTION
    return DIGITS if quantity.word[0].isdigit() else NUMERAL


def _is_smiley(word: str) -> bool:
    """Other signs may carry meaning, as arrows do, so they stay as unknown words."""
    kinds = ("SMILING", "GRINNING", "WINKING", "THUMBS UP", "FOLDED HANDS", "HEART", "ROBOT")
    return any(kind in unicodedata.name(word[0], "") for kind in kinds)
