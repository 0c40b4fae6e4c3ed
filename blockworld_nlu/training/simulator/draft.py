"""One simulated step in the making: its world, and the slots of its templates."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from blockworld_nlu.networks.terms import Manner
from blockworld_nlu.text.quantities import read_quantity
from blockworld_nlu.text.tokens import tokenise
from blockworld_nlu.training.simulator.calling import Caller
from blockworld_nlu.training.simulator.scenes import made_up_word, say_number
from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import Floats, View

ACROSS, ALONG = ("left", "right"), ("south", "north")
HEADINGS = {"left": (-1, 0), "right": (1, 0), "south": (0, -1), "north": (0, 1)}
OPPOSITE = {"left": "right", "right": "left", "south": "north", "north": "south"}
_COMPASS = {"left": "west", "right": "east"}
_GERUNDS = {"put": "putting", "set": "setting", "stack": "stacking", "turn": "turning"}


class Draft:
    """`cast` holds the blocks that play $S, $R, $R2 and $X.

    A `plain` draft words its step so that it can be joined to others, or corrected.
    """

    def __init__(
        self,
        rng: Random,
        world: World,
        caller: Caller,
        cast: Sequence[int],
        step: int = 0,
        plain: bool = False,
    ) -> None:
        self.rng, self.world, self.caller = rng, world, caller
        self.cast, self.step, self.plain = cast, step, plain
        self.view = View(world)
        self.source, self.reference, self.second_reference = self.view.places[list(cast[:3])]
        self.manners = dict.fromkeys(Manner, False)
        self.turn = 0.0
        self.slots: dict[str, str | Callable[[], str]] = {"odd": partial(made_up_word, rng)}
        for slot, block in zip(("S", "R", "R2"), cast, strict=False):
            self.slots[slot] = caller.mention(block, step)
        self.slots["X"] = partial(caller.mention, cast[3])
        for prefix, block in (("", cast[0]), ("R", cast[1])):
            for word in ("it", "its"):
                self.slots[prefix + word] = f"<[#{block}][@{step}][same]^{word}>"
            self.slots[prefix + "that"] = partial(caller.mention, block, step, rule="pronoun")
        self.face(*rng.sample((ACROSS, ALONG), 2))
        self.count, self.count2 = self._count(""), self._count("2")

    def face(self, axis: tuple[str, str], second_axis: tuple[str, str]) -> None:
        """Draw the first and second directions from these axes."""
        self.set_directions(self.rng.choice(axis), self.rng.choice(second_axis))

    def head_for(self, offset: Floats, second: bool) -> None:
        """Keep the first or the second direction's axis, and turn it the way of `offset`."""
        directions = list(self.directions)
        if offset @ HEADINGS[directions[second]] < 0:
            directions[second] = OPPOSITE[directions[second]]
        self.set_directions(*directions)

    def set_directions(self, first: str, second: str) -> None:
        self.directions = first, second
        self.heading, self.heading2 = np.array(HEADINGS[first]), np.array(HEADINGS[second])
        for suffix, direction in (("", first), ("2", second)):
            for form in ("rel", "way", "side"):
                self.slots[form + suffix] = partial(self.say, f"{direction}_{form}")
        self.slots["opposite"] = partial(self.say, f"{OPPOSITE[first]}_rel")
        self.slots["bearing"] = first + self.rng.choice(("", "-")) + _COMPASS.get(second, "")

    def say(self, rule: str, **slots: str) -> str:
        return self.caller.grammar.say(rule, {**self.slots, **slots} if slots else self.slots)

    def to(self, place_rule: str, frame: str = "to_place") -> str:
        """The whole step, to a place worded by `place_rule`."""
        dest = self.say(place_rule)
        if callable(false_start := self.slots.get("false_dest")):
            dest = f"{false_start()} {dest}"
        order = self.say("plain_to_place", dest=dest)
        if self.plain:
            return order
        return self.say(frame, dest=dest, doing=gerund(order))

    def in_metres(self) -> None:
        """Make both counts lengths."""
        for suffix in ("", "2"):
            length = self.say("length", number=str(self.slots["number" + suffix]))
            quantity, _ = read_quantity(tokenise(length), 0) or (None, 0)
            assert quantity and quantity.number and quantity.unit
            self.slots["number" + suffix], self.slots["unit" + suffix] = length, ""
            setattr(self, "count" + suffix, quantity.number * quantity.unit / self.world.step)

    def is_free(self, place: Floats) -> bool:
        others = np.delete(self.view.places, self.cast[0], axis=0)
        return bool((np.abs(others - place).max(axis=1) > 0.85).all())

    def occupy(self, place: Floats) -> None:
        """Add a block that nobody mentions."""
        if self.is_free(place):
            position = (*self.view.to_world(place), self.world.resting_z)
            block = Block(f"b{len(self.world.blocks)}", position)
            self.world = replace(self.world, blocks=(*self.world.blocks, block))
            self.view = View(self.world)

    def start_from(self, place: Floats) -> None:
        """Put the source elsewhere, for a command that describes its journey."""
        source = self.world.blocks[self.cast[0]]
        position = (*self.view.to_world(place), self.world.resting_z)
        self.world = self.world.after(Move(source.id, position, source.yaw))
        self.view, self.source = View(self.world), place

    def _count(self, suffix: str) -> float:
        rng = self.rng
        count: float = rng.choice((1, 1, 2, 2, 3, 4, 5, rng.randint(2, 9), rng.randint(6, 20)))
        number = say_number(rng, int(count))
        if rng.random() < 0.06:
            count += 0.5
            number = rng.choice((f"{count}", f"{number} and a half"))
        self.slots["number" + suffix] = number
        self.slots["unit" + suffix] = partial(self.say, "space" if count == 1 else "spaces")
        return count


def gerund(order: str) -> str:
    """A plain order as "putting A on B". The verb becomes one of a few common ones."""
    verb, rest = order.split(" ", 1)
    if verb in ("rotate", "spin", "twist", "swivel", "pivot", "yaw"):
        return f"rotating {rest}"
    return f"{_GERUNDS.get(verb) or ('placing' if verb == 'place' else 'moving')} {rest}"
