"""Greedy labelling with a network, and its training (learning as search optimisation)."""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS, Batch, count
from blockworld_nlu.reproduce.concepts.network import Network, Scorer

# "independent" labels each word on its own, "left" goes from left to right, and "free" takes the
# surest label next.
Order = Literal["independent", "left", "free"]

_MARGIN = 1.0
_NEVER = -1e9


@dataclass(frozen=True)
class _Path:
    """`tags`, and the `step` that gave each, are [sentence, position]."""

    tags: Tensor
    step: Tensor
    scores: list[Tensor]


class GreedyTagger(nn.Module):
    """With a `lexicon`, it learns from each sentence's bag of tags, and never sees their order.

    The lexicon, [word, concept], says where in training a concept of the bag may be put.
    """

    def __init__(
        self, relations: tuple[str, ...], order: Order, lexicon: Tensor | None = None
    ) -> None:
        super().__init__()
        self.network = Network(relations)
        self._order, self._lexicon = order, lexicon

    @torch.no_grad()
    def tag(self, batch: Batch) -> Tensor:
        scorer = self.network.scorer(batch)
        if self._order == "independent":
            return scorer.scores(scorer.from_words).argmax(2) * batch.present
        return self._search(scorer, batch.present).tags * batch.present

    def loss(self, batch: Batch) -> Tensor:
        """At the first wrong step, every right extension must beat the wrong choice.

        A sentence with no wrong step learns from its narrowest one, if that is within the margin.
        """
        sentences = len(batch)
        if self._order == "independent":
            scorer = self.network.scorer(batch)
            scores, truth = (
                scorer.scores(scorer.from_words)[batch.present],
                batch.tags[batch.present],
            )
            return nn.functional.multi_margin_loss(scores, truth, reduction="sum") / sentences
        batch, tags, labelled = self._steps_to_learn(batch)
        scorer = self.network.scorer(batch)
        positions = torch.arange(tags.shape[1]).expand_as(tags)
        scores = scorer.scores(scorer.from_words + scorer.influence(positions, tags, labelled))
        rights, wrong = self._rivals(batch, scores, tags, labelled)
        return ((_MARGIN + wrong[:, None] - rights).relu() * (rights > _NEVER)).sum() / sentences

    @torch.no_grad()
    def _steps_to_learn(self, batch: Batch) -> tuple[Batch, Tensor, Tensor]:
        """The sentences that have one, their tags, and the positions labelled before it."""
        path = self._search(self.network.scorer(batch), batch.present)
        # Wrong steps all count as 0, and `min` takes the first of equals.
        lead, step = self._leads(batch, path).clamp(min=0).min(0)
        learning = lead < _MARGIN
        return batch[learning], path.tags[learning], (path.step < step[:, None])[learning]

    @torch.no_grad()
    def _search(self, scorer: Scorer, present: Tensor) -> _Path:
        length = present.shape[1]
        path = _Path(torch.zeros(present.shape).long(), torch.full(present.shape, length), [])
        query = scorer.from_words
        for step in range(int(present.sum(1).max())):
            candidates = self._candidates(present & (path.step == length))
            path.scores.append(scorer.scores(query))
            best, concepts = path.scores[-1].max(2)
            position = best.masked_fill(~candidates, _NEVER).argmax(1, keepdim=True)
            concept, unfinished = concepts.gather(1, position), candidates.gather(1, position)
            chosen = (torch.arange(length) == position) & unfinished
            path.tags.add_(chosen * concept)
            path.step.masked_fill_(chosen, step)
            query = query + scorer.influence(position, concept, unfinished)
        return path

    def _candidates(self, unlabelled: Tensor) -> Tensor:
        return unlabelled & (unlabelled.cumsum(1) == 1) if self._order == "left" else unlabelled

    def _leads(self, batch: Batch, path: _Path) -> Tensor:
        """By how much the best right extension beat the best wrong one: [step, sentence]."""
        leads = []
        for step, scores in enumerate(path.scores):
            rights, wrong = self._rivals(batch, scores, path.tags, path.step < step)
            leads.append((rights.amax(1) - wrong).masked_fill(wrong == _NEVER, torch.inf))
        return torch.stack(leads)

    def _rivals(
        self, batch: Batch, scores: Tensor, tags: Tensor, labelled: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The scores of the right extensions, and that of the best wrong one."""
        scores = scores.masked_fill(~self._candidates(batch.present & ~labelled)[..., None], _NEVER)
        if self._lexicon is not None:
            # Any concept left in the bag is right, wherever the network likes it best.
            in_bag = batch.bags() > count(tags, labelled, len(CONCEPTS))
            right = in_bag[:, None] & self._lexicon[batch.words]
            wrongs = scores.masked_fill(right, _NEVER)
            return scores.masked_fill(~right, _NEVER).amax(1), wrongs.amax((1, 2))
        truth = batch.tags[..., None]
        return scores.gather(2, truth)[..., 0], scores.scatter(2, truth, _NEVER).amax((1, 2))
