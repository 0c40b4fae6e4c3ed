"""A structured SVM over a chain of tags, with binary features and Viterbi decoding."""

import torch
from torch import Tensor, nn

from blockworld_nlu.reproduce.concepts.encoding import WINDOW, WORDS, Batch


class ChainSvm(nn.Module):
    """Has a weight for each pair of adjacent tags, and for each word of the window with the tag.

    Each of `relations` adds one for each word of the window with the tag's related concept.
    """

    def __init__(self, relations: tuple[str, ...], tags: int) -> None:
        super().__init__()
        self._relations = relations
        self.emission = nn.Parameter(torch.zeros(WINDOW * len(WORDS), (1 + len(relations)) * tags))
        self.transition = nn.Parameter(torch.zeros(tags, tags))

    @torch.no_grad()
    def tag(self, batch: Batch) -> Tensor:
        return self._viterbi(self._emissions(batch), batch.present)

    def loss(self, batch: Batch) -> Tensor:
        """The structured hinge, with a margin of 1 for each wrong tag."""
        cost = 1 - nn.functional.one_hot(batch.tags, len(self.transition))
        emissions = self._emissions(batch) + cost
        rival = self._viterbi(emissions, batch.present)
        rival_score, true_score = (
            self._score(emissions, tags, batch.present) for tags in (rival, batch.tags)
        )
        return (rival_score - true_score).mean()

    def _emissions(self, batch: Batch) -> Tensor:
        """[sentence, position, tag]"""
        features = batch.windows() + torch.arange(WINDOW) * len(WORDS)
        sums = nn.functional.embedding_bag(features.flatten(0, 1), self.emission, mode="sum")
        total: Tensor
        total, *by_relation = sums.view(*batch.words.shape, -1).split(len(self.transition), dim=2)
        for name, weights in zip(self._relations, by_relation, strict=True):
            total = total + weights.gather(2, batch.relations[name][:, None].expand_as(weights))
        return total

    def _score(self, emissions: Tensor, tags: Tensor, present: Tensor) -> Tensor:
        own = emissions.gather(2, tags[..., None])[..., 0] * present
        return own.sum(1) + (self.transition[tags[:, :-1], tags[:, 1:]] * present[:, 1:]).sum(1)

    @torch.no_grad()
    def _viterbi(self, emissions: Tensor, present: Tensor) -> Tensor:
        # From the end backwards: the best score of the rest of the sentence, given each tag.
        rest = emissions * present[..., None]
        for position in reversed(range(1, rest.shape[1])):
            onward = (self.transition + rest[:, position, None]).amax(2)
            rest[:, position - 1] += onward * present[:, position, None]
        tags = [rest[:, 0].argmax(1)]
        for position in range(1, rest.shape[1]):
            tags.append((self.transition[tags[-1]] + rest[:, position]).argmax(1))
        return torch.stack(tags, dim=1) * present
