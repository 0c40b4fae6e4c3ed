"""The state of the house: the relations `location` and `containedby`."""

from dataclasses import dataclass

from blockworld_nlu.reproduce.concepts import house
from blockworld_nlu.reproduce.concepts.verbs import VERBS, Event, Verb

_ACTORS_START = {
    "kitchen": ("Gina",),
    "lounge": ("John", "Mark", "Mary"),
    "bedroom": ("Anna", "Bill"),
    "nursery": ("Tom", "Lucy"),
    "study": ("Fred",),
    "garden": ("Rose",),
}
_OBJECTS_START = {
    "fridge": ("eggs", "yoghurt", "whole_milk", "orange_juice"),
    "sideboard": ("rice", "pasta"),
    "kitchen_table": ("apple", "skimmed_milk"),
    "coffee_table": ("orange", "newspaper"),
    "wardrobe": ("ball", "doll"),
    "desk": ("novel", "atlas", "water"),
}


@dataclass(frozen=True)
class World:
    """A concept is absent from a relation that it does not have."""

    location: dict[str, str]
    containedby: dict[str, str]

    @classmethod
    def at_start(cls) -> "World":
        actors = {name: room for room, names in _ACTORS_START.items() for name in names}
        holders = {name: piece for piece, names in _OBJECTS_START.items() for name in names}
        objects = {name: house.FURNITURE[piece] for name, piece in holders.items()}
        return cls({**house.FURNITURE, **actors, **objects}, holders)

    def allows(self, event: Event) -> bool:
        """Whether the roles that are filled so far agree with the verb and with each other."""
        verb, rooms = VERBS[event["verb"]], set()
        for role, concept in event.items():
            if role != "verb" and concept not in verb.admits(role):
                return False
            if role not in ("verb", "goal"):
                rooms.add(self.location.get(concept, concept))
        return (
            len(rooms) <= 1
            and rooms.issubset(verb.admits("room"))
            and ("recipient" not in event or event["recipient"] != event.get("agent"))
            and all(self._is_held(role, verb, event) for role in verb.needs if role in event)
        )

    def after(self, event: Event) -> "World":
        """Food is never used up, so the set of concepts stays the same."""
        location, containedby = dict(self.location), dict(self.containedby)
        for role, holder in VERBS[event["verb"]].leaves.items():
            containedby.pop(event[role], None)
            if holder is not None:
                containedby[event[role]] = event[holder]
        if "goal" in event:
            carried = [name for name, holder in containedby.items() if holder == event["agent"]]
            location |= dict.fromkeys([event["agent"], *carried], event["goal"])
        return World(location, containedby)

    def _is_held(self, role: str, verb: Verb, event: Event) -> bool:
        holder, options = self.containedby.get(event[role]), verb.needs[role]
        for option in options:
            if option is not None and option in event:
                return holder == event[option]
        return any(holder in (verb.admits(option) if option else [None]) for option in options)
