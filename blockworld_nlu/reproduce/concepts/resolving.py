"""What a listener who knows the rules can work out. No learner sees any of this."""

import itertools
from collections.abc import Mapping

from blockworld_nlu.reproduce.concepts.house import PHRASES
from blockworld_nlu.reproduce.concepts.verbs import VERBS, Event
from blockworld_nlu.reproduce.concepts.world import World

# The concepts that each role may hold, by the words alone.
Meanings = Mapping[str, list[str]]


def meanings_of(verb: str, phrases: Mapping[str, str]) -> Meanings:
    """The verb narrows a phrase: whoever drinks "the orange" drinks juice."""
    meanings = {"verb": [verb]}
    for role, phrase in phrases.items():
        meanings[role] = [name for name in PHRASES[phrase] if name in VERBS[verb].admits(role)]
    return meanings


def resolves_in_steps(meanings: Meanings, world: World) -> bool:
    """Whether the words can be settled one by one, each from those settled before it."""
    settled = {role: names[0] for role, names in meanings.items() if len(names) == 1}
    while len(settled) < len(meanings):
        for role in (role for role in meanings if role not in settled):
            fitting = [name for name in meanings[role] if world.allows({**settled, role: name})]
            if len(fitting) == 1:
                settled[role] = fitting[0]
                break
        else:
            return False
    return True


def readings(meanings: Meanings, world: World) -> list[Event]:
    """Every event that both the words and the world allow, by exhaustive search."""
    choices = itertools.product(*meanings.values())
    events = (dict(zip(meanings, names, strict=True)) for names in choices)
    return [event for event in events if world.allows(event)]
