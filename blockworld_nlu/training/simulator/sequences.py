"""Commands of several steps, in or out of order."""

from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.calling import Caller
from blockworld_nlu.training.simulator.draft import OPPOSITE, Draft, gerund
from blockworld_nlu.training.simulator.writer import Script, Writer, listed
from blockworld_nlu.world.view import Floats

_PAST = {"putting": "put", "setting": "set"}


def sequence(writer: Writer) -> Script:
    rng = writer.rng
    count = rng.choice((2,) * 12 + (3, 3, 3, 3, 3, 4, 4, 5, 6))
    clauses = count == 2 and rng.random() < 0.5
    numbered = not clauses and rng.random() < 0.12
    first_kind = None
    steps: list[tuple[Draft, Floats | None]] = []
    texts: list[str] = []
    kinds: list[moves.Kind] = []
    for step in range(count):
        draft, kind = _following(writer, steps, kinds, pronouns=not clauses)
        kind = first_kind if first_kind and step and draft.cast[0] != steps[-1][0].cast[0] else kind
        if not step and rng.random() < 0.3:
            first_kind = kind
        if not clauses and "[same]" not in f"{draft.slots['S']}{draft.slots['R']}":
            draft.plain = rng.random() < 0.85
            kind = moves.swap if rng.random() < 0.02 else kind
        text, target = moves.word(draft, kind)
        steps.append((draft, target))
        texts.append(text)
        kinds.append(kind)
    draft = steps[0][0]
    if clauses:
        forms = {"a": texts[0], "b": texts[1], "a_ing": gerund(texts[0])}
        verb, rest = forms["a_ing"].split(" ", 1)
        past = f"{_PAST.get(verb, verb.removesuffix('ing') + 'ed')} {rest}"
        done = f"{draft.say('you_have')} {past}"
        forms |= {"b_ing": gerund(texts[1]), "a_past": past, "a_done": done}
        return Script(draft.say(rng.choice(("in_order", "reversed", "reversed")), **forms), steps)
    if numbered:
        form = draft.say("numbering", n="N")
        parts = [f"({form.replace('N', str(n))}) {text} ." for n, text in enumerate(texts, 1)]
        return Script(" ".join(parts), steps)
    text, verbless = f"{draft.say('first')} {texts[0]}", rng.random() < 0.4
    for step in range(1, count):
        pair = kinds[step - 1 : step + 1]
        alike = moves.swap not in pair and pair.count(moves.turned) != 1
        if verbless and alike and steps[step][0].plain and steps[step - 1][0].plain:
            joint = rng.choice(("next_without_verb",) * 5 + ("last_step",))
            text += f" {draft.say(joint)} {texts[step].split(' ', 1)[1]}"
        else:
            joint = "last_step" if step == count - 1 else "next_step"
            text += f" {draft.say(joint)} {texts[step]}"
    return Script(f"{text} {draft.say('also')}", steps)


def _following(
    writer: Writer,
    steps: list[tuple[Draft, Floats | None]],
    kinds: list[moves.Kind],
    pronouns: bool,
) -> tuple[Draft, moves.Kind]:
    """The next step of a sequence, which often has a block in common with the last."""
    rng, luck = writer.rng, writer.rng.random()
    if not steps:
        writer.caller = Caller(rng, writer.world, describing=rng.choice((0, 0, 0.2, 0.3)))
        draft = writer.draft(plain=True)
        return draft, moves.draw(draft, moves.PLAIN)
    before = steps[-1][0]
    moved = before.cast[0]
    # Other ways to move one block twice are worded as one step.
    if luck < 0.3 and pronouns and kinds[-1] in (moves.table_place, moves.between):
        draft = writer.draft(len(steps), True, moved)
        writer.recast(draft, "S", rng.choice(("pronoun", "pronoun", "")))
        return draft, moves.shifted
    fresh = [block for block in writer.blocks if block not in before.cast[:2]]
    if luck < 0.15:
        cast = [before.cast[1]]
    elif luck < 0.7:
        cast = [rng.choice(fresh), moved if luck < 0.55 else before.cast[1]]
    else:
        cast = [rng.choice(fresh)]
    draft = writer.draft(len(steps), True, *cast)
    if cast[1:] == [moved] and pronouns and rng.random() < 0.4:
        writer.recast(draft, "R", "pronoun")
    return draft, moves.draw(draft, moves.PLAIN)


def path(writer: Writer) -> Script:
    """One block, shifted along legs that a single step cannot add up."""
    rng, first = writer.rng, writer.draft(plain=True)
    said, two_legs = moves.amounts(first), rng.random() < 0.5
    text = first.say("twice_shifted_order" if two_legs else "plain_shifted_order", **said)
    target = first.source + first.count * first.heading + two_legs * first.count2 * first.heading2
    second = writer.draft(1, True, first.cast[0])
    second.set_directions(rng.choice((first.directions[0], OPPOSITE[first.directions[0]])), "left")
    # With no pronoun to stand for the block, the joining word does.
    stand_in = f"<[#{first.cast[0]}][@1][same]^{rng.choice(('then', 'then', 'and'))}>"
    elided = rng.random() < 0.6
    second.slots["S"] = "" if elided else second.slots["it"]
    more, last = moves.shifted(second)
    more = f", {stand_in} {more.split(' ', 1)[1]}" if elided else f"{first.say('then')} {more}"
    return Script(f"{text} {more}", [(first, target), (second, last)])


def together(writer: Writer) -> Script:
    first = writer.draft(plain=True)
    blocks = first.cast[: writer.rng.choice((2, 2, 3))]
    said = moves.amounts(first)
    mentions = [writer.caller.mention(block, step) for step, block in enumerate(blocks)]
    drafts = [writer.draft(step, True, block) for step, block in enumerate(blocks)]
    steps = [(draft, draft.source + first.count * first.heading) for draft in drafts]
    return Script(first.say("together", rest=listed(writer.rng, mentions), **said), [*steps])
