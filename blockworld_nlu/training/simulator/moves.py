"""The kinds of step that the simulator words, each with its exact target."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from blockworld_nlu.networks.terms import Manner
from blockworld_nlu.training.simulator.draft import (
    ACROSS,
    ALONG,
    HEADINGS,
    OPPOSITE,
    Draft,
    gerund,
)
from blockworld_nlu.world.view import Floats

# A step in words, and its target as a point of the view.
Worded = tuple[str, Floats | None]
Kind = Callable[[Draft], Worded]


def beside(draft: Draft) -> Worded:
    sideways, luck = bool(draft.heading[0]), 1 if draft.plain else draft.rng.random()
    if luck < 0.17:
        its = sideways and luck < 0.07
        command = draft.to("beside_its" if its else "beside_it", "reference_first")
    elif luck < 0.22 and (sideways or not draft.world.stacking):
        command = draft.say("from_reference")
    else:
        command = draft.to("beside_owner" if sideways and luck < 0.3 else "beside")
    return command, draft.reference + draft.heading


def _terse(draft: Draft) -> Worded:
    """What users type most, and what is most like a fragment."""
    if draft.world.stacking and draft.rng.random() < 0.6:
        draft.manners[Manner.ONTO] = True
        return draft.say("terse", where=draft.say("on_rel")), draft.reference
    if draft.rng.random() < 0.15:
        draft.plain = True
        return next_to(draft)
    where = draft.say(f"{draft.directions[0]}_rel")
    return draft.say("terse", where=where), draft.reference + draft.heading


def _described_at_length(draft: Draft) -> Worded:
    """A plain place, among words that do not change it."""
    target, dest = draft.reference + draft.heading, draft.say("beside")
    if draft.rng.random() < 0.5:
        dest = f"{dest} {draft.say('flush')}"
        if draft.rng.random() < 0.6:
            return draft.say("order", dest=dest), target
    right, away = target > draft.source
    legs = {
        "leg": draft.say(f"{ACROSS[int(right)]}_way"),
        "leg2": draft.say(f"{ALONG[int(away)]}_way"),
    }
    return draft.say("routed", dest=dest, **legs), target


def _contact(draft: Draft) -> Worded:
    def side(direction: str) -> str:
        return draft.say(f"{direction}_side")

    # Where blocks stack, "its bottom edge" may mean its underside.
    if draft.rng.random() < 0.3 and (draft.heading[0] or not draft.world.stacking):
        direction, noun = draft.directions[0], draft.rng.choice(("edge", "side"))
        own, theirs = f"{side(OPPOSITE[direction])} {noun}", f"{side(direction)} {noun}"
        return draft.say("contact", own=own, theirs=theirs), draft.reference + draft.heading
    draft.face(ALONG, ACROSS)
    far, across = draft.directions
    flips = draft.rng.choice(((1, 1), (1, 1), (1, 1), (1, 0), (0, 1)))
    own_corner = (OPPOSITE[d] if flip else d for d, flip in zip((far, across), flips, strict=True))
    own, theirs = (" ".join([*map(side, c), "corner"]) for c in (own_corner, (far, across)))
    offset = flips[0] * draft.heading + flips[1] * draft.heading2
    return draft.say("contact", own=own, theirs=theirs), draft.reference + offset


def _until(draft: Draft) -> Worded:
    """A slide that another block ends."""
    luck, reference = draft.rng.random(), draft.reference
    if luck < 0.1:
        start = reference - draft.rng.uniform(2, 6) * draft.heading - draft.count2 * draft.heading2
        draft.start_from(start)
        return draft.say("counted_until_touching"), reference - draft.heading
    if luck < 0.5:
        command = draft.say("until_touching")
        aside = draft.rng.uniform(1, 5) * draft.heading2 * (" then" in command or " and" in command)
        draft.start_from(reference - draft.rng.uniform(2, 6) * draft.heading - aside)
        return command, reference - draft.heading
    if luck < 0.75:
        draft.head_for(reference - draft.source, second=False)
        return draft.say("until_even"), np.where(draft.heading, reference, draft.source)
    start = reference + draft.heading
    draft.head_for(draft.second_reference - start, second=True)
    return draft.say("then_until_even"), np.where(draft.heading2, draft.second_reference, start)


def on(draft: Draft) -> Worded:
    stacking, luck = draft.world.stacking, draft.rng.random()
    draft.manners[Manner.ONTO] = stacking
    if luck < 0.12 and not draft.plain:
        command = draft.to("on_it", "reference_first")
    elif luck < 0.35 and stacking:
        command = draft.to("on_block", "stacked")
        command = "stack " + command.split(" ", 1)[1] if draft.plain else command
    else:
        command = draft.to("on_block")
    return command, draft.reference + np.array([0, not stacking])


def _partly_on(draft: Draft) -> Worded:
    if not draft.world.stacking:
        return on(draft)
    draft.manners[Manner.ONTO] = True
    if draft.rng.random() < 0.5:
        return draft.say("overhanging"), draft.reference + draft.heading / 2
    return draft.to("bridging"), (draft.reference + draft.second_reference) / 2


def diagonal(draft: Draft) -> Worded:
    draft.face(ALONG, ACROSS)
    rule, steps = ("far_diagonal", draft.count) if draft.rng.random() < 0.15 else ("diagonal", 1)
    return draft.to(rule), draft.reference + steps * (draft.heading + draft.heading2)


def counted(draft: Draft) -> Worded:
    luck, one_more = draft.rng.random(), 1.0
    if luck < 0.06:
        return draft.to("with_one_gap"), draft.reference + 2 * draft.heading
    if draft.rng.random() < 0.15 and "(" not in str(draft.slots["number"]):
        draft.in_metres()
        one_more = draft.world.block_size / draft.world.step
    target = draft.reference + draft.count * draft.heading
    if luck < 0.3:
        return draft.to("with_gap"), target + one_more * draft.heading
    if luck < 0.36 and not draft.plain:
        return draft.say("counted_out"), target
    if luck < 0.44 and not draft.plain:
        return draft.to("counted_from_it", "reference_first"), target
    return draft.to("counted"), target


def _two_counts(draft: Draft) -> Worded:
    offset = draft.count * draft.heading + draft.count2 * draft.heading2
    return draft.to("two_counts"), draft.reference + offset


def _then_shifted(draft: Draft) -> Worded:
    if draft.rng.random() < 0.3:
        offset = (draft.count + 1) * draft.heading + draft.count2 * draft.heading2
        return draft.say("then_twice_shifted"), draft.reference + offset
    draft.face(*draft.rng.choices((ACROSS, ALONG), k=2))
    offset = draft.heading + draft.count * draft.heading2
    return (draft.say("then_shifted"), draft.reference + offset) if offset.any() else beside(draft)


def _first_open(draft: Draft) -> Worded:
    for steps in range(1, draft.rng.randint(1, 3)):
        draft.occupy(draft.reference + steps * draft.heading)
    target = draft.reference + draft.heading
    while not draft.is_free(target):
        target = target + draft.heading
    return draft.to("first_open"), target


def next_to(draft: Draft) -> Worded:
    draft.manners[Manner.ANY_SIDE] = True
    sides = [draft.reference + heading for heading in HEADINGS.values()]
    return draft.to("next_to"), draft.rng.choice(list(filter(draft.is_free, sides)) or sides)


def between(draft: Draft) -> Worded:
    luck = 1 if draft.plain else draft.rng.random()
    if luck < 0.1:
        return draft.say("beyond"), 2 * draft.reference - draft.second_reference
    if draft.rng.random() < 0.15:
        pair = draft.caller.mention(draft.cast[1], draft.step, rule="pair")
        draft.slots["both"] = f"{pair[:-1]}[with:{draft.cast[2]}]>"
    elif draft.rng.random() < 0.2:
        for slot, block in (("R", draft.cast[1]), ("R2", draft.cast[2])):
            draft.slots[slot] = draft.caller.mention(block, draft.step, rule="bare")
        draft.slots["both"] = draft.say("both_of_a_kind")
    command = draft.say("between_them") if luck < 0.18 else draft.to("between")
    return command, (draft.reference + draft.second_reference) / 2


def _row_and_column(draft: Draft) -> Worded:
    crossing, luck = np.array([draft.second_reference[0], draft.reference[1]]), draft.rng.random()
    if luck < 0.7:
        return draft.say("lined_up") if luck < 0.12 else draft.to("row_and_column"), crossing
    rule = "row_and_count" if draft.heading[0] else "column_and_count"
    return draft.to(rule), crossing + draft.count * draft.heading


def table_place(draft: Draft) -> Worded:
    luck, reach = draft.rng.uniform(0.2 * draft.plain, 1), draft.view.reach
    if luck < 0.15:
        edge = np.where(draft.heading, reach * draft.heading, draft.source)
        if luck < 0.03:
            return draft.say("from_edge"), edge - draft.count * draft.heading
        return draft.say("to_edge"), edge
    if luck < 0.45:
        return draft.say("centred") if luck < 0.2 else draft.to("table_centre"), np.zeros(2)
    if luck < 0.67:
        return draft.to("table_edge"), reach * draft.heading
    draft.face(ALONG, ACROSS)
    return draft.to("table_corner"), reach * (draft.heading + draft.heading2)


def amounts(draft: Draft) -> dict[str, str]:
    """The slots $amount and $amount2, which state the draft's counts."""
    if "(" not in str(draft.slots["number"]):
        luck = draft.rng.random()
        if luck < 0.4:
            draft.in_metres()
        elif luck < 0.47:
            article, draft.count = draft.rng.choice((("a", 1), ("a single", 1), ("half a", 0.5)))
            return {"amount": f"{article} {draft.say('space')}", "amount2": draft.say("count2")}
    return {"amount": draft.say("count"), "amount2": draft.say("count2")}


