"""The 15 verbs: what each needs of the world, what it changes, and how it is said."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from blockworld_nlu.reproduce.concepts import house

# The concept in each role, the verb among them.
Event = Mapping[str, str]

SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Verb:
    """All who take part are in one `room`; only a `goal` is elsewhere.

    `takes` has the concepts that a role admits, where that is fewer than `ROLES` does. `needs` has
    the roles that may contain a role beforehand, and `leaves` the one that does afterwards; None
    is the floor. In a template, `*` marks the verb's word.
    """

    templates: tuple[str, ...]
    takes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    needs: Mapping[str, tuple[str | None, ...]] = field(default_factory=dict)
    leaves: Mapping[str, str | None] = field(default_factory=dict)

    def admits(self, role: str) -> tuple[str, ...]:
        return self.takes.get(role, ROLES[role])


ROLES = {
    "agent": house.ACTORS,
    "thing": house.OBJECTS,
    "furniture": house.STORAGE,
    "recipient": house.ACTORS,
    "room": house.ROOMS,
    "goal": house.ROOMS,
}


def _said(*predicates: str) -> tuple[str, ...]:
    return tuple(f"{{agent}} {predicate}" for predicate in predicates)


def _using(word: str, things: tuple[str, ...], *more: str) -> Verb:
    templates = _said(f"{word} {{thing}}", f"{word} {{thing}} in {{room}}", *more)
    return Verb(templates, {"thing": things})


VERBS = {
    "move": Verb(
        _said("*goes to {goal}", "*goes from {room} to {goal}", "*walks from {room} to {goal}"),
        leaves={"agent": None},
    ),
    "bring": Verb(
        _said("*brings {thing} to {goal}", "*takes {thing} to {goal}"),
        needs={"thing": ("agent",)},
        leaves={"agent": None},
    ),
    "get": Verb(
        _said(
            "*gets {thing} from {furniture}",
            "*takes {thing} from {furniture}",
            "*picks {thing} up",
            "*picks {thing} up in {room}",
        ),
        needs={"thing": ("furniture", None)},
        leaves={"thing": "agent"},
    ),
    "put": Verb(
        _said("*puts {thing} on {furniture}", "*leaves {thing} on {furniture}"),
        {"furniture": house.SURFACES},
        needs={"thing": ("agent",)},
        leaves={"thing": "furniture"},
    ),
    "store": Verb(
        _said("*puts {thing} in {furniture}", "*stores {thing} in {furniture}"),
        {"furniture": house.CUPBOARDS},
        needs={"thing": ("agent",)},
        leaves={"thing": "furniture"},
    ),
    "drop": Verb(
        _said("*drops {thing}", "*drops {thing} in {room}"),
        needs={"thing": ("agent",)},
        leaves={"thing": None},
    ),
    "give": Verb(
        _said("*gives {thing} to {recipient}", "*hands {thing} to {recipient}"),
        needs={"thing": ("agent",)},
        leaves={"thing": "recipient"},
    ),
    "sit": Verb(
        _said("*sits on {furniture}", "*sits down on {furniture}"),
        {"furniture": house.SEATS},
        leaves={"agent": "furniture"},
    ),
    "sleep": Verb(
        _said("*sleeps on {furniture}", "*lies down on {furniture}"),
        {"furniture": house.BEDS},
        leaves={"agent": "furniture"},
    ),
    "stand": Verb(
        _said("*stands up in {room}", "*gets up from {furniture}"),
        {"furniture": house.SEATS},
        needs={"agent": ("furniture",)},
        leaves={"agent": None},
    ),
    "cook": Verb(
        _said("*cooks {thing}", "*boils {thing}"), {"thing": house.RAW_FOOD, "room": ("kitchen",)}
    ),
    "eat": _using("*eats", house.FOOD),
    "drink": _using("*drinks", house.DRINKS),
    "read": _using("*reads", house.READING),
    # Were "plays" never without "with", no bag of concepts could tell which of them is the verb.
    "play": _using("*plays with", house.TOYS, "*plays in {room}"),
}
