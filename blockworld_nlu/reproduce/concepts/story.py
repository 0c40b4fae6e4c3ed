"""Following a story: concepts and roles make an event, which changes the reader's own world."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS, ROLE_TAGS, WORDS, encode_untagged
from blockworld_nlu.reproduce.concepts.fitting import Tagger
from blockworld_nlu.reproduce.concepts.simulation import BLANK
from blockworld_nlu.reproduce.concepts.verbs import SLOT, VERBS, Event
from blockworld_nlu.reproduce.concepts.world import World
from blockworld_nlu.text.tokens import tokenise

Story = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Step:
    """One sentence as it was read. Without an `event`, it left the `world` as it was."""

    words: Sequence[str]
    concepts: list[str]
    event: Event | None
    world: World


@dataclass(frozen=True)
class Reader:
    concepts: Tagger
    roles: Tagger

    def follow(self, stories: Sequence[Story], worlds: Sequence[World]) -> Iterator[list[Step]]:
        """Reads stories of one length side by side, and yields a step of each at a time."""
        for sentences in zip(*stories, strict=True):
            batch = encode_untagged(sentences, worlds)
            tags = self.concepts.tag(batch).tolist(), self.roles.tag(batch).tolist()
            steps = list(map(_step, sentences, *tags, worlds))
            worlds = [step.world for step in steps]
            yield steps


def split_story(text: str) -> Story:
    words = [token.word for token in tokenise(text)]
    if unknown := sorted(set(words) - {*WORDS, "."}):
        raise BlockworldError(
            f"the story has words that the house lacks: {' '.join(unknown)}\n"
            f"Its words are:{' '.join(WORDS)}"
        )
    story = [list(group) for is_stop, group in groupby(words, ".".__eq__) if not is_stop]
    if not story:
        raise BlockworldError("the story has no sentences")
    return story


def _step(
    words: Sequence[str], concept_tags: list[int], role_tags: list[int], world: World
) -> Step:
    concepts = [CONCEPTS[tag] for tag in concept_tags[: len(words)]]
    roles = [ROLE_TAGS[tag] for tag in role_tags[: len(words)]]
    filled = [pair for pair in zip(roles, concepts, strict=True) if pair[0] != BLANK]
    event = dict(filled)
    if len(event) == len(filled) and _is_complete(event) and world.allows(event):
        return Step(words, concepts, event, world.after(event))
    return Step(words, concepts, None, world)


def _is_complete(event: Event) -> bool:
    """Whether it has a verb, and just the roles of one of that verb's templates."""
    verb = VERBS.get(event.get("verb", BLANK))
    return verb is not None and any(
        event.keys() == {"verb", *SLOT.findall(template)} for template in verb.templates
    )
