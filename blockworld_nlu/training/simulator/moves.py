"""The kinds of move that the simulator words, each with its exact target."""

import numpy as np

from blockworld_nlu.text.quantities import read_quantity
from blockworld_nlu.text.tokens import tokenise
from blockworld_nlu.training.simulator.draft import ACROSS, ALONG, HEADINGS, OPPOSITE, Draft
from blockworld_nlu.world.view import Floats

# A command, and its target as a point of the view.
Worded = tuple[str, Floats]


def _beside(draft: Draft) -> Worded:
    sideways, luck = bool(draft.heading[0]), draft.rng.random()
    if luck < 0.14:
        its = sideways and luck < 0.05
        command = draft.to("beside_its" if its else "beside_it", "reference_first")
    elif luck < 0.22:
        command = draft.say("from_reference")
    else:
        command = draft.to("beside_owner" if sideways and luck < 0.28 else "beside")
    return command, draft.reference + draft.heading


def _terse(draft: Draft) -> Worded:
    """What users type most, and what is most like a fragment."""
    if draft.world.stacking and draft.rng.random() < 0.6:
        return draft.say("terse", where=draft.say("on_rel")), draft.reference
    return draft.say("terse", where=str(draft.slots["rel"])), draft.reference + draft.heading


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
    if luck < 0.25:
        draft.start_from(reference - draft.rng.uniform(2, 6) * draft.heading)
        return draft.say("until_touching"), reference - draft.heading
    if luck < 0.55:
        draft.head_for(reference - draft.source, second=False)
        return draft.say("until_even"), np.where(draft.heading, reference, draft.source)
    start = reference + draft.heading
    draft.head_for(draft.second_reference - start, second=True)
    return draft.say("then_until_even"), np.where(draft.heading2, draft.second_reference, start)


def _on(draft: Draft) -> Worded:
    luck = draft.rng.random()
    if luck < 0.1:
        command = draft.to("on_it", "reference_first")
    else:
        command = draft.to("on_block", "stacked" if luck < 0.3 else "to_place")
    return command, draft.reference + np.array([0, not draft.world.stacking])


def _diagonal(draft: Draft) -> Worded:
    draft.face(ALONG, ACROSS)
    rule, steps = ("far_diagonal", draft.count) if draft.rng.random() < 0.15 else ("diagonal", 1)
    return draft.to(rule), draft.reference + steps * (draft.heading + draft.heading2)


def _counted(draft: Draft) -> Worded:
    if draft.rng.random() < 0.1:
        return draft.to("with_one_gap"), draft.reference + 2 * draft.heading
    rule, extra = draft.rng.choice((("counted", 0), ("counted", 0), ("with_gap", 1)))
    return draft.to(rule), draft.reference + (draft.count + extra) * draft.heading


def _two_counts(draft: Draft) -> Worded:
    offset = draft.count * draft.heading + draft.count2 * draft.heading2
    return draft.to("two_counts"), draft.reference + offset


def _then_shifted(draft: Draft) -> Worded:
    if draft.rng.random() < 0.3:
        offset = (draft.count + 1) * draft.heading + draft.count2 * draft.heading2
        return draft.say("then_twice_shifted"), draft.reference + offset
    draft.face(*draft.rng.choices((ACROSS, ALONG), k=2))
    offset = draft.heading + draft.count * draft.heading2
    return (draft.say("then_shifted"), draft.reference + offset) if offset.any() else _beside(draft)


def _first_open(draft: Draft) -> Worded:
    for steps in range(1, draft.rng.randint(1, 3)):
        draft.occupy(draft.reference + steps * draft.heading)
    target = draft.reference + draft.heading
    while not draft.is_free(target):
        target = target + draft.heading
    return draft.to("first_open"), target


def _next_to(draft: Draft) -> Worded:
    sides = [draft.reference + heading for heading in HEADINGS.values()]
    return draft.to("next_to"), draft.rng.choice(list(filter(draft.is_free, sides)) or sides)


def _between(draft: Draft) -> Worded:
    if draft.rng.random() < 0.2:
        return draft.say("beyond"), 2 * draft.reference - draft.second_reference
    return draft.to("between"), (draft.reference + draft.second_reference) / 2


def _row_and_column(draft: Draft) -> Worded:
    crossing = np.array([draft.second_reference[0], draft.reference[1]])
    if draft.rng.random() < 0.55:
        return draft.to("row_and_column"), crossing
    rule = "row_and_count" if draft.heading[0] else "column_and_count"
    return draft.to(rule), crossing + draft.count * draft.heading


def _table_place(draft: Draft) -> Worded:
    luck, reach = draft.rng.random(), draft.view.reach
    if luck < 0.25:
        return draft.say("centred") if luck < 0.05 else draft.to("table_centre"), np.zeros(2)
    if luck < 0.45:
        return draft.to("table_edge"), reach * draft.heading
    if luck < 0.65:
        return draft.say("to_edge"), np.where(draft.heading, reach * draft.heading, draft.source)
    draft.face(ALONG, ACROSS)
    return draft.to("table_corner"), reach * (draft.heading + draft.heading2)


def _shifted(draft: Draft) -> Worded:
    metric = draft.rng.random() < 0.4
    amounts, steps = {}, []
    for suffix, count in (("", draft.count), ("2", draft.count2)):
        amount = draft.say("length" if metric else "count" + suffix)
        if metric:
            length, _ = read_quantity(tokenise(amount), 0) or (None, 0)
            assert length and length.number and length.unit
            count = length.number * length.unit / draft.world.step
        elif draft.rng.random() < 0.1:
            article, count = draft.rng.choice((("a", 1), ("a", 1), ("half a", 0.5)))
            amount = f"{article} {draft.say('space')}"
        amounts["amount" + suffix] = amount
        steps.append(count)
    twice = draft.rng.random() < 0.3
    order = draft.say("twice_shifted_order" if twice else "shifted_order", **amounts)
    command = order if twice else draft.say("shifted", order=order, **amounts)
    return command, draft.source + steps[0] * draft.heading + twice * steps[1] * draft.heading2


_WEIGHTS = {
    _terse: 14,
    _beside: 20,
    _described_at_length: 12,
    _contact: 8,
    _until: 6,
    _on: 12,
    _diagonal: 6,
    _counted: 12,
    _two_counts: 4,
    _then_shifted: 6,
    _first_open: 2,
    _next_to: 1,
    _between: 6,
    _row_and_column: 7,
    _table_place: 8,
    _shifted: 16,
}


def word_move(draft: Draft) -> Worded:
    kind = draft.rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
    command, target = kind(draft)
    # People never name a taken place, so without these the network would learn to dodge.
    if kind not in (_first_open, _next_to) and draft.rng.random() < 0.15:
        draft.occupy(target)
    return command, target
