"""The simplest action that accounts for the same step of several examples.

Costs are in nats: minus the logarithm of a prior, or of a likelihood.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

import numpy as np

from blockworld_nlu.training.teaching.demonstrations import same_turn
from blockworld_nlu.training.teaching.meaning import Action, Coordinate, Setting, Turn
from blockworld_nlu.training.teaching.wording import Wording
from blockworld_nlu.world.state import Move
from blockworld_nlu.world.view import Floats

# These are the options of networks/options.py, each with its cost.
_STEPS = {0: 0.7, 0.5: 5.5, 1: 1.5, 1.5: 6, 2: 2.5, 3: 3.2, 4: 4.5, 5: 4.5, 6: 5}
_ON_TABLE: dict[tuple[float, int], float] = {(0, 0): 1.2, (1, 0): 1.5, (1, -1): 4, (1, -2): 4.5}
_ON_TABLE |= {(share, 0): 4.5 for share in (0.25, 0.5, 0.75)}
_MORE = {0: 0.5, 1: 2, -1: 4}
_BETWEEN, _BEYOND, _TWO_ORIGINS, _UNUSED_BLOCK = 0.7, 2.5, 2.5, 3
_UNUSED_AMOUNT = 1e3
# Of a place that could as well be any cell of the table, and of an example that is a mistake.
_ANYWHERE, _MISTAKE = 5.0, 6.5
# How exactly people may drag, in steps.
_SPREADS = (0.03, 0.15, 0.3)
# A place that most hands miss by this many steps in the same direction is not the one meant.
_BIAS = 0.2
_MOST_WEIGHED = 30
_RIMS = frozenset({"edge", "side", "border", "wall", "end"})


def infer_action(
    settings: Sequence[Setting],
    moves: Sequence[Move],
    mover: int,
    references: Collection[int],
    amounts: Collection[int],
    wording: Wording,
) -> Action | None:
    """`references` and `amounts` are those of the step's own clause. None if nothing fits."""
    settings, moves = settings[:_MOST_WEIGHED], moves[:_MOST_WEIGHED]
    turn = _infer_turn(settings, moves, mover, amounts)
    lengths = {*amounts} - {turn.amount}
    options = dict(_coordinates(len(settings[0].cast), references, lengths))
    if not _RIMS & {*wording.words}:
        # Else the number in "bay 2" would pass for a distance from an edge.
        options = {c: cost for c, cost in options.items() if c.weights or c.amount is None}
    pairs = list(zip(settings, moves, strict=True))
    targets = np.array([setting.view.from_world(move.position[:2]) for setting, move in pairs])
    # [axis, option, example]
    misses = np.array([[[c.at(s, axis) for s in settings] for c in options] for axis in (0, 1)])
    misses -= targets.T[:, None]
    priors = _joint_costs(options, references, lengths)
    costs = priors + _misfit(misses[0][:, None] ** 2 + misses[1][None] ** 2)
    best = np.unravel_index(costs.argmin(), costs.shape)
    right, away = (list(options)[index] for index in best)
    action, cost = Action(mover, right, away, turn), costs[best]
    errors = np.array([misses[0, best[0]], misses[1, best[1]]])
    bias = np.abs(np.median(errors, axis=1)) - 2.5 * errors.std(axis=1) / math.sqrt(len(moves))
    if len(moves) > 2 and bias.max() > _BIAS:
        cost = math.inf

    if len(references) == 1 and not lengths:
        at_reference = Coordinate(((min(references), 1),))
        beside = Action(mover, at_reference, at_reference, turn, any_side=True)
        squares = np.square([beside.targets(s) for s in settings] - targets[:, None]).sum(axis=2)
        sides = np.bincount(squares.argmin(axis=1))
        # Two sides are likelier a contradiction than a free choice, unless the words offer one.
        free = wording.says_any_side or (
            np.count_nonzero(sides) > 2 and sides.max() <= 0.6 * len(moves)
        )
        if free and (own := _misfit(squares.min(axis=1)) + math.log(4) * len(moves)) < cost:
            action, cost = beside, own
    if cost > _ANYWHERE * len(moves):
        return None
    return replace(action, onto=any(_lands_higher(action, *pair) for pair in pairs))


def _infer_turn(
    settings: Sequence[Setting], moves: Sequence[Move], mover: int, amounts: Collection[int]
) -> Turn:
    angles = [amount for amount in amounts if settings[0].amounts[amount].angle_unit]
    counts = [a for a in amounts if a not in angles and not settings[0].amounts[a].unit]
    stated, counted = (
        [Turn(0, amount, sign) for amount, sign in product(kind, (1, -1))]
        for kind in (angles, counts)
    )
    return max(
        [*stated, Turn(), *counted, Turn(math.pi)],
        key=lambda turn: sum(
            same_turn(move.yaw, setting.blocks[mover].yaw + turn.at(setting))
            for setting, move in zip(settings, moves, strict=True)
        ),
    )


def _coordinates(
    roles: int, references: Collection[int], amounts: Collection[int]
) -> Iterator[tuple[Coordinate, float]]:
    for sign in (1, -1):
        for (share, steps), cost in _ON_TABLE.items():
            yield Coordinate(share=sign * share, steps=sign * steps), cost
        for role, (count, cost) in product(range(roles), _STEPS.items()):
            yield Coordinate(((role, 1),), steps=sign * count), cost
        for amount, (more, cost) in product(amounts, _MORE.items()):
            yield Coordinate(share=-sign, amount=amount, sign=sign, more=more), cost + 1
            for role in range(roles):
                yield Coordinate(((role, 1),), amount=amount, sign=sign, more=more), cost
    for one, other in permutations(references, 2):
        yield Coordinate(((min(one, other), 0.5), (max(one, other), 0.5))), _BETWEEN
        yield Coordinate(((one, 2), (other, -1))), _BEYOND


def _joint_costs(
    options: dict[Coordinate, float], references: Collection[int], amounts: Collection[int]
) -> Floats:
    """[option for right, option for away]. People seldom say what the place does not need."""

    def neither(uses: list[bool]) -> Floats:
        unused = 1.0 - np.array(uses)
        return np.outer(unused, unused)

    own = np.array(list(options.values()))
    origins = np.array([hash(option.weights) for option in options])
    costs: Floats = own[:, None] + own + _TWO_ORIGINS * (origins[:, None] != origins)
    for role in references:
        costs += _UNUSED_BLOCK * neither([role in dict(option.weights) for option in options])
    for amount in amounts:
        costs += _UNUSED_AMOUNT * neither([option.amount == amount for option in options])
    return costs


def _misfit(squares: Floats) -> Floats:
    """From squared misses, with the examples last, under the spread that suits them best."""
    each = (squares / (2 * spread**2) + math.log(math.tau * spread**2) for spread in _SPREADS)
    return np.asarray(np.min([cost.clip(max=_MISTAKE).sum(axis=-1) for cost in each], axis=0))


def _lands_higher(action: Action, setting: Setting, move: Move) -> bool:
    """Than the blocks that its place is measured from."""
    world = setting.world
    level = max((setting.blocks[role].position[2] for role in action.origins), default=math.inf)
    higher = move.position[2] > level + world.block_size / 2
    return world.stacking and higher and action.snap(setting, move) is not None
