"""Ways to call a block: by name, by colour, by description or by pronoun.

A description is labelled with what it says, and need not be true of its block: geometry does the
rest, and is not learned.
"""

import random

from blockworld_nlu.grounding.names import COLOURS
from blockworld_nlu.training.simulator.grammar import Grammar
from blockworld_nlu.training.simulator.scenes import made_up_word, say_number
from blockworld_nlu.world.state import Block, World

_COLOURS = sorted(COLOURS)
_DEEPEST = 2


class Caller:
    """For one command. `describing` is the chance that a mention is a description."""

    def __init__(self, rng: random.Random, world: World, describing: float) -> None:
        self._rng = rng
        self._world = world
        self._describing = describing
        self.grammar = Grammar(rng, ("stacking" if world.stacking else "flat", world.perspective))

    def mention(self, block: int, *steps: int, rule: str = "") -> str:
        """Marked as taking part in `steps`."""
        if not rule and self._rng.random() < self._describing:
            rule = "described"
        tags = "".join(f"[@{step}]" for step in steps)
        return f"<[#{block}]{tags}{self._phrase(self._world.blocks[block], rule, depth=0)}>"

    def _phrase(self, block: Block, rule: str, depth: int) -> str:
        rng, name = self._rng, block.name

        def other() -> str:
            nested = depth + 1 < _DEEPEST and rng.random() < 0.15
            return self._phrase(rng.choice(self._world.blocks), "described" * nested, depth + 1)

        if name.isdigit() and rng.random() < 0.5:
            name = say_number(rng, int(name))
        if not rule:
            if block.color and (not name or rng.random() < 0.4):
                rule = "named_and_coloured" if name and rng.random() < 0.3 else "coloured"
            else:
                rule = "numbered" if block.name.isdigit() else "named"
        slots = {
            "label": name or block.color,
            "name": name
            if name and (rule != "described" or len(block.name) > 5)
            else made_up_word(rng),
            "colour": block.color or rng.choice(_COLOURS),
            "colour2": rng.choice(self._world.blocks).color or rng.choice(_COLOURS),
        }
        return self.grammar.say(rule, {**slots, "other": other})
