"""Mentions that do not settle on a block, and the questions that would."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from blockworld_nlu.decision.answer import Asks
from blockworld_nlu.decision.links import span_of
from blockworld_nlu.decision.plan import Plan
from blockworld_nlu.grounding.mentions import Mention
from blockworld_nlu.networks.reading import StepReading
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World


@dataclass(frozen=True)
class Query(Objection):
    """One that a reply can settle. It is about the mention whose head word is the token `head`."""

    asks: Asks
    head: int
    blocks: tuple[str, ...]


def find_misfit(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
    """A mention that fits no block, or several."""

    def quote(mention: Mention) -> str:
        return repr(command[slice(*span_of(mention, tokens))])

    for step, world in plan.steps:
        # The innermost first, since it is the cause.
        for mention in sorted(step.mentions, key=lambda mention: mention.in_step):
            if not mention.fitting:
                return Objection(Reason.UNKNOWN_BLOCK, f"No block here is {quote(mention)}.")
        moving, *others = (mention for mention in step.mentions if mention.in_step)
        if len(moving.fitting) > 1:
            return _ask_which(moving, moving.fitting, world, quote(moving))
        for mention in others:
            if mention.is_pair:
                if (count := _places_that_fit(mention, step, world)) != 2:
                    return Objection(
                        Reason.AMBIGUOUS_BLOCK, f"{quote(mention)} fits {count}, not 2."
                    )
            elif mention.block == step.source:
                # "Take A and move A two left" calls it twice, but "put A left of A" has no place.
                placed = step.references or step.quantities_used or step.turn
                is_repeat = mention.named and moving.named and (placed or not step.place.origins)
                if not (mention.points_back or is_repeat):
                    both = f"{quote(moving)} and {quote(mention)} are the same block."
                    return Objection(Reason.INCOMPLETE, both)
            elif _places_that_fit(mention, step, world) > 1:
                rivals = [block for block in mention.fitting if block != step.source]
                return _ask_which(mention, rivals, world, quote(mention))
    # Even where no step seems to need it, since the step may be what was misread.
    for index in sorted(plan.reading.names - plan.reading.asides):
        if not tokens[index].blocks:
            return Objection(Reason.UNKNOWN_BLOCK, f"No block here is {tokens[index].text!r}.")
    return None


def _ask_which(mention: Mention, blocks: Sequence[int], world: World, quoted: str) -> Query:
    ids = tuple(world.blocks[block].id for block in blocks)
    question = f"{quoted} fits {len(ids)} blocks. Which one?"
    return Query(Reason.AMBIGUOUS_BLOCK, question, Asks.WHICH, mention.head, ids)


def ask_for_the_rest(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
    """As of "pick up the red block", which begins with a verb and mentions one block."""
    ((step, world),) = plan.steps
    moving, *others = (mention for mention in step.mentions if mention.in_step)
    if moving.tokens[0] == 0 or any(other.block != step.source for other in others):
        return None
    source = world.blocks[step.source]
    question = f"Where should {source.label} go? Say a place, or a distance and a direction."
    where = Query(Reason.INCOMPLETE, question, Asks.WHERE, moving.head, (source.id,))
    misfit = find_misfit(plan, tokens, command)
    return misfit if misfit and misfit.reason is not Reason.INCOMPLETE else where


def _places_that_fit(mention: Mention, step: StepReading, world: World) -> int:
    """A place is the same whichever block of one stack it is measured from."""
    places: list[tuple[float, float]] = []
    for block in (block for block in mention.fitting if block != step.source):
        place = world.blocks[block].position[:2]
        if all(math.dist(place, other) > world.block_size / 2 for other in places):
            places.append(place)
    return len(places)
