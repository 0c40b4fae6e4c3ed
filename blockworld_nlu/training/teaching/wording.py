"""A command as a wording: its fixed words, with gaps for the blocks and the quantities."""

from collections.abc import Container, Mapping, Sequence, Set
from dataclasses import dataclass

from blockworld_nlu.decision.answer import Link, Role
from blockworld_nlu.grounding.matcher import COLOUR, NAME
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.augment import (
    DIRECTIONS,
    MEAN_HEIGHT_IN_STACKS,
    NO_SIDE,
    TURN_WITH_PERSPECTIVE,
)
from blockworld_nlu.training.lessons import BLOCK_NOUNS
from blockworld_nlu.training.teaching.demonstrations import Demonstration

# Any of these may stand for another.
PLAIN_VERBS = ("put", "place", "move")
_PRONOUNS = frozenset({"it", "its", "that"})
_BEFORE_NAME = BLOCK_NOUNS | {"the", "number", "#"}
_AFTER_NAME = (BLOCK_NOUNS | {"one", "piece"}) - {"stack"}


def letter(role: int) -> str:
    return chr(ord("A") + role)


@dataclass(frozen=True)
class Slot:
    """A mention. `role` numbers the blocks in the order that they are first mentioned."""

    role: int
    pronoun: str = ""


@dataclass(frozen=True)
class Amount:
    """A quantity: a count if `unit` is empty, and otherwise in "cm" or "degrees"."""

    unit: str


@dataclass(frozen=True)
class Wording:
    """`stacking` and `perspective` are the world's, or None where they cannot change the sense."""

    pieces: tuple[str | Slot | Amount, ...]
    stacking: bool | None
    perspective: str | None

    @property
    def words(self) -> list[str]:
        return [piece for piece in self.pieces if isinstance(piece, str)]

    @property
    def slots(self) -> list[Slot]:
        return [piece for piece in self.pieces if isinstance(piece, Slot)]

    @property
    def says_any_side(self) -> bool:
        """As "next to" does, where no direction is given."""
        return bool(NO_SIDE & {*self.words}) and not DIRECTIONS & {*self.words}

    def key_word(self, counts: Mapping[str, int]) -> str:
        """The rarest, which is taken to carry what is new. Empty if there are no words."""
        return min(self.words, key=lambda w: (w in PLAIN_VERBS, counts.get(w, 0)), default="")

    def is_in(self, words: Set[str]) -> bool:
        telling = {*self.words} - {*PLAIN_VERBS, "the"}
        return bool(telling) and telling <= words

    def __str__(self) -> str:
        def show(piece: str | Slot | Amount) -> str:
            if isinstance(piece, Slot):
                return piece.pronoun or letter(piece.role)
            return f"N {piece.unit}".strip() if isinstance(piece, Amount) else piece

        return " ".join(map(show, self.pieces)).replace(" 's", "'s")


@dataclass(frozen=True)
class Use:
    """One example of a wording. `cast` has the id of each role's block."""

    shown: Demonstration
    wording: Wording
    cast: tuple[str, ...]
    amounts: tuple[Token, ...]


def read_use(
    shown: Demonstration,
    tokens: Sequence[Token],
    links: Sequence[Link],
    new_words: Container[str],
    eager: bool,
) -> Use:
    """`links` are those that the model found before it was taught.

    If `eager`, whatever may be a name is one, as "2" and "a" may be.
    """
    mentions = _described(tokens, links, shown, new_words)
    moved = {move.block for move in shown.moves}
    for index, token in enumerate(tokens):
        if token.blocks and index not in mentions:
            ids = [shown.world.blocks[block].id for block in token.blocks]
            linked = [k.block for k in links if k.block in ids and token.span[0] in range(*k.span)]
            if eager or linked or token.word in (NAME, COLOUR):
                # Of the blocks that a name fits, one that moves is likelier at its first mention.
                unclaimed = [id_ for id_ in ids if id_ in moved and id_ not in mentions.values()]
                mentions[index] = next(filter(None, (*unclaimed, *linked, *ids)))
                _take_nouns(tokens, index, mentions)

    pieces: list[str | Slot | Amount] = []
    cast: list[str] = []
    amounts = []
    for index, token in enumerate(tokens):
        if block := mentions.get(index):
            pronoun = token.word if token.word in _PRONOUNS and block in cast else ""
            if pronoun or mentions.get(index - 1) != block:
                cast += [block] * (block not in cast)
                pieces.append(Slot(cast.index(block), pronoun))
        elif token.number is not None and token.word not in ("one", "1"):
            pieces.append(Amount("cm" if token.unit else "degrees" if token.angle_unit else ""))
            amounts.append(token)
        elif token.word != "please" and (token.word != "." or index < len(tokens) - 1):
            pieces.append(token.word)
    world, words = shown.world, set(pieces)
    wording = Wording(
        tuple(pieces),
        world.stacking if words & MEAN_HEIGHT_IN_STACKS else None,
        world.perspective if words & TURN_WITH_PERSPECTIVE else None,
    )
    return Use(shown, wording, tuple(cast), tuple(amounts))


def _described(
    tokens: Sequence[Token], links: Sequence[Link], shown: Demonstration, new_words: Container[str]
) -> dict[int, str]:
    """The block of each token in a pronoun or a description, which only the model can follow."""
    mentions: dict[int, str] = {}
    for link in links:
        inside = {i: token for i, token in enumerate(tokens) if token.span[0] in range(*link.span)}
        words = {token.word for token in inside.values()}
        # In a strange wording the model may run a name and what follows into one mention.
        named = {shown.world.blocks[t.blocks[0]].id for t in inside.values() if len(t.blocks) == 1}
        plausible = words & (_PRONOUNS | _AFTER_NAME) and link.role is not Role.LANDMARK
        known = not any(word in new_words for word in words)
        if link.block and link.block not in named and plausible and known:
            mentions |= dict.fromkeys(inside, link.block)
    return mentions


def _take_nouns(tokens: Sequence[Token], name: int, mentions: dict[int, str]) -> None:
    """Extend a mention over the words around its name, as in "the red block"."""
    for step, words in ((-1, _BEFORE_NAME), (1, _AFTER_NAME)):
        index = name + step
        while index in range(len(tokens)) and index not in mentions:
            word, rest = tokens[index].word, tokens[index + 1 : index + 2]
            # "Stack A" begins with a verb, "A one space" has a count, and "A block 2" two mentions.
            verb = index == 0 and word in ("stack", "tower")
            count = word == "one" and tokens[name].word != COLOUR
            if word not in words or verb or count or (step > 0 and any(t.blocks for t in rest)):
                break
            mentions[index] = mentions[name]
            index += step