def shifted(draft: Draft) -> Worded:
    said, luck = amounts(draft), draft.rng.random()
    target = draft.source + draft.count * draft.heading
    order = draft.say("plain_shifted_order", **said)
    if draft.plain:
        return order, target
    if luck < 0.25:
        return draft.say("twice_shifted_order", **said), target + draft.count2 * draft.heading2
    if luck < 0.28:
        draft.face(ALONG, ACROSS)
        offset = draft.count * (draft.heading + draft.heading2)
        return draft.say("diagonally_shifted_order", **said), draft.source + offset
    slots = {"order": draft.say("shifted_order", **said), "doing": gerund(order), **said}
    return draft.say("shifted", **slots), target


def _by_angle(draft: Draft) -> dict[str, str]:
    """Give the draft a turn, and return the slots that word it."""
    rng, sign = draft.rng, draft.rng.choice((-1, 1))
    degrees = rng.choice((45, 90, 90, 30, 180, rng.randint(2, 20), rng.randint(21, 359)))
    angle, radians = rng.choice(
        [(f"{degrees} degrees", math.radians(degrees))] * 8
        + [(f"{degrees}", math.radians(degrees)), ("a quarter turn", math.pi / 2)]
    )
    draft.turn = sign * radians
    # Without a sense, either is labelled: the networks stay unsure, except of a half turn.
    sense = draft.say("anticlockwise" if sign > 0 else "clockwise") * (rng.random() > 0.07)
    by = draft.say("by_angle", angle=angle, sense=sense)
    if rng.random() < 0.03:
        draft.turn, angle, sense, by = math.pi, "half turn", "", rng.choice(("around", "round"))
    return {"angle": angle, "sense": sense, "by": by}


