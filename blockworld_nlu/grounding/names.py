"""An index from the phrases that people use to the blocks that they may mean."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache

from blockworld_nlu.text.quantities import NUMBER_WORDS, spelled_number
from blockworld_nlu.text.tokens import Token, tokenise

# Known even when no block has them, so that "the pink block" is a block that is not there.
COLOURS = frozenset(
    "red green blue yellow orange purple pink brown black white gray cyan magenta violet "
    "turquoise teal silver gold beige maroon".split()
)
# What a colour that no block has may stand for. Such a match is always put as a question.
_NEAR_COLOURS = {
    **dict.fromkeys(("turquoise", "teal", "sky blue", "light blue", "blue sky"), ("cyan", "blue")),
    **dict.fromkeys(("purple", "violet"), ("purple", "violet", "magenta")),
    "pink": ("magenta",),
    "magenta": ("pink", "purple"),
    "cyan": ("turquoise",),
    "dark blue": ("blue",),
    "dark gray": ("gray",),
    "light gray": ("white", "gray"),
    "silver": ("gray",),
}
_MISHEARD_COLOURS = {"read": "red", "blew": "blue"}
_SPELLINGS = {"grey": "gray"}
# Words that a name may carry and a command may leave out, as in "the spare" or "block 3".
_FILLERS = frozenset({"the", "block", "cube", "box", "number", "#", ".", ","})

# A block's name, its aliases and its colour.
Labels = tuple[str, tuple[str, ...], str]


@dataclass(frozen=True)
class Entry:
    """The blocks that a phrase fits, as indices into the world's list.

    A `part` is one word of a longer name: "first", "later", or "serial" when the rest of the
    name is a number or a letter; or it is the name's "initials". A colour that no block has
    `stands_for` a similar one.
    """

    blocks: tuple[int, ...]
    is_colour: bool = False
    part: str = ""
    stands_for: str = ""


def key_of(words: Sequence[str]) -> str:
    """A phrase without its spaces, so that "Coca-Cola", "coca cola" and "CocaCola" meet."""
    key = ""
    for word in words:
        if word[0].isdigit() and key[-1:].isdigit():
            key += " "  # "1 2" is not "12"
        key += _SPELLINGS.get(word, word).replace("'", "")
    return key


def plain_word(tokens: list[Token], start: int) -> tuple[str, int]:
    """The word at `start` and the tokens that it takes, with "twenty-two" as "22"."""
    word = tokens[start].word
    if word not in NUMBER_WORDS:
        return word, 1
    number, used = spelled_number([token.word for token in tokens[start : start + 2]])
    return str(number), used


@lru_cache(maxsize=4096)
def _name_words(name: str) -> tuple[str, ...]:
    tokens, words, start = tokenise(name), [], 0
    while start < len(tokens):
        word, used = plain_word(tokens, start)
        words.append(word)
        start += used
    return tuple(words)


class NameIndex:
    """`known` holds the task's own words, which never stand for a part of a name."""

    def __init__(self, labels: Sequence[Labels], known: Container[str]) -> None:
        whole: dict[str, set[int]] = defaultdict(set)
        colours: dict[str, set[int]] = defaultdict(set, {colour: set() for colour in COLOURS})
        short: dict[str, set[int]] = defaultdict(set)
        parts: dict[str, dict[int, str]] = defaultdict(dict)
        self.wordings: set[tuple[str, ...]] = set()
        for block, (name, aliases, colour) in enumerate(labels):
            if colour_words := _name_words(colour):
                colours[key_of(colour_words)].add(block)
                self.wordings.add(colour_words)
            for words in filter(None, map(_name_words, (name, *aliases))):
                whole[key_of(words)].add(block)
                core = tuple(word for word in words if word not in _FILLERS) or words
                self.wordings |= {words, core}
                short[key_of(core)].add(block)
                serial = any(len(word) == 1 or word[0].isdigit() for word in core)
                initials = "".join(word[0] for word in core)
                if len(core) > 1 and not serial and initials not in known:
                    parts[initials][block] = "initials"
                for place, word in enumerate(core):
                    if len(word) > 2 and word.isalpha() and word not in known:
                        parts[word][block] = "serial" if serial else "later" if place else "first"

        # Each kind of phrase overrides the weaker kinds before it.
        self.entries = {
            key: Entry(tuple(kinds), part=max(kinds.values())) for key, kinds in parts.items()
        }
        for key, blocks in colours.items():
            self.entries[key] = Entry(tuple(sorted(blocks)), is_colour=True)
        self.colours = sorted(key for key, blocks in colours.items() if blocks)
        for heard, colour in _MISHEARD_COLOURS.items():
            if colour in self.colours:
                self.entries[heard] = self.entries[colour]
        for phrase, similar in _NEAR_COLOURS.items():
            near = next((colour for colour in similar if colours[colour]), None)
            if near and not colours.get(key := key_of(phrase.split())):
                self.entries[key] = Entry(tuple(sorted(colours[near])), True, stands_for=near)
                self.wordings |= {tuple(phrase.split()), (*phrase.replace("gray", "grey").split(),)}
        for key, blocks in (short | whole).items():
            fitting = blocks | colours.get(key, set())
            self.entries[key] = Entry(tuple(sorted(fitting)), is_colour=key in colours)
        self.prefixes = {key[:end] for key in self.entries for end in range(1, len(key) + 1)}
        self.spellings = sorted(
            key
            for key, entry in self.entries.items()
            if len(key) > 2
            and key.isalpha()
            and entry.blocks
            and key not in known
            and entry.part != "initials"
        )
