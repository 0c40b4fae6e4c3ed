"""The meaning of a wording, from its examples."""

from collections import Counter
from collections.abc import Sequence

from blockworld_nlu.grounding.matcher import COLOUR, NAME
from blockworld_nlu.training.teaching.demonstrations import HAND_SLIP
from blockworld_nlu.training.teaching.inference import infer_action
from blockworld_nlu.training.teaching.meaning import (
    Action,
    Coordinate,
    Meaning,
    clauses,
    is_swap,
    setting_of,
    source_slots,
)
from blockworld_nlu.training.teaching.wording import Amount, Slot, Use, Wording

# Simulated tables have few blocks.
_MOST_ROLES = 7


def find_fault(use: Use) -> str:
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


def infer_meaning(uses: Sequence[Use]) -> Meaning | None:
    """From those that move the roles that most of them do."""
    wording, usable = uses[0].wording, [use for use in uses if not find_fault(use)]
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
    for step, mover in enumerate(movers):
        moves = [use.shown.moves[step] for use in alike]
        action = infer_action(settings, moves, mover, *_clause(wording, movers, step), wording)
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
