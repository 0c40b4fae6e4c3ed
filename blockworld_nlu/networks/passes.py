"""The two passes that serve a command, as functions from named tensors to named tensors.

In this form they run as they stand in torch, and are exported as they stand to ONNX Runtime.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

import torch
from torch import Tensor

from blockworld_nlu.grounding.concepts import NEGLIGIBLE, Descriptions
from blockworld_nlu.grounding.geometry import Geometry, Scene
from blockworld_nlu.grounding.meanings import Extreme
from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.source import Words
from blockworld_nlu.networks.step import Progress

Tensors = Mapping[str, Tensor]
Fields = TypeVar("Fields", Sentence, Scene, Words, Descriptions)

MAX_MENTIONS = 32
# Enough for a pronoun that means a block that is described by one that is described by another.
ROUNDS = 4
_CANDIDATES = 64


def read_words(model: Model, given: Tensors) -> Tensors:
    """Takes a Sentence. Returns its Words and Descriptions, of one mention at least."""
    words = model.source(_pick(Sentence, given))
    likely = (words.is_head.sigmoid() > NEGLIGIBLE) | (words.is_head == words.is_head.max())
    heads = likely[0].nonzero()[None, :MAX_MENTIONS, 0]
    return {**words._asdict(), **model.concepts.describe(words, heads)._asdict()}


def read_step(model: Model, given: Tensors) -> Tensors:
    """Takes what `read_words` took and gave, a Scene, and what the steps before have left.

    That is: each mention's `chances` of being the source, the labels already `settled`, and the
    head words that are `done`.
    """
    sentence, mentions = _pick(Sentence, given), _pick(Descriptions, given)
    geometry = Geometry(_pick(Scene, given))
    labels = model.concepts.label(mentions, sentence.matches, geometry, ROUNDS, given["settled"])
    movers = model.concepts.movers(given["chances"], labels, geometry)
    source = movers.sum(dim=1).argmax(dim=1)
    moving = movers.index_select(2, source)[..., 0].argmax(dim=1)
    progress = Progress(source, mentions.heads.index_select(1, moving)[:, 0], given["done"])
    # "The leftmost" may be the source now, and yet mean another block by its own step.
    ranked = mentions.extremes.argmax(dim=-1) != Extreme.NONE.value
    unsettled = (ranked & (mentions.heads != progress.head))[..., None]
    is_source = torch.arange(labels.belief.shape[2], device=source.device) == source
    beliefs = labels.belief * ~(unsettled & is_source)
    step = model.step(sentence, _pick(Words, given), mentions, beliefs, progress)
    places = model.location(sentence, step, geometry)
    likeliest = places.scores.flatten(1).topk(_CANDIDATES)
    return {
        **labels._asdict(),
        "movers": movers,
        "moving": moving,
        "anchors": step.anchors.blocks,
        "anchor_weights": step.anchors.weights,
        "manners": step.manners.sigmoid(),
        "takes_part": step.takes_part.sigmoid() * mentions.live,
        "following": step.following.softmax(dim=-1),
        "turns": step.turns,
        "turn_chances": step.turn_scores.softmax(dim=-1),
        "candidates": likeliest.indices,
        "candidate_chances": likeliest.values.exp(),
        "shortlist": places.coordinates,
        "shortlist_origins": places.origins,
        "options": places.options.coordinates,
        "quantities": places.options.quantities,
    }


def _pick(kind: type[Fields], given: Tensors) -> Fields:
    return kind(*(given[name] for name in kind._fields))


PASSES: Mapping[str, Callable[[Model, Tensors], Tensors]] = {"words": read_words, "step": read_step}
