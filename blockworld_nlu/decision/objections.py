"""What in a command's wording bars a move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from blockworld_nlu.decision.answer import Asks
from blockworld_nlu.decision.links import span_of
from blockworld_nlu.decision.plan import MAX_STEPS, Plan
from blockworld_nlu.grounding.mentions import Mention
from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.networks.reading import StepReading
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World

_BY_INTENT = {
    Intent.NOT_A_MOVE: Objection(Reason.NOT_A_MOVE, "That does not ask me to move a block."),
    Intent.NEGATED: Objection(Reason.NEGATED, "That tells me not to move."),
    Intent.INCOMPLETE: Objection(
        Reason.INCOMPLETE, "Say which block to move, and where or how far."
    ),
    Intent.NOT_SUPPORTED: Objection(
        Reason.NOT_SUPPORTED, "I cannot do that: say of each block where it goes or how it turns."
    ),
}
_UP_OR_AWAY = Objection(Reason.AMBIGUOUS_PLACE, "That may mean in a stack or along the table.")
_TOO_MUCH = Objection(
    Reason.NOT_SUPPORTED, f"That has over {MAX_STEPS} steps, or too many blocks or numbers."
)
# The source network refuses what it reads as negated. It must not be the only guard.
_NEGATIONS = frozenset({"not", "never", "dont", "cannot"})


@dataclass(frozen=True)
class Query(Objection):
    """One that a reply can settle. It is about the mention whose head word is the token `head`."""

    asks: Asks
    head: int
    blocks: tuple[str, ...]


def find_refusal(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
    """A fault that a "yes" could not mend. There is always one when the plan has no move."""
    intent = plan.reading.intent
    if intent in (Intent.NOT_A_MOVE, Intent.NEGATED):
        return _BY_INTENT[intent]
    if not plan.complete:
        return _TOO_MUCH
    objection = _BY_INTENT.get(intent) or _find_misfit(plan, tokens, command)
    if intent is Intent.INCOMPLETE and len(plan.steps) == 1 and not _doubted_word(tokens):
        objection = _ask_for_the_rest(plan, tokens, command) or objection
    if objection is None and not plan.moves:
        objection = Objection(Reason.UNKNOWN_BLOCK, "That names no block on the table.")
    if objection is None and any(_says_nothing(step, world) for step, world in plan.steps):
        objection = _BY_INTENT[Intent.INCOMPLETE]
    if objection is None or objection.reason is Reason.UNKNOWN_BLOCK:
        return objection
    return replace(objection, message=f"{_doubted_word(tokens)} {objection.message}".strip())


def find_doubt(plan: Plan, tokens: Sequence[Token]) -> Objection | None:
    """What makes the reading a guess, however sure the networks are."""
    if doubt := find_word_doubt(plan, tokens):
        return doubt
    if plan.reading.intent is Intent.UP_OR_AWAY:
        return _UP_OR_AWAY
    for planned in plan.moves:
        if planned.in_the_way:
            return Objection(Reason.OCCUPIED, f"That place is taken by {planned.in_the_way.label}.")
    return None


def find_word_doubt(plan: Plan, tokens: Sequence[Token]) -> Objection | None:
    if doubt := _doubted_word(tokens):
        return Objection(Reason.UNCERTAIN_WORD, doubt)
    used = {index for step, _ in plan.steps for index in step.quantities_used}
    for index, token in enumerate(tokens):
        if index in plan.reading.asides:
            continue
        if _is_negation(tokens, index):
            return Objection(Reason.UNCERTAIN_WORD, f"I may have misread {token.text!r}.")
        # "One" is also a pronoun, and a single step needs no quantity.
        stated = token.unit or token.angle_unit or token.number not in (None, 1)
        if stated and not token.blocks and index not in used:
            return Objection(Reason.UNCERTAIN_WORD, f"I could not use {token.text!r}.")
    return None


def _says_nothing(step: StepReading, world: World) -> bool:
    """As "put A on A" does."""
    source = world.blocks[step.source]
    stays = math.dist(step.place.xy, source.position[:2]) < 1e-3 * world.block_size
    return stays and step.place.origins == {step.source} and not (step.turn or step.references)


def _is_negation(tokens: Sequence[Token], index: int) -> bool:
    word, *rest = (token.word for token in tokens[index : index + 2])
    return (word in _NEGATIONS or word.endswith("n't")) and rest != ["mind"]


def _find_misfit(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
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
                repeated = quote(mention).lower() == quote(moving).lower()
                renamed = mention.named and moving.named and step.references
                if not (mention.points_back or repeated or renamed):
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


def _ask_for_the_rest(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
    """As of "pick up the red block", which begins with a verb and mentions one block."""
    ((step, world),) = plan.steps
    moving, *others = (mention for mention in step.mentions if mention.in_step)
    if moving.tokens[0] == 0 or any(other.block != step.source for other in others):
        return None
    source = world.blocks[step.source]
    question = f"Where should {source.label} go? Say a place, or a distance and a direction."
    where = Query(Reason.INCOMPLETE, question, Asks.WHERE, moving.head, (source.id,))
    misfit = _find_misfit(plan, tokens, command)
    return misfit if misfit and misfit.reason is not Reason.INCOMPLETE else where


def _places_that_fit(mention: Mention, step: StepReading, world: World) -> int:
    """A place is the same whichever block of one stack it is measured from."""
    places: list[tuple[float, float]] = []
    for block in (block for block in mention.fitting if block != step.source):
        place = world.blocks[block].position[:2]
        if all(math.dist(place, other) > world.block_size / 2 for other in places):
            places.append(place)
    return len(places)


def _doubted_word(tokens: Sequence[Token]) -> str:
    return next((token.doubt for token in tokens if token.doubt), "")
