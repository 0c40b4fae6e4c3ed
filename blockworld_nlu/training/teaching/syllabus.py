"""Sorting examples into what is known already, what will be taught, and what cannot be."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.grounding.matcher import COLOUR, NAME, Matcher
from blockworld_nlu.training.augment import NO_SIDE
from blockworld_nlu.training.teaching.demonstrations import HAND_SLIP, Demonstration
from blockworld_nlu.training.teaching.inference import infer_action
from blockworld_nlu.training.teaching.meaning import (
    Action,
    Coordinate,
    Meaning,
    Setting,
    clauses,
    is_swap,
    source_slots,
)
from blockworld_nlu.training.teaching.vocabulary import find_new_words
from blockworld_nlu.training.teaching.wording import Amount, Slot, Use, Wording, read_use
from blockworld_nlu.world.physics import check_moves
from blockworld_nlu.world.state import Move

# Simulated tables have few blocks.
_MOST_ROLES = 7
# Of a wording's examples, which must agree on its meaning.
_QUORUM = 2 / 3
_NO_RULE = (
    "no place or turn that the model can express fits it: "
    "drag more exactly, give more examples, or word the distance or the angle"
)


@dataclass
class Syllabus:
    """`taught` has each meaning's examples, with their exact moves. `left_out` is by line."""

    taught: dict[Meaning, list[tuple[Use, list[Move]]]] = field(default_factory=dict)
    known: list[Demonstration] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)
    new_words: dict[str, int] = field(default_factory=dict)


def plan_teaching(interpreter: Interpreter, shown: Sequence[Demonstration]) -> Syllabus:
    counts, syllabus = interpreter.model.vocabulary.counts, Syllabus()
    new_words = find_new_words(counts, shown)
    matcher = Matcher({**counts, **new_words})
    groups: dict[Wording, list[Use]] = defaultdict(list)
    right = set()
    for each in shown:
        answer = interpreter.interpret(each.command, each.world, each.last_moved)
        tokens = matcher.match(each.command, each.world)
        use, eager = (read_use(each, tokens, answer.links, new_words, e) for e in (False, True))
        if eager != use and not _infer([use]) and _infer([eager]):
            use = eager
        groups[use.wording].append(use)
        if is_right(answer, use):
            right.add(each.line)

    for uses in groups.values():
        if any(use.shown.line not in right for use in uses):
            _sort_wording(uses, syllabus)
    syllabus.taught = {
        meaning: uses
        for meaning, uses in syllabus.taught.items()
        if any(use.shown.line not in right for use, _ in uses)
    }
    taught_lines = {use.shown.line for uses in syllabus.taught.values() for use, _ in uses}
    syllabus.known = [each for each in shown if each.line in right - taught_lines]
    for each in syllabus.known:
        syllabus.left_out.pop(each.line, None)
    # A word of no taught wording must stay unknown, so that it is still asked about.
    used = {word for meaning in syllabus.taught for word in meaning.wording.words}
    syllabus.new_words = {word: count for word, count in new_words.items() if word in used}
    return syllabus


def setting_of(use: Use) -> Setting:
    return Setting(use.shown.world, use.cast, use.amounts)


def is_right(answer: Answer, use: Use) -> bool:
    return bool(answer.moves) and use.shown.ends_like(answer.moves)


def _sort_wording(uses: list[Use], syllabus: Syllabus) -> None:
    meaning = _infer(uses)
    agreeing, dissenting = [], []
    for use in uses:
        shown = use.shown
        exact = meaning.snap(setting_of(use), shown.moves) if meaning else None
        # Two drags can show a swap, although no arm could make it so.
        swapped = exact and meaning and meaning.actions[0].swap
        obstacle = None if swapped else check_moves(shown.world, exact or _alone(use))
        if fault := _fault(use):
            syllabus.left_out[shown.line] = fault
        elif obstacle:
            syllabus.left_out[shown.line] = f"its move is impossible: {obstacle.message}"
        elif exact:
            agreeing.append((use, exact))
        else:
            dissenting.append(use)

    if meaning and agreeing and len(agreeing) >= _QUORUM * (len(agreeing) + len(dissenting)):
        syllabus.taught[meaning] = agreeing
        reason = f"it disagrees with {len(agreeing)} other examples of '{meaning.wording}'"
        syllabus.left_out |= {use.shown.line: reason for use in dissenting}
        return
    rest = [*dissenting, *(use for use, _ in agreeing)]
    conflict = len(rest) > 1 and sum(bool(_infer([use])) for use in rest) > _QUORUM * len(rest)
    reason = f"the examples of '{uses[0].wording}' disagree: no one rule makes their moves"
    syllabus.left_out |= {use.shown.line: reason if conflict else _NO_RULE for use in rest}


def _alone(use: Use) -> Sequence[Move]:
    """Its moves, made exact by what it would mean if it were the only example."""
    meaning = _infer([use])
    return (meaning and meaning.snap(setting_of(use), use.shown.moves)) or use.shown.moves


def _fault(use: Use) -> str:
    """What keeps an example from being taught, whatever its places."""
    shown = use.shown
    for block in shown.world.blocks:
        if block.id not in use.cast and any(move.block == block.id for move in shown.moves):
            return (
                f"its words do not pick out {block.label}, which moves: "
                "call it by its name or colour, or give it an alias in the world"
            )
    if {COLOUR, NAME} & {*use.wording.words}:
        return "it has a colour that no block has, and the model cannot tell colours apart as words"
    if len(use.cast) > _MOST_ROLES:
        return f"it mentions over {_MOST_ROLES} blocks"
    return ""


def _infer(uses: Sequence[Use]) -> Meaning | None:
    """From those that move the roles that most of them do."""
    wording, usable = uses[0].wording, [use for use in uses if not _fault(use)]
    if not usable:
        return None
    swaps = [is_swap(setting_of(use), use.shown.moves, HAND_SLIP) for use in usable]
    if swap := Counter(swaps).most_common(1)[0][0]:
        other = Coordinate(((swap[1], 1),))
        return Meaning(wording, (Action(swap[0], other, other, swap=True),))
    orders = [tuple(use.cast.index(move.block) for move in use.shown.moves) for use in usable]
    movers = Counter(orders).most_common(1)[0][0]
    if len({*source_slots(wording.slots, movers)}) < len(movers):
        return None
    # A line that is repeated is no further evidence.
    alike = {
        (use.shown.world, use.shown.moves): use
        for use, order in zip(usable, orders, strict=True)
        if order == movers
    }.values()
    settings, actions = [setting_of(use) for use in alike], []
    beside = bool(NO_SIDE & {*wording.words})
    for step, mover in enumerate(movers):
        moves = [use.shown.moves[step] for use in alike]
        action = infer_action(settings, moves, mover, *_clause(wording, movers, step), beside)
        if action is None:
            return None
        actions.append(action)
        settings = [setting.after(move) for setting, move in zip(settings, moves, strict=True)]
    return Meaning(wording, tuple(actions))


def _clause(wording: Wording, movers: Sequence[int], step: int) -> tuple[set[int], set[int]]:
    """The other roles that are mentioned with a step's source, and the quantities."""
    steps = iter(clauses(wording.slots, movers))
    current, roles, amounts = clauses(wording.slots, movers)[0], set(), []
    for piece in wording.pieces:
        if isinstance(piece, Slot) and (current := next(steps)) == step:
            roles.add(piece.role)
        elif isinstance(piece, Amount):
            amounts.append(current == step)
    return roles - {movers[step]}, {index for index, own in enumerate(amounts) if own}