def turned(draft: Draft) -> Worded:
    said = _by_angle(draft)
    order = draft.say("plain_turn_order", **said)
    if not draft.plain:
        order = draft.say(
            "turned", order=draft.say("turn_order", **said), doing=gerund(order), **said
        )
    return order, draft.source


def _moved_and_turned(draft: Draft) -> Worded:
    said, draft.plain = _by_angle(draft), True
    if draft.rng.random() < 0.3:
        stacked = draft.manners[Manner.ONTO] = draft.world.stacking and draft.rng.random() < 0.5
        dest = draft.say("on_block" if stacked else "beside")
        target = draft.reference + draft.heading * (not stacked)
        return draft.say("turned_and_placed", dest=dest, **said), target
    move, target = draft.rng.choice((beside, on, shifted, table_place, counted))(draft)
    return draft.say("moved_and_turned", move=move, **said), target


def swap(draft: Draft) -> Worded:
    draft.manners[Manner.SWAP] = True
    return draft.say("swap"), None


# These can be worded plainly.
PLAIN: Mapping[Kind, float] = {
    beside: 24,
    on: 26,
    diagonal: 3,
    counted: 9,
    next_to: 5,
    between: 10,
    table_place: 12,
    shifted: 17,
    turned: 7,
}
ALL: Mapping[Kind, float] = {
    **PLAIN,
    _terse: 14,
    _described_at_length: 7,
    _contact: 4,
    _until: 7,
    _partly_on: 2,
    _two_counts: 4,
    _then_shifted: 4,
    _first_open: 1,
    _row_and_column: 7,
    _moved_and_turned: 4,
    swap: 3,
}


def draw(draft: Draft, kinds: Mapping[Kind, float]) -> Kind:
    return draft.rng.choices(list(kinds), list(kinds.values()))[0]


def word(draft: Draft, kind: Kind) -> Worded:
    command, target = kind(draft)
    # People never name a taken place, so without these the network would learn to dodge.
    if target is not None and kind not in (_first_open, next_to) and draft.rng.random() < 0.15:
        draft.occupy(target)
    return command, target
