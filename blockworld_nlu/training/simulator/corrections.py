"""Commands that are corrected in mid-sentence. What is taken back is marked as an aside."""

from functools import partial

from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.draft import OPPOSITE
from blockworld_nlu.training.simulator.scenes import say_number
from blockworld_nlu.training.simulator.writer import Script, Writer


def corrected(writer: Writer) -> Script:
    rng, draft = writer.rng, writer.draft(plain=True)
    oops, other = draft.say("oops"), writer.caller.mention(draft.cast[3])
    kind = rng.choice((moves.beside, moves.on, moves.on, moves.counted, moves.shifted))
    wrong = writer.draft(0, True, draft.cast[0], rng.choice((draft.cast[1], draft.cast[3])))
    wrong_dest = wrong.say(rng.choice(("beside", "on_block")))
    luck, ending = rng.random(), ""
    if luck < 0.4:
        slot = "S" if luck < 0.15 or kind is moves.shifted else "R"
        if luck % 0.05 < 0.012:
            refusal = rng.choice((", not", ", not", "instead of", "rather than", "and not"))
            draft.slots[slot] = f"{draft.slots[slot]} ({refusal} {other})"
        else:
            draft.slots[slot] = f"({other} {oops}) {draft.slots[slot]}"
    elif luck < 0.55 and kind is not moves.on:
        form = "way" if kind is moves.shifted else "rel"
        said, meant = (f"{d}_{form}" for d in (OPPOSITE[draft.directions[0]], draft.directions[0]))
        draft.slots[form] = f"({draft.say(said)} {oops}) {draft.say(meant)}"
    elif luck < 0.7 and kind in (moves.counted, moves.shifted):
        said = f"{say_number(rng, rng.randint(1, 9))} {rng.choice(('', 'spaces'))}"
        draft.slots["number"] = f"({said} {oops}) {draft.slots['number']}"
    elif kind is moves.shifted:
        said = moves.amounts(draft)["amount"]
        text = f"{draft.say('shift')} {draft.slots['S']} ({moves.amounts(wrong)['amount']})"
        way = draft.say(f"{draft.directions[0]}_way")
        text = f"{text} {way} ({oops}) {said} {rng.choice(('', way))}"
        return Script(text, [(draft, draft.source + draft.count * draft.heading)])
    elif luck < 0.8:
        text, target = moves.word(draft, kind)
        said = rng.choice((moves.word(wrong, kind)[0], f"don't put {other} {wrong_dest}"))
        return Script(f"({said} {oops}) {text}", [(draft, target)])
    elif luck < 0.85:
        ending = f" ({rng.choice((', not', 'instead of', 'rather than'))} {wrong_dest})"
    else:
        again = rng.choice(("", "", f"put {draft.slots['it']}"))
        draft.slots["false_dest"] = partial(str, f"({wrong_dest} {oops}) {again}")
    text, target = moves.word(draft, kind)
    return Script(text + ending, [(draft, target)])
