"""One simulated command in the making: its world, and the slots of its templates."""

import random
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from blockworld_nlu.training.simulator.grammar import Grammar
from blockworld_nlu.training.simulator.scenes import made_up_word, mention, say_number
from blockworld_nlu.world.state import Block, Move, World
from blockworld_nlu.world.view import Floats, View

ACROSS, ALONG = ("left", "right"), ("south", "north")
HEADINGS = {"left": (-1, 0), "right": (1, 0), "south": (0, -1), "north": (0, 1)}
OPPOSITE = {"left": "right", "right": "left", "south": "north", "north": "south"}
_COMPASS = {"left": "west", "right": "east"}


class Draft:
    """The world's first blocks play $S, $R, $R2 and $X, in order."""

    def __init__(self, rng: random.Random, world: World) -> None:
        self.rng = rng
        self.world = world
        self.view = View(world)
        self.source, self.reference, self.second_reference = self.view.places[:3]
        self.grammar = Grammar(rng, ("stacking" if world.stacking else "flat", world.perspective))
        self.slots: dict[str, str | Callable[[], str]] = {"odd": lambda: made_up_word(rng)}
        for slot, block in zip(("S", "R", "R2", "X"), world.blocks, strict=False):
            self.slots[slot] = mention(rng, self.grammar, block)
        self.face(*rng.sample((ACROSS, ALONG), 2))
        self.count, self.count2 = self._count(""), self._count("2")

    def face(self, axis: tuple[str, str], second_axis: tuple[str, str]) -> None:
        """Draw the first and second directions from these axes."""
        self._set_directions(self.rng.choice(axis), self.rng.choice(second_axis))

    def head_for(self, offset: Floats, second: bool) -> None:
        """Keep the first or the second direction's axis, and turn it the way of `offset`."""
        directions = list(self.directions)
        if offset @ HEADINGS[directions[second]] < 0:
            directions[second] = OPPOSITE[directions[second]]
        self._set_directions(*directions)

    def _set_directions(self, first: str, second: str) -> None:
        self.directions = first, second
        self.heading, self.heading2 = np.array(HEADINGS[first]), np.array(HEADINGS[second])
        for suffix, direction in (("", first), ("2", second)):
            for form in ("rel", "way", "side"):
                self.slots[form + suffix] = self.say(f"{direction}_{form}")
        self.slots["opposite"] = self.say(f"{OPPOSITE[first]}_rel")
        self.slots["bearing"] = first + self.rng.choice(("", "-")) + _COMPASS.get(second, "")

    def say(self, rule: str, **slots: str) -> str:
        return self.grammar.say(rule, {**self.slots, **slots})

    def to(self, place_rule: str, frame: str = "to_place") -> str:
        return self.say(frame, dest=self.say(place_rule))

    def is_free(self, place: Floats) -> bool:
        return bool((np.abs(self.view.places[1:] - place).max(axis=1) > 0.85).all())

    def occupy(self, place: Floats) -> None:
        """Add a block that nobody mentions."""
        if self.is_free(place):
            position = (*self.view.to_world(place), self.world.resting_z)
            block = Block(f"b{len(self.world.blocks)}", position)
            self.world = replace(self.world, blocks=(*self.world.blocks, block))
            self.view = View(self.world)

    def start_from(self, place: Floats) -> None:
        """Put the source elsewhere, for a command that describes its journey."""
        source = self.world.blocks[0]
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
        self.slots["unit" + suffix] = self.say("space" if count == 1 else "spaces")
        return count
