"""A taught wording said anew, of other blocks on other tables, with exact labels."""

import random
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.networks.terms import Manner
from blockworld_nlu.text.quantities import read_quantity
from blockworld_nlu.text.tokens import Token, tokenise
from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.scenes import random_world, say_number
from blockworld_nlu.training.simulator.writer import Script, Writer
from blockworld_nlu.training.teaching.meaning import Meaning, Setting, clauses, source_slots
from blockworld_nlu.training.teaching.wording import PLAIN_VERBS, Amount, Slot

# A wording's own signs, as in "A -> B", are hidden from the simulator's markup.
_SIGNS, _HIDDEN = "<>^~", "\ue000\ue001\ue002\ue003"
SHOW_SIGNS = str.maketrans(_HIDDEN, _SIGNS)
_RANGES = {"": (2, 5), "cm": (6, 20), "degrees": (15, 170)}


def writer_for(rng: random.Random, meaning: Meaning, name_words: Sequence[str]) -> Writer:
    """On a table that has enough blocks, and the settings that the meaning was shown in."""
    wording, world = meaning.wording, random_world(rng, name_words)
    if len(world.blocks) <= max(slot.role for slot in wording.slots):
        return writer_for(rng, meaning, name_words)
    onto = any(action.onto for action in meaning.actions)
    stacking = onto or (world.stacking if wording.stacking is None else wording.stacking)
    perspective = wording.perspective or world.perspective
    return Writer(rng, replace(world, stacking=stacking, perspective=perspective))


def reenact(
    writer: Writer, meaning: Meaning, first_step: int = 0, without: int | None = None
) -> tuple[Script, Setting]:
    """`without` is the index of a piece of the wording to leave unsaid."""
    rng, wording = writer.rng, meaning.wording
    cast = rng.sample(writer.blocks, min(len(writer.blocks), 1 + len(wording.slots)))
    steps_of_slots = iter(_steps_of_slots(meaning))
    said: list[str] = []
    amounts: list[Token] = []
    for piece in wording.pieces:
        if isinstance(piece, Slot):
            block, steps = cast[piece.role], [first_step + step for step in next(steps_of_slots)]
            tags = "".join(f"[@{step}]" for step in steps)
            pronoun = f"<[#{block}]{tags}[same]^{piece.pronoun}>"
            said.append(pronoun if piece.pronoun else writer.caller.mention(block, *steps))
        elif isinstance(piece, Amount):
            said.append(f"{say_number(rng, rng.randint(*_RANGES[piece.unit]))} {piece.unit}")
            quantity = read_quantity(tokenise(said[-1]), 0)
            assert quantity is not None
            amounts.append(quantity[0])
        elif piece in PLAIN_VERBS and not said and len(wording.words) > 1 and rng.random() < 0.4:
            said.append(rng.choice(PLAIN_VERBS))
        else:
            said.append(piece.translate(str.maketrans(_SIGNS, _HIDDEN)))
    if without is not None:
        del said[without]

    setting = Setting(writer.world, [writer.world.blocks[block].id for block in cast], amounts)
    script = Script(" ".join(said).replace(" 's", "'s"), [])
    for step, action in enumerate(meaning.actions, start=first_step):
        draft = writer.draft(step, True, cast[action.mover])
        draft.turn = action.turn.at(setting)
        draft.manners = {
            Manner.ONTO: action.onto,
            Manner.ANY_SIDE: action.any_side,
            Manner.SWAP: action.swap,
        }
        target = rng.choice(list(action.targets(setting)))
        script.steps.append((draft, None if action.swap else target))
    return script, setting


def in_sequence(writer: Writer, meaning: Meaning, other: Meaning | None) -> Script:
    """Before or after the `other` taught wording, or else an ordinary step."""

    def part(own: Meaning | None, first_step: int) -> Script:
        if own:
            return reenact(writer, own, first_step)[0]
        draft = writer.draft(first_step, plain=True)
        text, target = moves.draw(draft, moves.PLAIN)(draft)
        return Script(text, [(draft, target)])

    one, two = writer.rng.sample([meaning, other], 2)
    first = part(one, 0)
    second = part(two, len(first.steps))
    link = writer.caller.grammar.say("next_step", {})
    return Script(f"{first.text} {link} {second.text}", first.steps + second.steps)


def _steps_of_slots(meaning: Meaning) -> list[list[int]]:
    """The steps that each mention takes part in."""
    slots, movers = meaning.wording.slots, [action.mover for action in meaning.actions]
    sources, own_steps = source_slots(slots, movers), clauses(slots, movers)
    steps: list[list[int]] = [[] for _ in slots]
    for step, action in enumerate(meaning.actions):
        for role in {action.mover, *action.origins}:
            mentions = [index for index, slot in enumerate(slots) if slot.role == role]
            if role == action.mover:
                mentions = [index for index in mentions if index >= sources[step]]
            for index in [index for index in mentions if own_steps[index] == step] or mentions[:1]:
                steps[index].append(step)
    return steps
