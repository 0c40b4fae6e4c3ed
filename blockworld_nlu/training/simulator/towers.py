"""Commands that list the blocks of a tower."""

from blockworld_nlu.networks.terms import Manner
from blockworld_nlu.training.simulator.sequences import sequence
from blockworld_nlu.training.simulator.writer import Script, Writer, listed


def tower(writer: Writer) -> Script:
    rng = writer.rng
    if not writer.world.stacking:
        return sequence(writer)
    blocks = rng.sample(writer.blocks, rng.choice((3, 3, 3, 3, 4, 4, 5, 2)))
    said = [
        writer.caller.mention(block, *range(max(level - 1, 0), min(level + 1, len(blocks) - 1)))
        for level, block in enumerate(blocks)
    ]
    drafts = [
        writer.draft(step, True, *blocks[step : step + 2][::-1]) for step in range(len(said) - 1)
    ]
    for draft in drafts:
        draft.manners[Manner.ONTO] = True
    layers = [f"{m} {draft.say('middle_layer')}" for m in said[1:-1]]
    layers.append(f"{said[-1]} {draft.say('upper_layer')}")
    on = rng.choice((" on ", " on ", " on top of ", " over "))
    slots = {
        "base": said[0],
        "rest": listed(writer.rng, said[1:]),
        "all": listed(writer.rng, said),
        "down": listed(writer.rng, said[::-1]),
        "chain": on.join(said[::-1]),
        "layers": listed(writer.rng, layers),
        "layers_down": " , ".join([f"{said[-1]} on top", *layers[-2::-1]]),
    }
    rule = rng.choice(("tower_upward",) * 7 + ("tower_downward",) * 3 + ("tower_without_order",))
    # With no order stated, either is labelled: the networks stay unsure.
    if rule == "tower_without_order" and rng.random() < 0.35:
        slots["all"] = slots["down"]
    return Script(draft.say(rule, **slots), [(each, each.reference) for each in drafts])
