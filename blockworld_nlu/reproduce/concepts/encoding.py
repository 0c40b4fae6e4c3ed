"""Sentences and worlds as tensors."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from blockworld_nlu.reproduce.concepts import house
from blockworld_nlu.reproduce.concepts.simulation import BLANK, Sentence, vocabulary
from blockworld_nlu.reproduce.concepts.verbs import ROLES, VERBS
from blockworld_nlu.reproduce.concepts.world import World

WINDOW = 13
RELATIONS = ("location", "containedby")
# Index 0 is the padding of words, and the blank of tags.
WORDS = ("", *vocabulary())
CONCEPTS = (BLANK, *VERBS, *house.ACTORS, *house.OBJECTS, *house.ROOMS, *house.FURNITURE)
ROLE_TAGS = (BLANK, "verb", *ROLES)


@dataclass(frozen=True)
class Batch:
    """`words` and `tags` are [sentence, position].

    Each of `relations` is [sentence, concept], and holds the related concept, or the blank.
    """

    words: Tensor
    tags: Tensor
    relations: Mapping[str, Tensor]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, rows: Tensor | slice) -> "Batch":
        relations = {name: table[rows] for name, table in self.relations.items()}
        return Batch(self.words[rows], self.tags[rows], relations)

    @property
    def present(self) -> Tensor:
        return self.words > 0

    def split(self, size: int, rng: random.Random | None = None) -> Iterator["Batch"]:
        """Shuffled if there is an `rng`."""
        order = rng.sample(range(len(self)), len(self)) if rng else range(len(self))
        return (self[rows] for rows in torch.tensor(order).split(size))

    def windows(self) -> Tensor:
        """The words around each position: [sentence, position, offset]."""
        return torch.nn.functional.pad(self.words, (WINDOW // 2, WINDOW // 2)).unfold(1, WINDOW, 1)

    def bags(self) -> Tensor:
        """How often each concept is a tag, blanks included: [sentence, concept]."""
        return count(self.tags, self.present, len(CONCEPTS))

    def word_bags(self) -> Tensor:
        return count(self.words, self.present, len(WORDS))


def count(indices: Tensor, present: Tensor, size: int) -> Tensor:
    return torch.zeros(len(indices), size).scatter_add_(1, indices, present.float())


def encode(sentences: Sequence[Sentence], tags: Sequence[str] = CONCEPTS) -> Batch:
    """`tags` is CONCEPTS or ROLE_TAGS."""
    batch = encode_untagged([s.words for s in sentences], [s.world for s in sentences])
    truth = [s.roles if tags == ROLE_TAGS else s.concepts for s in sentences]
    return Batch(batch.words, _indices(truth, tags), batch.relations)


def encode_untagged(sentences: Sequence[Sequence[str]], worlds: Sequence[World]) -> Batch:
    words = _indices(sentences, WORDS)
    relations = {}
    for name in RELATIONS:
        tables = (getattr(world, name) for world in worlds)
        related = [[table.get(concept, BLANK) for concept in CONCEPTS] for table in tables]
        relations[name] = _indices(related, CONCEPTS)
    return Batch(words, torch.zeros_like(words), relations)


def _indices(rows: Sequence[Sequence[str]], names: Sequence[str]) -> Tensor:
    index = {name: number for number, name in enumerate(names)}
    padded = np.zeros((len(rows), max(map(len, rows))), dtype=np.int64)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = [index[name] for name in row]
    return torch.from_numpy(padded)
