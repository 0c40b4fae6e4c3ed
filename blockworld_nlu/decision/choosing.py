"""A reply to "Which one?", as words that the networks can read."""

from collections.abc import Iterator
from dataclasses import replace

from blockworld_nlu.decision.objections import find_word_doubt
from blockworld_nlu.decision.plan import Plan
from blockworld_nlu.grounding.matcher import COLOUR
from blockworld_nlu.networks.terms import Intent
from blockworld_nlu.text.tokens import Token, tokenise

_NOUNS = frozenset("one block cube box piece prism pyramid".split())
_SURE_OF_A_CHOICE = 0.8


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


def chosen_by(plan: Plan, tokens: list[Token]) -> int | None:
    """The block that one of those orders picks beyond doubt, if any."""
    if plan.reading.intent is not Intent.INCOMPLETE or len(plan.steps) != 1:
        return None
    ((step, _),) = plan.steps
    mention = step.mentions[0]
    sure = step.source_probability > _SURE_OF_A_CHOICE and len(mention.fitting) == 1
    # Words outside the description, as in "not the left one", would go unheard.
    whole = mention.tokens[0] <= 3 and mention.tokens[1] >= len(tokens) - 1
    return step.source if sure and whole and not find_word_doubt(plan, tokens) else None
