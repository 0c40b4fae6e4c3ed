"""Running the networks on commands, a step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.grounding.mentions import Mention, MentionReader
from blockworld_nlu.networks.encoding import NamedArrays, Vocabulary, scene_arrays, sentence_arrays
from blockworld_nlu.networks.engine import Engine, run_each
from blockworld_nlu.networks.terms import (
    LABEL_PASSES,
    MAX_MENTIONS,
    MAX_QUANTITIES,
    SOURCE,
    Intent,
    Manner,
)
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import Floats, View

_MANNERS = tuple(Manner)
_LIKE_SIZES = 20


@dataclass(frozen=True)
class Place:
    xy: tuple[float, float]
    probability: float
    # The blocks that it is measured from.
    origins: set[int]
    # The likeliest candidates, as points of the view, and their probabilities.
    candidates: Floats
    probabilities: Floats


@dataclass(frozen=True)
class StepReading:
    """The likeliest reading of one step. Blocks are indices into the world's list."""

    source: int
    # The likeliest first.
    references: list[int]
    place: Place
    # In radians, anticlockwise.
    turn: float
    # The probability of each.
    manners: dict[Manner, float]
    # Of all but the place and the manners, and of whether another step follows.
    probability: float
    # Of the source alone.
    source_probability: float
    # The source's comes first.
    mentions: list[Mention]
    # The tokens whose quantities it takes into account.
    quantities_used: set[int]


class Reading:
    """The words are read once. Each step is then read against the world that the last one left.

    `known` holds all that the passes took and gave. `asides` and `names` hold the tokens that are
    taken as such.
    """

    def __init__(self, known: NamedArrays, tokens: Sequence[Token]) -> None:
        self.known = known
        intents = known["intent_chances"].tolist()[0]
        self.intent, self.is_move = Intent(intents.index(max(intents))), intents[Intent.MOVE]
        self.asides, self.names = (
            {index for index, logit in enumerate(known[tag].tolist()[0][:-1]) if logit > 0}
            for tag in ("is_aside", "is_name")
        )
        self._quantities = {i for i, token in enumerate(tokens) if token.number is not None}
        mentions = known["real"].tolist()[0].count(1)
        self.too_much = mentions == MAX_MENTIONS or len(self._quantities) > MAX_QUANTITIES
        self.has_step = bool(known["has_mention"].item())
        self._mentions = MentionReader(
            known["outlines"].tolist()[0][:mentions], known["relation_kinds"].tolist()[0]
        )
        self._settled: set[int] = set()
        known["done"] = np.zeros(known["words"].shape, np.float32)
        known["settled"] = np.zeros((*known["heads"].shape, known["matches"].shape[2]), np.float32)

    def settle(self, head: int, block: int) -> None:
        """Fix the block of the mention whose head word is the token `head`, unless it is fixed."""
        if head in self._mentions.heads and head not in self._settled:
            self._settled.add(head)
            self.known["settled"][0, self._mentions.heads.index(head), block] = 1

    def take_step(self, view: View) -> StepReading:
        """From the results that the passes have just left in `known`."""
        known, blocks = self.known, len(view.world.blocks)
        fit, belief = (known[name][0, :, :blocks].tolist() for name in ("fit", "belief"))
        (anchors,), moving = known["anchors"].tolist(), known["moving"].item()
        source, parts = anchors[0], enumerate(known["takes_part"].tolist()[0])
        others = [slot for slot, chance in parts if chance > 0.5 and slot != moving]
        mentions = self._mentions.read([moving, *others], source, fit, belief)
        probability = known["source_chance"].item() * known["turn_chance"].item()
        for mention in mentions:
            if mention.in_step:
                self.settle(mention.head, mention.block)
                probability *= 1 if mention.block == source else fit[mention.slot][mention.block]
        known["done"][0, mentions[0].head] = 1
        known["chances"], is_last = known["following"][:, :-1], known["following"].item(-1)
        self.has_step = is_last < 0.5

        turn, used = known["turn"].item(), set(known["lengths_used"].tolist()[0])
        if turn:  # after no turn and a half turn, each token's comes twice
            used.update(known["same_turns"][0, 2:].reshape(2, -1).nonzero()[1].tolist())
        weighted = zip(anchors[1:], known["anchor_weights"].tolist()[0][1:], strict=True)
        return StepReading(
            source=source,
            references=[block for block, weight in weighted if weight > 0.3],
            place=_place(known, anchors, view),
            turn=turn,
            manners=dict(zip(_MANNERS, known["manners"].tolist()[0], strict=True)),
            probability=probability * (1 if self.has_step else is_last),
            source_probability=known["source_chance"].item(),
            mentions=mentions,
            quantities_used=used & self._quantities,
        )


def read_words(
    engine: Engine, vocabulary: Vocabulary, commands: Sequence[tuple[Sequence[Token], World]]
) -> list[Reading]:
    # Worlds of a like size are padded to the largest of them, so that they can share a batch.
    sizes = sorted({len(world.blocks) for _, world in commands})
    widths = {(size - 1) // _LIKE_SIZES: size for size in sizes}
    arrays = [
        sentence_arrays(tokens, world, vocabulary, widths[(len(world.blocks) - 1) // _LIKE_SIZES])
        for tokens, world in commands
    ]
    run_each(engine, "words", arrays)
    return [Reading(known, tokens) for known, (tokens, _) in zip(arrays, commands, strict=True)]


def read_steps(
    engine: Engine, turns: Sequence[tuple[Reading, World, str | None]]
) -> list[StepReading]:
    """The next step of each reading that `has_step`, on its world, after the block last moved."""
    views = [View(world) for _, world, _ in turns]
    for (reading, _, last_moved), view in zip(turns, views, strict=True):
        reading.known.update(scene_arrays(view, last_moved, reading.known["matches"].shape[2]))
    arrays = [reading.known for reading, _, _ in turns]
    for depth, name in enumerate(LABEL_PASSES):
        if deep := [known for known in arrays if known["depth"].item() == depth]:
            run_each(engine, name, deep)
    run_each(engine, "step", arrays)
    return [reading.take_step(view) for (reading, _, _), view in zip(turns, views, strict=True)]


def _place(known: NamedArrays, anchors: list[int], view: View) -> Place:
    origins = known["point_origins"].ravel().tolist()
    return Place(
        xy=view.to_world(known["point"].ravel().tolist()),
        probability=known["point_chance"].item(),
        origins={anchors[origin - SOURCE] for origin in origins if origin >= SOURCE},
        candidates=known["candidates"][0].T,
        probabilities=known["candidate_chances"][0, 0],
    )
