"""The loss on a batch of lessons. Each label adds its term; what has none is summed over."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from blockworld_nlu.grounding.concepts import NEGLIGIBLE, Descriptions, Labels
from blockworld_nlu.grounding.geometry import Geometry
from blockworld_nlu.networks.inputs import Arrays, Sentence, batch
from blockworld_nlu.networks.layers import IMPOSSIBLE, rows_at
from blockworld_nlu.networks.location import Places
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.source import Words
from blockworld_nlu.networks.step import Progress, Step
from blockworld_nlu.training import lessons as column
from blockworld_nlu.training.lessons import UNLABELLED, Label, Lesson

_ROUNDS = 3
_MOST_GUESSED_MENTIONS = 9
_DISTANCE_WEIGHT = 0.15
_INTENT_WEIGHT = 2.0
_AXIS_WEIGHT = 0.4
_TAG_WEIGHT = 0.5
# The chance that a person's command does not say which block moved.
_WRONG_SOURCE = 0.0005


def losses(model: Model, lessons: Sequence[Lesson]) -> dict[str, Tensor]:
    """Each is a sum over the lessons."""
    lessons = sorted(lessons, key=lambda lesson: lesson.label.step[0].item() == UNLABELLED)
    sentence = batch([lesson.sentence for lesson in lessons], model.device)
    label = batch([lesson.label for lesson in lessons], model.device, UNLABELLED)
    words = model.source(sentence)
    mentions = model.concepts.describe(words, _heads(words, label))
    marks = rows_at(label.tokens, mentions.heads)
    intents = words.intents.log_softmax(dim=-1) + IMPOSSIBLE * (1 - label.intents)
    terms = {
        "intent": -_INTENT_WEIGHT * intents.logsumexp(dim=1).sum(),
        "tags": _TAG_WEIGHT * _tag_loss(words, label),
        "descriptions": _description_loss(mentions, marks, label),
    }
    if count := int((label.step[:, 0] != UNLABELLED).sum()):
        scene = batch([lesson.scene for lesson in lessons], model.device)
        terms |= _step_losses(
            model,
            _first(count, sentence),
            _first(count, words),
            _first(count, mentions),
            Geometry(_first(count, scene)),
            _first(count, label),
        )
    return terms


def _first(count: int, tensors: Arrays) -> Arrays:
    return type(tensors)(*(tensor[:count] for tensor in tensors))


def _step_losses(
    model: Model,
    sentence: Sentence,
    words: Words,
    mentions: Descriptions,
    geometry: Geometry,
    label: Label,
) -> dict[str, Tensor]:
    """Of lessons in which a block moves."""
    source, head, following, first_head, unnamed = label.step.unbind(dim=1)
    marks, terms = rows_at(label.tokens, mentions.heads), {}
    labels = model.concepts.label(mentions, sentence.matches, geometry, _ROUNDS)
    marked = head != UNLABELLED
    first = mentions.first_source
    source_loss, guessed_head = _source_loss(
        model.concepts.movers(first.exp(), labels, geometry), labels, source, mentions
    )
    done = label.tokens[..., column.DONE] == 1
    terms["source"] = (
        source_loss[~marked].sum()
        - (first * (mentions.heads == first_head[:, None])).sum()
        + _taste_loss(labels, marks)
    )

    blocks = marks[..., [column.BLOCK, column.OTHER_BLOCK]]
    given = functional.one_hot(blocks.clamp(min=0), geometry.present.shape[1]).float().mean(dim=2)
    beliefs = torch.where(blocks[..., :1] != UNLABELLED, given, labels.belief)
    progress = Progress(source, torch.where(marked, head, guessed_head), done.float())
    step = model.step(sentence, words, mentions, beliefs, progress)
    target, (turn, placed, turn_known, noise) = label.outcome[:, :2], label.outcome[:, 2:].T
    lengths = (sentence.words != 0).sum(dim=1, keepdim=True) + 1
    right_next = torch.cat([mentions.heads, lengths], dim=1) == following[:, None]
    right_turn = ((step.turns - turn[:, None] + math.pi) % math.tau - math.pi).abs() < 1e-3
    terms["step"] = (
        _binary_loss(step.manners, label.manners)
        + _binary_loss(step.takes_part, marks[..., column.TAKES_PART])
        + _any_of_loss(step.following, right_next)[following != UNLABELLED].sum()
        + _any_of_loss(step.turn_scores, right_turn)[right_turn.any(1) & (turn_known > 0)].sum()
    )
    weak = placed * unnamed * ~marked
    terms["references"] = (weak * _reference_loss(step, geometry, target)).sum()
    places = model.location(sentence, step, geometry)
    terms["place"] = (placed * _place_loss(places, target, noise[:, None])).sum()
    return terms


def _heads(words: Words, label: Label) -> Tensor:
    """The labelled head words, and then the likeliest others, so that new ones can be found."""
    marked = label.tokens[..., column.HEAD]
    likely = (words.is_head.sigmoid() > NEGLIGIBLE) & (marked == UNLABELLED)
    counts = (marked == 1).sum(dim=1)
    counts = counts.maximum((counts + likely.sum(dim=1) + 1).clamp(max=_MOST_GUESSED_MENTIONS))
    scores = words.is_head.detach() + 100 * (marked == 1)
    return scores.topk(min(int(counts.max()), scores.shape[1])).indices


def _binary_loss(logits: Tensor, labels: Tensor) -> Tensor:
    weight = (labels != UNLABELLED).float()
    return functional.binary_cross_entropy_with_logits(
        logits, labels.clamp(min=0).float(), weight, reduction="sum"
    )


def _class_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(
        logits.flatten(0, -2), labels.flatten(), ignore_index=UNLABELLED, reduction="sum"
    )


def _any_of_loss(logits: Tensor, right: Tensor) -> Tensor:
    return logits.logsumexp(dim=1) - logits.masked_fill(~right, IMPOSSIBLE).logsumexp(dim=1)


def _tag_loss(words: Words, label: Label) -> Tensor:
    flags = torch.stack([words.is_head, words.is_name, words.is_aside], dim=-1)
    # Where nobody has marked the mentions, a word must earn its place as one.
    idle = words.is_head.sigmoid()[label.tokens[..., column.HEAD] == UNLABELLED]
    return (
        _binary_loss(flags, label.tokens[..., : column.BELONGING])
        + _class_loss(words.belonging, label.tokens[..., column.BELONGING])
        + 0.01 * idle.sum()
    )


def _description_loss(mentions: Descriptions, marks: Tensor, label: Label) -> Tensor:
    pairs = mentions.heads[:, None].expand(-1, mentions.heads.shape[1], -1)
    relations = rows_at(label.relations, mentions.heads).gather(2, pairs)
    return (
        _binary_loss(mentions.properties, marks[..., column.PROPERTIES :])
        + _class_loss(mentions.extremes, marks[..., column.EXTREME])
        + _class_loss(mentions.ordinals, marks[..., column.ORDINAL])
        + _class_loss(mentions.relations, relations)
    )


def _source_loss(
    movers: Tensor, labels: Labels, source: Tensor, mentions: Descriptions
) -> tuple[Tensor, Tensor]:
    """Weak supervision: some mention means the block that moved. Also returns its likely head."""
    at_source = source[:, None, None].expand(-1, movers.shape[1], 1)
    moves, fit = (part.gather(2, at_source)[..., 0] for part in (movers, labels.fit))
    chances = moves * (fit + 1e-3) ** 0.25
    likeliest = (chances + 1e-6 * mentions.first_source.exp()).argmax(dim=1, keepdim=True)
    return -(chances.sum(dim=1) + _WRONG_SOURCE).log(), mentions.heads.gather(1, likeliest)[:, 0]


def _taste_loss(labels: Labels, marks: Tensor) -> Tensor:
    """The habits of a corpus must not overrule an exact description."""
    fits = labels.fit.detach() > 0.9
    exact = fits.any(dim=-1) & (marks[..., column.EXTREME] != UNLABELLED)
    return -((labels.belief * (labels.fit.detach() > 0.5)).sum(dim=-1) + 1e-4).log()[exact].sum()


def _reference_loss(step: Step, geometry: Geometry, target: Tensor) -> Tensor:
    """Weak supervision: people mostly place a block by one that is near its target."""
    distance = torch.cdist(geometry.places, target[:, None])[..., 0]
    nearness = (-distance / 0.8).exp() * geometry.present
    nearness = nearness / nearness.amax(dim=1, keepdim=True).clamp(min=0.2)
    total = step.references.sum(dim=1).clamp(min=1)
    return -0.5 * ((step.references * nearness).sum(dim=1) / total + 0.05).log()


def _likelihood(distance: Tensor, noise: Tensor) -> Tensor:
    """Of a label so many steps from the place meant, as a logarithm."""
    close = (0.7 - noise) * (-(distance / 0.1).square().clamp(max=30)).exp()
    close = close + 0.3 * (-(distance / 0.5).square().clamp(max=30)).exp()
    rough = (close + 2 * noise / (1 + distance**3) + 1e-9).log()
    return torch.where(noise > 0, rough, -20 * (distance / 0.01).clamp(max=1))


def _place_loss(places: Places, target: Tensor, noise: Tensor) -> Tensor:
    options = places.options
    with torch.no_grad():
        on_axis = _likelihood((options.coordinates - target[..., None]).abs(), noise[..., None])
        miss = places.coordinates - target[..., None]
        distance = torch.hypot(miss[:, 0, :, None], miss[:, 1, None]).flatten(1)
        likelihood = _likelihood(distance, noise)
    scores = places.scores.flatten(1)
    return (
        _DISTANCE_WEIGHT * (scores.exp() * distance.clamp(max=8)).sum(dim=1)
        - (scores + likelihood).logsumexp(dim=1)
        - _AXIS_WEIGHT * (options.scores + on_axis).logsumexp(dim=2).sum(dim=1)
    )
