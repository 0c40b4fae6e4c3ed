"""Commands of one step, with its pronouns and stacks."""

import re

from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.draft import ACROSS, ALONG, Draft
from blockworld_nlu.training.simulator.writer import Script, Writer


def single(writer: Writer) -> Script:
    draft, luck = writer.draft(), writer.rng.random()
    last_moved = writer.rng.choice((None, writer.rng.choice(writer.blocks)))
    kind = moves.draw(draft, moves.ALL)
    if luck < 0.13:
        slot = writer.rng.choice("SSR")
        last_moved = draft.cast[slot == "R"]
        writer.recast(draft, slot, "last_moved_pronoun" if luck < 0.1 else "last_moved")
        if luck < 0.015:
            writer.recast(draft, "R" if slot == "S" else "S", "contrasted")
    elif luck < 0.14:
        writer.recast(draft, writer.rng.choice("SR"), "other_than_last")
    elif luck < 0.15:
        writer.recast(draft, "R", "contrasted")
    elif luck < 0.22 and writer.world.stacking:
        writer.recast(draft, "R", "stack_or_top")
        kind = writer.rng.choice((moves.on, moves.on, kind))
    if 0.22 < luck < 0.228:
        last_moved = draft.cast[1]
        draft.face(ACROSS, ALONG)
        draft.slots["Rits"] = f"<[#{last_moved}][@0][is:last_moved]^its>"
        draft.plain = True
        target = draft.reference + draft.heading
        return Script(draft.to("beside_its"), [(draft, target)], last_moved)
    text, target = moves.word(draft, kind)
    if luck < 0.1 and not _pronoun_is_clear(draft, text, slot):
        return single(writer)
    return Script(text, [(draft, target)], last_moved)


def _pronoun_is_clear(draft: Draft, text: str, slot: str) -> bool:
    """Whether an "it" in `slot` can only mean the block last moved."""
    before, found, after = text.partition(str(draft.slots[slot]))
    if not found or found in after or re.match("'s", after):
        return False
    return "<" not in before if slot == "S" else "[same]" not in text and "<" in before
