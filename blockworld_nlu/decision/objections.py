"""What in a command's wording bars a move."""

import math
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.decision.misfits import ask_for_the_rest, find_misfit
from blockworld_nlu.decision.plan import MAX_STEPS, Plan
from blockworld_nlu.networks.reading import StepReading
from blockworld_nlu.networks.terms import Intent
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
_RIMS = frozenset({"edge", "side", "corner", "border"})
# The source network refuses what it reads as negated. It must not be the only guard.
_NEGATIONS = frozenset({"not", "never", "dont", "cannot"})


def find_refusal(plan: Plan, tokens: Sequence[Token], command: str) -> Objection | None:
    """A fault that a "yes" could not mend. There is always one when the plan has no move."""
    intent = plan.reading.intent
    if intent in (Intent.NOT_A_MOVE, Intent.NEGATED):
        return _BY_INTENT[intent]
    if not plan.complete:
        return _TOO_MUCH
    objection = _BY_INTENT.get(intent) or find_misfit(plan, tokens, command)
    if intent is Intent.INCOMPLETE and len(plan.steps) == 1 and not _doubted_word(tokens):
        objection = ask_for_the_rest(plan, tokens, command) or objection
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
    if rim := _unused_rim(plan, tokens):
        return Objection(Reason.UNCERTAIN_WORD, f"I could not use {rim.text!r}.")
    for planned in plan.moves:
        if planned.in_the_way:
            return Objection(Reason.OCCUPIED, f"That place is taken by {planned.in_the_way.label}.")
    return None


def find_word_doubt(plan: Plan, tokens: Sequence[Token]) -> Objection | None:
    if doubt := _doubted_word(tokens):
        return Objection(Reason.UNCERTAIN_WORD, doubt)
    used = {index for step, _ in plan.steps for index in step.quantities_used}
    sources = {(step.source,) for step, _ in plan.steps}
    for index, token in enumerate(tokens):
        negates = _is_negation(tokens, index)
        if (negates or token.word == "without") and _moves(tokens[index + 1 : index + 5], sources):
            return Objection(Reason.UNCERTAIN_WORD, f"I may have misread {token.text!r}.")
        if index in plan.reading.asides:
            continue
        if negates:
            return Objection(Reason.UNCERTAIN_WORD, f"I may have misread {token.text!r}.")
        # "One" is also a pronoun, and a single step needs no quantity.
        stated = token.unit or token.angle_unit or token.number not in (None, 1)
        if stated and not token.blocks and index not in used:
            return Objection(Reason.UNCERTAIN_WORD, f"I could not use {token.text!r}.")
    return None


def _unused_rim(plan: Plan, tokens: Sequence[Token]) -> Token | None:
    """An edge or a corner that is spoken of, when all that the reading uses is the centre."""
    if any(
        step.references or math.dist(step.place.xy, world.table.centre) > 1e-3 * world.step
        for step, world in plan.steps
    ):
        return None
    spans = [mention.tokens for step, _ in plan.steps for mention in step.mentions]
    outside = (t for i, t in enumerate(tokens) if not any(a <= i <= b for a, b in spans))
    return next((token for token in outside if token.word in _RIMS), None)


def _says_nothing(step: StepReading, world: World) -> bool:
    """Whether it leaves its block where it is, for want of any place."""
    source = world.blocks[step.source]
    stays = math.dist(step.place.xy, source.position[:2]) < 1e-3 * world.block_size
    return stays and step.place.origins == {step.source} and not (step.turn or step.references)


def _moves(phrase: Sequence[Token], sources: set[tuple[int]]) -> bool:
    """As the end of "without moving A" does, when the reading moves A."""
    if not phrase or phrase[0].word not in ("move", "moving", "touch", "touching"):
        return False
    return next((token.blocks for token in phrase if token.blocks), ()) in sources


def _is_negation(tokens: Sequence[Token], index: int) -> bool:
    word = tokens[index].word
    if word not in _NEGATIONS and not word.endswith("n't"):
        return False
    return [token.word for token in tokens[index + 1 : index + 2]] != ["mind"]


def _doubted_word(tokens: Sequence[Token]) -> str:
    return next((token.doubt for token in tokens if token.doubt), "")
