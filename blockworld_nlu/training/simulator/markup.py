"""The marks by which the simulator labels its own wording.

<...>     a mention, which may hold others
^word     its head word
~words~   a name or a colour
(...)     an aside: words that are taken back, or are no part of the order
[tag]     of the mention that holds it:
          [#3] its block; [@0] a step that it takes part in; [is:top] a Property;
          [most:left] an Extreme; [nth:1] the second; [to:on] the Relation to it of the mention
          that holds it; [same] the block is an earlier mention's; [other] it is not that of the
          other mention in its step; [with:4] it means that block too
"""

import re
from dataclasses import dataclass, field

from blockworld_nlu.grounding.meanings import Extreme, Property, Relation

TAG = re.compile(r"\[[^\]]*\]")
_MARK = re.compile(rf"({TAG.pattern}|[<>^~()])")


@dataclass
class Mention:
    """`head` is an offset into the plain text. `relations` is by the other mention's index."""

    head: int = -1
    block: int | None = None
    other_block: int | None = None
    steps: set[int] = field(default_factory=set)
    properties: set[Property] = field(default_factory=set)
    extreme: Extreme = Extreme.NONE
    ordinal: int = 0
    relations: dict[int, Relation] = field(default_factory=dict)


@dataclass
class Annotation:
    """`owners`, `names` and `asides` have an entry for each character of the plain `text`.

    `sources` has the mention that moves in each step, and `step` is the one to be learned.
    """

    text: str = ""
    mentions: list[Mention] = field(default_factory=list)
    owners: list[int | None] = field(default_factory=list)
    names: list[bool] = field(default_factory=list)
    asides: list[bool] = field(default_factory=list)
    sources: list[int] = field(default_factory=list)
    step: int = 0


def read_markup(marked: str) -> Annotation:
    notes = Annotation()
    holders: list[int] = []
    contrasted: list[int] = []
    in_name = in_aside = False
    for piece in _MARK.split(marked):
        if piece == "<":
            holders.append(len(notes.mentions))
            notes.mentions.append(Mention())
        elif piece == ">":
            holders.pop()
        elif piece == "^":
            notes.mentions[holders[-1]].head = len(notes.text)
        elif piece == "~":
            in_name = not in_name
        elif piece in ("(", ")"):
            in_aside = piece == "("
        elif piece == "[other]":
            contrasted.append(holders[-1])
        elif piece.startswith("["):
            if not (in_aside and piece.startswith("[@")):
                _apply(piece[1:-1], notes.mentions, holders)
        else:
            notes.text += piece
            notes.owners += [holders[-1] if holders else None] * len(piece)
            notes.names += [in_name] * len(piece)
            notes.asides += [in_aside] * len(piece)
    for index in contrasted:
        mention = notes.mentions[index]
        for number, other in enumerate(notes.mentions):
            if other.steps & mention.steps and other.block != mention.block:
                mention.relations[number] = Relation.OTHER
                break
    return notes


def _apply(tag: str, mentions: list[Mention], holders: list[int]) -> None:
    index = holders[-1]
    mention = mentions[index]
    kind, _, value = tag.upper().partition(":")
    if tag.startswith("#"):
        mention.block = int(tag[1:])
    elif tag.startswith("@"):
        mention.steps.add(int(tag[1:]))
    elif kind == "WITH":
        mention.other_block = int(value)
        mention.properties.add(Property.PAIR)
    elif kind == "IS":
        mention.properties.add(Property[value])
    elif kind == "MOST":
        mention.extreme = Extreme[value]
    elif kind == "NTH":
        mention.ordinal = int(value)
    elif kind == "TO":
        mentions[holders[-2]].relations[index] = Relation[value]
    elif kind != "SAME":
        raise ValueError(f"unknown tag [{tag}]")
    elif earlier := [
        number
        for number, other in enumerate(mentions[:index])
        if other.block == mention.block and Relation.SAME not in other.relations.values()
    ]:
        mention.relations[earlier[-1]] = Relation.SAME
