"""What in a command's wording bars a move."""

from collections.abc import Sequence

from blockworld_nlu.grounding.mentions import ABSENT
from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.networks.reading import Placement
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token

_BY_INTENT = {
    Intent.NOT_A_MOVE: Objection(Reason.NOT_A_MOVE, "That does not ask me to move a block."),
    Intent.NEGATED: Objection(Reason.NEGATED, "That tells me not to move."),
    Intent.INCOMPLETE: Objection(
        Reason.INCOMPLETE, "Say which block to move, and where or how far."
    ),
    Intent.UNKNOWN_BLOCK: Objection(Reason.UNKNOWN_BLOCK, "That names a block that is not here."),
    Intent.SEVERAL_MOVES: Objection(Reason.NOT_SUPPORTED, "Give me one move at a time."),
    Intent.TURN: Objection(Reason.NOT_SUPPORTED, "I cannot turn blocks."),
    Intent.DESCRIPTION: Objection(Reason.NOT_SUPPORTED, "Call each block by its name or colour."),
    Intent.UP_OR_AWAY: Objection(
        Reason.AMBIGUOUS_PLACE,
        "That may mean in a stack or along the table: say 'on', 'behind' or 'in front of'.",
    ),
    Intent.GAP_OR_CENTRES: Objection(
        Reason.AMBIGUOUS_PLACE,
        "I measure lengths only from where the block is now: give the distance in spaces.",
    ),
}
# The source network refuses what it reads as negated. It must not be the only guard.
_NEGATIONS = frozenset({"not", "never", "dont", "cannot"})


def find_refusal(
    tokens: Sequence[Token], intent: Intent, placement: Placement | None
) -> Objection | None:
    """A fault that a "yes" could not mend. There is always one when there is no placement."""
    if intent in (Intent.NOT_A_MOVE, Intent.NEGATED, Intent.DESCRIPTION):
        return _BY_INTENT[intent]
    for token in tokens:
        if token.word == ABSENT:
            return Objection(Reason.UNKNOWN_BLOCK, f"No block here is {token.text!r}.")
        if len(token.blocks) > 1:
            return Objection(
                Reason.AMBIGUOUS_BLOCK, f"{token.text!r} fits {len(token.blocks)} blocks."
            )
    if placement is None:
        objection = Objection(Reason.UNKNOWN_BLOCK, "That names no block on the table.")
    elif intent is not Intent.MOVE:
        objection = _BY_INTENT[intent]
    elif not placement.complete:
        return Objection(Reason.NOT_SUPPORTED, "That mentions too many blocks or numbers.")
    else:
        return None
    return Objection(objection.reason, f"{objection.message} {_doubted_word(tokens)}".strip())


def find_doubt(tokens: Sequence[Token], placement: Placement) -> Objection | None:
    """A word whose reading is a guess, however sure the networks are."""
    if doubt := _doubted_word(tokens):
        return Objection(Reason.UNCERTAIN_WORD, doubt)
    for index, token in enumerate(tokens):
        if token.word in _NEGATIONS or token.word.endswith("n't"):
            return Objection(Reason.UNCERTAIN_WORD, f"I may have misread {token.text!r}.")
        # "One" is also a pronoun, and a single step needs no quantity.
        stated = token.unit is not None or token.number not in (None, 1)
        if stated and not token.blocks and index not in placement.quantities_used:
            return Objection(Reason.UNCERTAIN_WORD, f"I could not use {token.text!r}.")
    return None


def _doubted_word(tokens: Sequence[Token]) -> str:
    return next((token.doubt for token in tokens if token.doubt), "")
