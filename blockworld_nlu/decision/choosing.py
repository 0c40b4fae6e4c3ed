"""A reply to "Which one?", as words that the networks can read."""

from collections.abc import Iterator
from dataclasses import replace

from blockworld_nlu.grounding.matcher import COLOUR
from blockworld_nlu.text.tokens import Token, tokenise

_NOUNS = frozenset("one block cube box piece prism pyramid".split())


def as_orders(reply: list[Token], among: tuple[int, ...]) -> Iterator[list[Token]]:
    """Ways to read "the left one" as "pick up the left red block", if the red ones are `among`."""
    verb, (the, block) = tokenise("pick up"), tokenise("the block")
    marker = replace(block, word=COLOUR, blocks=among)
    reply = [token for token in reply if token.word not in (".", ",", "please")]
    lead = verb if reply and reply[0].word == "the" else [*verb, the]
    noun = next((index for index, token in enumerate(reply) if token.word in _NOUNS), None)
    if noun is not None:
        plain = block if reply[noun].word == "one" else reply[noun]
        yield [*lead, *reply[:noun], marker, plain, *reply[noun + 1 :]]
    yield [*verb, the, marker, block, *reply]
    yield [*lead, *reply, marker, block]
    yield [*verb, *reply]
