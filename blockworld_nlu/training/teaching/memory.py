"""How far a model that is being tuned has strayed from the old one, on rehearsed sentences."""

import copy
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from blockworld_nlu.networks.inputs import Sentence, batch
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.source import Words
from blockworld_nlu.networks.step import Progress
from blockworld_nlu.networks.terms import ANCHORS
from blockworld_nlu.training.lessons import Lesson
from blockworld_nlu.training.teaching.vocabulary import word_ids

# Beside the loss of a lesson.
_DRIFT_WEIGHT, _INTENT_WEIGHT = 150, 2
# The chance that a mention before a rehearsed step's source is taken to have moved already.
_DONE = 0.3


class Memory:
    """Of a sentence with one of the words `relearned`, only the intent is held to the old model's.

    What is not tuned knows the words only through the states that are compared here.
    """

    def __init__(self, model: Model, relearned: Sequence[str], of_steps: bool) -> None:
        self._model, self._of_steps = model, of_steps
        self._old = copy.deepcopy(model).requires_grad_(False).eval()
        self._relearned = torch.tensor(word_ids(model.vocabulary, relearned), dtype=torch.long)

    def loss(self, rehearsed: Sequence[Lesson]) -> Tensor:
        sentences = batch([lesson.sentence for lesson in rehearsed], self._model.device)
        now, before = self._model.source(sentences), self._old.source(sentences)
        drifts = _drift(now.states, before.states) + _drift(now.embedded, before.embedded)
        if self._of_steps:
            drifts = drifts + self._step_drift(sentences, now, before)
        drift = (drifts * ~torch.isin(sentences.words, self._relearned).any(dim=1)).mean()
        # A drift too small to count can still turn a refusal into a move.
        intents = cross_entropy(now.intents, before.intents.softmax(dim=-1))
        return _DRIFT_WEIGHT * drift + _INTENT_WEIGHT * intents

    def _step_drift(self, sentences: Sentence, now: Words, before: Words) -> Tensor:
        """On a step that any mention may head, where each mention is of a block of its own."""
        count, length = before.is_head.shape
        heads = before.is_head.topk(min(ANCHORS, length)).indices
        mentions = self._old.concepts.describe(before, heads)
        moving = torch.multinomial(mentions.live + 1e-6, 1)
        head = heads.gather(1, moving)
        earlier = (before.is_head > 0) & (torch.arange(length) < head)
        progress = Progress(
            moving[:, 0], head[:, 0], earlier * (torch.rand(length) < _DONE).float()
        )
        beliefs = torch.eye(heads.shape[1], ANCHORS).expand(count, -1, -1)
        return _drift(
            self._model.step(sentences, now, mentions, beliefs, progress).states,
            self._old.step(sentences, before, mentions, beliefs, progress).states,
        )


def _drift(now: Tensor, before: Tensor) -> Tensor:
    """Of each sentence."""
    return (now - before).square().mean(dim=(1, 2)) / before.square().mean()
