"""Life in the house: draw an event that the world allows, say it, and carry it out."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from blockworld_nlu.reproduce.concepts.house import ONLY_IN, PHRASES
from blockworld_nlu.reproduce.concepts.resolving import Meanings, meanings_of, resolves_in_steps
from blockworld_nlu.reproduce.concepts.verbs import SLOT, VERBS, Event
from blockworld_nlu.reproduce.concepts.world import World

# The concept and the role of a word that has none.
BLANK = "-"

# How often a phrase of several meanings is drawn, against 1 for a plain one. It sets the share of
# ambiguous sentences, which is 55% in the slides.
_VAGUE_WEIGHT = 0.39
_WORDINGS_TRIED = 10


@dataclass(frozen=True)
class Sentence:
    """`world` is the state before the event."""

    words: list[str]
    roles: list[str]
    event: Event
    meanings: Meanings
    world: World

    @property
    def concepts(self) -> list[str]:
        return [self.event.get(role, BLANK) for role in self.roles]

    @property
    def is_ambiguous(self) -> bool:
        return any(len(names) > 1 for names in self.meanings.values())


def simulate(seed: str) -> Iterator[Sentence]:
    """One endless story."""
    rng, world, verbs = random.Random(seed), World.at_start(), list(VERBS)
    while True:
        verb = rng.choice(verbs)
        template = rng.choice(VERBS[verb].templates)
        event = _draw_event(rng, verb, template, world)
        if event and (sentence := _say(rng, template, event, world)):
            yield sentence
            world = world.after(event)


def _draw_event(rng: random.Random, verb: str, template: str, world: World) -> Event | None:
    event = {"verb": verb}
    # The thing goes first: it leaves fewer dead ends than the agent does.
    for role in sorted(SLOT.findall(template), key=lambda role: role != "thing"):
        names = list(VERBS[verb].admits(role))
        rng.shuffle(names)
        if role == "goal":
            names.remove(world.location[event["agent"]])
        name = next((name for name in names if world.allows({**event, role: name})), None)
        if name is None:
            return None
        event[role] = name
    return event


def _say(rng: random.Random, template: str, event: Event, world: World) -> Sentence | None:
    """None if no wording is found that a listener could resolve."""
    for _ in range(_WORDINGS_TRIED):
        phrases = {
            role: rng.choices(*_phrases(template, role, event[role]))[0]
            for role in SLOT.findall(template)
        }
        meanings = meanings_of(event["verb"], phrases)
        if resolves_in_steps(meanings, world):
            return Sentence(*_fill(template, phrases), event, meanings, world)
    return None


@cache
def _phrases(template: str, role: str, concept: str) -> tuple[list[str], list[float]]:
    """The ways to say a concept in one slot, and their weights."""

    def suits(phrase: str) -> bool:
        setting = ONLY_IN.get(phrase)
        return setting is None or (setting in template and f"{{{role}}}" in setting)

    found = [phrase for phrase, names in PHRASES.items() if concept in names and suits(phrase)]
    return found, [_VAGUE_WEIGHT if len(PHRASES[phrase]) > 1 else 1.0 for phrase in found]


def _fill(template: str, phrases: dict[str, str]) -> tuple[list[str], list[str]]:
    """The words, and the role of each."""
    words: list[str] = []
    roles: list[str] = []
    for piece in template.split():
        if slot := SLOT.fullmatch(piece):
            added, role = phrases[slot[1]].split(), slot[1]
        else:
            added, role = [piece.lstrip("*")], "verb" if piece.startswith("*") else BLANK
        words += added
        roles += [BLANK] * (len(added) - 1) + [role]
    return words, roles


def vocabulary() -> list[str]:
    templates = (template for verb in VERBS.values() for template in verb.templates)
    return sorted(set(re.findall(r"\w+", SLOT.sub("", " ".join([*templates, *PHRASES])))))
