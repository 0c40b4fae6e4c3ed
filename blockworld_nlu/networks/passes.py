"""The passes that serve commands, as functions from named tensors to named tensors.

In this form they run as they stand in torch, and are exported as they stand to ONNX Runtime. Each
takes what those before it took and gave. The commands of a batch have equally many tokens and
blocks, and none affects another's results.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn.functional import pad

from blockworld_nlu.grounding.concepts import NEGLIGIBLE, Descriptions, leans_on
from blockworld_nlu.grounding.geometry import Geometry, Scene, Survey
from blockworld_nlu.grounding.meanings import Extreme, Property
from blockworld_nlu.networks.choice import choose_place, choose_turn
from blockworld_nlu.networks.encoding import NamedArrays
from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.layers import IMPOSSIBLE, first_of
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.source import Words
from blockworld_nlu.networks.step import Progress
from blockworld_nlu.networks.terms import LABEL_PASSES, MAX_MENTIONS

Tensors = Mapping[str, Tensor]
Fields = TypeVar("Fields", Sentence, Scene, Survey, Words, Descriptions)

# Enough for a pronoun that means a block that is described by one that is described by another.
ROUNDS = 4


def read_words(model: Model, given: Tensors) -> Tensors:
    """Takes a Sentence. Returns its Words and Descriptions, of one mention at least."""
    words = model.source(_pick(Sentence, given))
    likeliest = words.is_head == words.is_head.amax(dim=1, keepdim=True)
    likely = ((words.is_head.sigmoid() > NEGLIGIBLE) | likeliest).float()
    # A command with fewer mentions than others in its batch gets spare ones, which have no say.
    heads = first_of(likely, MAX_MENTIONS)
    first_source = words.first_source + IMPOSSIBLE * (1 - likely)
    mentions = model.concepts.describe(words._replace(first_source=first_source), heads)
    real = likely.gather(1, heads)
    mentions = mentions._replace(live=mentions.live * real)

    leans = leans_on(mentions).float()
    leaning = leans.amax(dim=2, keepdim=True)
    owned, tokens = mentions.owners > 0.5, torch.arange(likely.shape[1], device=likely.device)
    outlines = (
        heads,
        torch.where(owned, tokens, likely.shape[1]).amin(dim=2),
        torch.where(owned, tokens, -1).amax(dim=2),
        (mentions.naming.amax(dim=2) > 0.5).long(),
        (mentions.properties[..., Property.PAIR] > 0).long(),
    )
    return {
        **words._asdict(),
        **mentions._asdict(),
        "real": real,
        "chances": mentions.first_source.exp(),
        "intent_chances": words.intents.softmax(dim=-1),
        "has_mention": mentions.live.amax(dim=1) > NEGLIGIBLE,
        # 1 if a mention leans on another, and 2 if that one leans as well.
        "depth": (leaning + (leans @ leaning).clamp(max=1)).amax(dim=1).long(),
        "outlines": torch.stack(outlines, dim=2),
        "relation_kinds": mentions.relations.argmax(dim=3) * (mentions.live[:, None] > 0.5),
    }


def read_labels(model: Model, given: Tensors, depth: int) -> Tensors:
    """Also takes a Scene, each mention's `chances` of moving, and the labels already `settled`.

    A graph cannot stop early, so there is one for the rounds that each `depth` needs.
    """
    mentions, geometry = _pick(Descriptions, given), Geometry(_pick(Scene, given))
    rounds = min(depth + 1, ROUNDS) if depth < 2 else ROUNDS
    labels = model.concepts.label(mentions, given["matches"], geometry, rounds, given["settled"])
    movers = model.concepts.movers(given["chances"], labels, geometry)
    source = movers.sum(dim=1, keepdim=True).argmax(dim=2, keepdim=True)
    is_source = (torch.arange(movers.shape[2], device=source.device) == source).float()
    moves = movers * is_source
    moving = moves.sum(dim=2).argmax(dim=1, keepdim=True)
    head = mentions.heads.gather(1, moving)
    # "The leftmost" may be the source now, and yet mean another block by its own step.
    ranked = mentions.extremes.argmax(dim=-1) != Extreme.NONE.value
    unsettled = (ranked & (mentions.heads != head))[..., None]
    return {
        **labels._asdict(),
        "present": geometry.present,
        "height": geometry.height,
        "features": geometry.features,
        "source": source.flatten(),
        "source_chance": (moves * labels.fit).sum(dim=(1, 2)),
        "moving": moving,
        "head": head.flatten(),
        "step_beliefs": labels.belief * (1 - unsettled * is_source),
    }


def read_step(model: Model, given: Tensors) -> Tensors:
    """Also takes the head words that are `done`."""
    sentence, mentions = _pick(Sentence, given), _pick(Descriptions, given)
    progress = Progress(given["source"], given["head"], given["done"])
    step = model.step(sentence, _pick(Words, given), mentions, given["step_beliefs"], progress)
    following = step.following + pad(IMPOSSIBLE * (1 - given["real"]), (0, 1))
    return {
        **choose_place(model.location(sentence, step, _pick(Survey, given)), sentence),
        **choose_turn(step),
        "anchors": step.anchors.blocks,
        "anchor_weights": step.anchors.weights,
        "manners": step.manners.sigmoid(),
        "takes_part": step.takes_part.sigmoid() * mentions.live,
        "following": following.softmax(dim=-1),
    }


def _pick(kind: type[Fields], given: Tensors) -> Fields:
    return kind(*(given[name] for name in kind._fields))


PASSES: Mapping[str, Callable[[Model, Tensors], Tensors]] = {
    "words": read_words,
    **{name: partial(read_labels, depth=depth) for depth, name in enumerate(LABEL_PASSES)},
    "step": read_step,
}


@torch.inference_mode()
def run_pass(model: Model, name: str, given: NamedArrays) -> NamedArrays:
    tensors = {key: torch.from_numpy(array).to(model.device) for key, array in given.items()}
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # a command is too little work to share
    try:
        return {key: tensor.cpu().numpy() for key, tensor in PASSES[name](model, tensors).items()}
    finally:
        torch.set_num_threads(threads)
