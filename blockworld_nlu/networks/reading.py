"""Running the networks on one command, a step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.grounding.concepts import NEGLIGIBLE
from blockworld_nlu.grounding.geometry import Scene
from blockworld_nlu.grounding.mentions import Mention, MentionReader
from blockworld_nlu.networks.choice import Place, choose_place, choose_turn
from blockworld_nlu.networks.engine import Arrays, Engine
from blockworld_nlu.networks.inputs import (
    Intent,
    Sentence,
    Vocabulary,
    encode_scene,
    encode_sentence,
)
from blockworld_nlu.networks.options import MAX_QUANTITIES
from blockworld_nlu.networks.passes import MAX_MENTIONS
from blockworld_nlu.networks.step import Manner
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import View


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

    `asides` and `names` hold the tokens that are taken as such.
    """

    def __init__(
        self, engine: Engine, vocabulary: Vocabulary, tokens: Sequence[Token], world: World
    ) -> None:
        self._engine = engine
        known = self._known = _as_batch(encode_sentence(tokens, world, vocabulary))
        known |= engine("words", known)
        intents = np.exp(known["intents"][0] - known["intents"].max())
        self.intent = Intent(int(intents.argmax()))
        self.is_move = float(intents[Intent.MOVE] / intents.sum())
        self.asides, self.names = (
            {index for index, logit in enumerate(known[tag][0, :-1].tolist()) if logit > 0}
            for tag in ("is_aside", "is_name")
        )
        self._quantities = {i for i, token in enumerate(tokens) if token.number is not None}
        quantities = len(self._quantities)
        self.too_much = known["heads"].size == MAX_MENTIONS or quantities > MAX_QUANTITIES
        self.has_step = bool(world.blocks and known["live"].max() > NEGLIGIBLE)
        self._mentions = MentionReader(known)
        known["chances"] = np.exp(known["first_source"])
        known["done"] = np.zeros_like(known["is_head"])
        known["settled"] = np.zeros((*known["heads"].shape, known["matches"].shape[2]), np.float32)

    def settle(self, head: int, block: int) -> None:
        """Fix the block of the mention whose head word is the token `head`."""
        self._known["settled"][self._known["heads"] == head, block] = 1

    def next_step(self, world: World, last_moved: str | None) -> StepReading:
        """Call this while `has_step`."""
        known, view = self._known, View(world)
        results = self._engine("step", known | _as_batch(encode_scene(view, last_moved)))
        step = {name: array[0] for name, array in results.items()}
        fit, belief = (step[name][:, : len(world.blocks)] for name in ("fit", "belief"))
        anchors, moving = step["anchors"].tolist(), int(step["moving"])
        source = anchors[0]
        place = choose_place(step, view)
        turn, turn_probability, angles_used = choose_turn(step)

        parts = enumerate(step["takes_part"].tolist())
        others = [slot for slot, chance in parts if chance > 0.5 and slot != moving]
        mentions = self._mentions.read([moving, *others], source, fit, belief)
        source_probability = float(step["movers"][:, source] @ fit[:, source])
        probability = source_probability * turn_probability
        for mention in (mention for mention in mentions if mention.in_step):
            if not known["settled"][0, mention.slot].any():
                known["settled"][0, mention.slot, mention.block] = 1
            if mention.block != source:
                probability *= fit[mention.slot, mention.block]
        known["done"][0, known["heads"][0, moving]] = 1
        known["chances"], is_last = results["following"][:, :-1], step["following"][-1]
        self.has_step = bool(is_last < 0.5)

        weighted = zip(anchors[1:], step["anchor_weights"][1:].tolist(), strict=True)
        return StepReading(
            source=source,
            references=[block for block, weight in weighted if weight > 0.3],
            place=place,
            turn=turn,
            manners=dict(zip(Manner, step["manners"].tolist(), strict=True)),
            probability=float(probability * (1 if self.has_step else is_last)),
            source_probability=source_probability,
            mentions=mentions,
            quantities_used=(place.quantities_used | angles_used) & self._quantities,
        )


def _as_batch(tensors: Sentence | Scene) -> Arrays:
    return {name: tensor.numpy()[None] for name, tensor in tensors._asdict().items()}
