"""The scoring function: the sum over positions of g(words, other concepts) · h(concept)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS, WINDOW, WORDS, Batch

EMBEDDING, SHARED = 20, 200
_FIRST_SPREAD = 0.1


@dataclass(frozen=True)
class Scorer:
    """A network's scores on one batch. g and h are linear, so they are multiplied out once.

    A query is [sentence, position, feature]: its product with a concept's features is what that
    concept adds to the sentence's score in that position. `from_words` is the query before
    anything is labelled, and each label adds its `influence`.
    """

    features: Tensor
    from_words: Tensor
    coupling: Tensor

    def scores(self, query: Tensor) -> Tensor:
        """[sentence, position, concept]"""
        return query @ self.features.mT

    def influence(self, positions: Tensor, concepts: Tensor, counted: Tensor) -> Tensor:
        """Of the labels that are `counted`. All three are [sentence, label]."""
        _, length, size = self.from_words.shape
        chosen = self.features.gather(1, concepts[..., None].expand(-1, -1, size))
        by_offset = (chosen @ self.coupling).view(-1, size)
        offsets = positions[:, None, :] - torch.arange(length)[:, None] + WINDOW // 2
        reaches = counted[:, None, :] & (offsets >= 0) & (offsets < WINDOW)
        first_rows = torch.arange(positions.numel()).view_as(positions)[:, None, :] * WINDOW
        rows = (first_rows + offsets.clamp(0, WINDOW - 1)).flatten(0, 1)
        total = nn.functional.embedding_bag(
            rows, by_offset, mode="sum", per_sample_weights=reaches.flatten(0, 1).float()
        )
        return total.view_as(self.from_words)


class Network(nn.Module):
    """A concept's features are the embeddings of its name and of its `relations`, joined."""

    def __init__(self, relations: tuple[str, ...]) -> None:
        super().__init__()
        self.relations = relations
        size = EMBEDDING * (1 + len(relations))
        self.words = nn.Embedding(len(WORDS), EMBEDDING)
        self.concepts = nn.Embedding(len(CONCEPTS), EMBEDDING)
        self.g_words = nn.Linear(WINDOW * EMBEDDING, SHARED)
        self.g_concepts = nn.Linear(WINDOW * size, SHARED, bias=False)
        self.h = nn.Linear(size, SHARED, bias=False)
        # Small, so that what is random in a score stays well within the margin.
        for table in (self.words, self.concepts):
            nn.init.normal_(table.weight, std=_FIRST_SPREAD)

    def scorer(self, batch: Batch) -> Scorer:
        names = torch.arange(len(CONCEPTS)).expand(len(batch), -1)
        parts = torch.stack([names, *(batch.relations[name] for name in self.relations)], dim=2)
        features = self.concepts(parts).flatten(2)
        h, size = self.h.weight, features.shape[2]
        window = self.words(batch.windows()).flatten(2)
        from_words = window @ (self.g_words.weight.T @ h) + self.g_words.bias @ h
        # A new label sees its neighbour, and the neighbour sees it at the opposite offset.
        seen = (self.g_concepts.weight.T @ h).view(WINDOW, size, size)
        coupling = (seen + seen.flip(0).mT).transpose(0, 1).flatten(1)
        return Scorer(features, from_words, coupling)
