"""From a command's text to tokens that carry their quantities and the blocks that they name."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial

from blockworld_nlu.grounding.names import Entry, NameIndex, key_of, plain_word
from blockworld_nlu.text.quantities import METRES_IN_UNIT, NUMBER_WORDS, read_quantity
from blockworld_nlu.text.spelling import Speller
from blockworld_nlu.text.tokens import Token, merge, tokenise
from blockworld_nlu.world.state import World

# The networks see these in place of names and values, so that they treat all of them alike.
NAME, COLOUR, DIGITS, NUMERAL, FRACTION, LENGTH = PLACEHOLDERS = (
    "<name>",
    "<colour>",
    "<digits>",
    "<numeral>",
    "<fraction>",
    "<length>",
)
# A phrase that names a block for certain, and fits none.
ABSENT = "<absent>"


class Grounder:
    """Links by name, alias and colour. The networks judge whether "a" or "2" means its block."""

    def __init__(self, word_counts: Mapping[str, int]) -> None:
        self._known = {*word_counts, *NUMBER_WORDS, *METRES_IN_UNIT}
        self._speller = Speller(word_counts)
        # Positions change with every message from a camera; names seldom do.
        self._index = lru_cache(maxsize=256)(partial(NameIndex, known=self._known))

    def ground(self, command: str, world: World, last_moved: str | None = None) -> list[Token]:
        index = self._index(tuple(((b.name, *b.aliases), b.color) for b in world.blocks))
        tokens = self._link(self._correct(tokenise(command), index), index)
        return _link_pronoun(_narrow(tokens, world), world, last_moved)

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
            elif fix := self._speller.correct(token.word, index.spellings):
                doubt = "" if fix.sure else f"I read {token.text!r} as {' '.join(fix.words)!r}."
                corrected += [replace(token, word=word, doubt=doubt) for word in fix.words]
            elif not _is_smiley(token.word):
                corrected.append(token)
        return corrected

    def _link(self, tokens: list[Token], index: NameIndex) -> list[Token]:
        linked: list[Token] = []
        start = 0
        while start < len(tokens):
            entry, name_length = self._find_name(tokens, start, index) or (None, 0)
            quantity, quantity_length = read_quantity(tokens, start) or (None, 0)
            used = max(name_length, quantity_length, 1)
            phrase = tokens[start : start + used]
            entry = entry if name_length == used else None
            if quantity and quantity_length == used and not (entry and quantity.unit):
                token = replace(quantity, word=_quantity_word(quantity))
            elif entry:
                token = self._mention(merge(phrase), entry, linked[-1].word if linked else "")
            else:
                token = phrase[0]
                if token.word not in self._speller.counts:
                    token = replace(token, doubt=f"I do not know the word {token.text!r}.")
            doubt = token.doubt or next((piece.doubt for piece in phrase if piece.doubt), "")
            linked.append(replace(token, blocks=entry.blocks if entry else (), doubt=doubt))
            start += used
        return linked

    def _mention(self, token: Token, entry: Entry, previous_word: str) -> Token:
        if entry.is_colour:
            return replace(token, word=COLOUR if entry.blocks else ABSENT)
        if token.word in self._speller.counts:
            return token
        # "The mug" is the small mug, but "the large mug" and "tray 4" may be things not here.
        doubted = entry.part == "serial" or (entry.part == "later" and previous_word != "the")
        doubt = f"{token.text!r} is only a part of a name." if doubted else ""
        return replace(token, word=NAME, doubt=doubt)

    def _find_name(
        self, tokens: list[Token], start: int, index: NameIndex
    ) -> tuple[Entry, int] | None:
        """The longest name that begins at `start`, and how many tokens it takes."""
        best, words, end = None, [], start
        while end < len(tokens):
            word, used = plain_word(tokens, end)
            words.append(word)
            end += used
            key = key_of(words)
            ordinary = all(token.word in self._known for token in tokens[start:end])
            if entry := index.entries.get(key):
                # "Up 's" is not UPS, nor "to to" Toto: ordinary words must match as they stand.
                if not ordinary or len(words) == 1 or tuple(words) in index.wordings:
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
    if quantity.word in ("one", "1"):
        return quantity.word  # also a pronoun, and the commonest count
    if quantity.number is not None and quantity.number % 1:
        return FRACTION
    return DIGITS if quantity.word[0].isdigit() else NUMERAL


def _is_smiley(word: str) -> bool:
    """Other signs may carry meaning, as arrows do, so they stay as unknown words."""
    return any(
        part in unicodedata.name(word[0], "") for part in ("SMILING", "GRINNING", "THUMBS UP")
    )


def _narrow(tokens: list[Token], world: World) -> list[Token]:
    """Join a colour with the name or shape after it: "the green lidar", "the red prism"."""
    narrowed: list[Token] = []
    for position, token in enumerate(tokens):
        previous = narrowed[-1] if narrowed else None
        after_colour = previous is not None and previous.word in (COLOUR, ABSENT)
        if token.word in ("prism", "pyramid") and not token.blocks:
            prisms = tuple(i for i, block in enumerate(world.blocks) if block.shape == "prism")
            token = replace(token, word=NAME if prisms else ABSENT, blocks=prisms, doubt="")
        if previous and after_colour and token.word in (NAME, ABSENT):
            both = tuple(block for block in token.blocks if block in previous.blocks)
            narrowed[-1] = replace(
                merge([previous, token]),
                word=NAME if both else ABSENT,
                blocks=both,
                doubt=previous.doubt or token.doubt,
            )
            continue
        if token.word == COLOUR and [t.word for t in tokens[position + 1 :][:1]] == ["cube"]:
            cubes = tuple(block for block in token.blocks if world.blocks[block].shape == "cube")
            token = replace(token, word=COLOUR if cubes else ABSENT, blocks=cubes)
        narrowed.append(token)
    return narrowed


def _link_pronoun(tokens: list[Token], world: World, last_moved: str | None) -> list[Token]:
    """An "it" before any mention is the block of the previous command."""
    blocks = tuple(i for i, block in enumerate(world.blocks) if block.id == last_moved)
    for position, token in enumerate(tokens):
        if token.blocks:
            break
        if token.word == "it":
            return [*tokens[:position], replace(token, blocks=blocks), *tokens[position + 1 :]]
    return tokens
