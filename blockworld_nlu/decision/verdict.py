"""From a plan to its answer: move, ask or refuse."""

from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.decision.answer import Answer, Asks, Choice, Status
from blockworld_nlu.decision.links import links_of
from blockworld_nlu.decision.misfits import Query
from blockworld_nlu.decision.objections import find_doubt, find_refusal
from blockworld_nlu.decision.plan import Plan, in_turn
from blockworld_nlu.decision.wording import as_sentence, describe
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.clearing import alternative_to
from blockworld_nlu.world.physics import check_move

_LOW_CONFIDENCE = Objection(Reason.LOW_CONFIDENCE, "I am not sure what you mean.")


def judge(
    plan: Plan, tokens: Sequence[Token], command: str, confidence: float, min_confidence: float
) -> Answer:
    refusal = find_refusal(plan, tokens, command)
    if not plan.moves:
        assert refusal is not None
        return Answer.refusing(refusal)
    moves, links = tuple(planned.move for planned in plan.moves), links_of(plan, tokens, command)
    held = Answer(Status.REFUSED, Reason.NONE, "", confidence, proposal=moves, links=links)
    if refusal:
        held = replace(held, reason=refusal.reason, message=refusal.message)
        if not isinstance(refusal, Query):
            return held
        choice = Choice(tokens[refusal.head].span[0], refusal.blocks)
        return replace(held, status=Status.UNSURE, asks=refusal.asks, choice=choice)

    doubt = find_doubt(plan, tokens) or (_LOW_CONFIDENCE if confidence < min_confidence else None)
    for planned in plan.moves:
        # One impossible move holds the whole command.
        if obstacle := check_move(planned.world, planned.move):
            cause = f"I cannot {describe([planned])}. {obstacle.message}"
            held = replace(held, reason=obstacle.reason, message=cause)
            if doubt:
                return replace(held, message=f"{doubt.message} {cause}")
            return _with_alternative(held, plan)
    if plan.dead_end:
        return replace(held, reason=plan.dead_end.reason, message=plan.dead_end.message)
    sentence = as_sentence(plan.moves)
    if doubt:
        held = replace(held, reason=doubt.reason, message=f"{doubt.message} {sentence}?")
        return replace(held, status=Status.UNSURE, asks=Asks.YES_OR_NO)
    return Answer(Status.OK, Reason.NONE, f"{sentence}.", confidence, moves, links=links)


def _with_alternative(refused: Answer, plan: Plan) -> Answer:
    """Only for a single move, since later steps were worded for the place that was meant."""
    first, *rest = plan.moves
    references = [first.world.blocks[block] for block in first.references]
    moves = [] if rest else alternative_to(first.world, first.move, fixed=references)
    if not moves:
        return refused
    offer = as_sentence(in_turn(moves, first.world, first.references))
    message = f"{refused.message} {offer} instead?"
    return replace(refused, message=message, asks=Asks.YES_OR_NO, alternative=tuple(moves))
