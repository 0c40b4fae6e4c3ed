"""A meaning in words, so that people can see what their examples were taken to show."""

import math

from blockworld_nlu.training.teaching.meaning import Action, Coordinate, Meaning
from blockworld_nlu.training.teaching.wording import letter

_WAYS = (("left", "right"), ("south", "north"))
_MORE = {0: "N", 1: "N plus a block", -1: "N less a block"}


def gloss(meaning: Meaning) -> str:
    """As in "A goes to B, 1 south"."""
    return "; then ".join(map(_action, meaning.actions))


def _action(action: Action) -> str:
    mover, turn = letter(action.mover), action.turn
    right, away = _origin(action.right, 0), _origin(action.away, 1)
    if action.swap:
        return f"{mover} swaps with {right}"
    origin = right if right == away else f"the column of {right} and the row of {away}"
    verb = "goes next to" if action.any_side else "goes to"
    parts = [f"{mover} goes from where it is" if origin == mover else f"{mover} {verb} {origin}"]
    parts += [*_shift(action.right, 0), *_shift(action.away, 1)]
    if action.onto:
        parts.append("on top")
    if turn.amount is not None:
        parts.append(f"turned N {'anticlockwise' if turn.sign > 0 else 'clockwise'}")
    elif turn.radians:
        parts.append(f"turned {math.degrees(turn.radians):g} degrees")
    return ", ".join(parts)


def _origin(coordinate: Coordinate, axis: int) -> str:
    roles, share = [letter(role) for role, _ in coordinate.weights], coordinate.share
    if len(roles) == 2:
        midpoint = coordinate.weights[0][1] < 1
        return ("midway between {} and {}" if midpoint else "as far past {} as {} is").format(
            *roles
        )
    if roles or not share:
        return roles[0] if roles else "the table's centre"
    edge = f"the {_WAYS[axis][share > 0]} edge"
    return edge if abs(share) == 1 else f"{abs(share):.0%} of the way to {edge}"


def _shift(coordinate: Coordinate, axis: int) -> list[str]:
    if coordinate.amount is not None:
        return [f"{_MORE[coordinate.more]} {_WAYS[axis][coordinate.sign > 0]}"]
    steps = coordinate.steps
    return [f"{abs(steps):g} {_WAYS[axis][steps > 0]}"] if steps else []
