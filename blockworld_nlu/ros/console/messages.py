"""An answer as a message, and messages in the JSON form of `Answer.to_dict`."""

from typing import Any

from blockworld_msgs import msg
from blockworld_msgs.srv import Interpret
from std_msgs.msg import Header

from blockworld_nlu.decision.answer import Answer, Explanation
from blockworld_nlu.ros.conversions import links_to_messages, moves_to_messages


def answer_to_response(answer: Answer, header: Header) -> Interpret.Response:
    explanation = answer.explanation or Explanation()
    return Interpret.Response(
        header=header,
        status=str(answer.status),
        reason=str(answer.reason),
        message=answer.message,
        confidence=answer.confidence,
        moves=moves_to_messages(answer.moves),
        proposal=moves_to_messages(answer.proposal),
        asks=str(answer.asks),
        alternative=moves_to_messages(answer.alternative),
        links=links_to_messages(answer.links),
        elapsed_ms=answer.elapsed_ms,
        choices=sorted(answer.choice.blocks) if answer.choice else [],
        places=[
            msg.LikelyPlace(xy=list(place.xy), probability=place.probability, step=place.step)
            for place in explanation.places
        ],
        respellings=[
            msg.Respelling(
                text=fix.text,
                start=fix.span[0],
                end=fix.span[1],
                read_as=fix.read_as,
                sure=fix.sure,
            )
            for fix in explanation.respellings
        ],
    )


def response_to_dict(response: Interpret.Response) -> dict[str, Any]:
    return {
        **_reading(response),
        "status": response.status,
        "proposal": _moves(response.proposal),
        "choices": list(response.choices),
        "places": [
            {"xy": place.xy.tolist(), "probability": place.probability, "step": place.step}
            for place in response.places
        ],
        "respellings": [
            {**_words(fix), "read_as": fix.read_as, "sure": fix.sure}
            for fix in response.respellings
        ],
        "elapsed_ms": round(response.elapsed_ms, 2),
    }


def status_to_dict(status: msg.CommandStatus) -> dict[str, Any]:
    own = ("state", "is_final", "phase", "moves_made")
    return _reading(status) | {name: getattr(status, name) for name in own}


def _reading(message: Interpret.Response | msg.CommandStatus) -> dict[str, Any]:
    """The fields that the two share."""
    return {
        "reason": message.reason,
        "message": message.message,
        "confidence": round(message.confidence, 4),
        "moves": _moves(message.moves),
        "alternative": _moves(message.alternative),
        "asks": message.asks,
        "links": [
            {**_words(link), "block": link.block_id or None, "role": link.role, "step": link.step}
            for link in message.links
        ],
    }


def _words(message: msg.Link | msg.Respelling) -> dict[str, Any]:
    return {"text": message.text, "span": [message.start, message.end]}


def _moves(moves: list[msg.Move]) -> list[dict[str, Any]]:
    return [
        {"block": m.block_id, "position": [m.position.x, m.position.y, m.position.z], "yaw": m.yaw}
        for m in moves
    ]
