"""Which concepts a word may bear, learned from bags alone. The paper has no such step."""

import torch
from torch import Tensor

from blockworld_nlu.reproduce.concepts.encoding import Batch

_ROUNDS = 60
_LEAST_SHARE = 0.0005
_TINY = 1e-9


def learn_lexicon(corpus: Batch) -> Tensor:
    """True at [word, concept] if the word bears the concept now and then.

    Expectation maximisation, in which a sentence's words and its tags, blanks included, pair off
    one to one. Correlation cannot tell "stands" from "up"; this can, because a concept that one
    word has taken is not there for the other.
    """
    words, concepts = corpus.word_bags(), corpus.bags()
    affinity = torch.ones(words.shape[1], concepts.shape[1])
    concept_scales = concepts
    for _ in range(_ROUNDS):
        # One Sinkhorn step towards each sentence's pairing, on from the last round's.
        word_scales = words / (concept_scales @ affinity.T).clamp(min=_TINY)
        concept_scales = concepts / (word_scales @ affinity).clamp(min=_TINY)
        pairs = affinity * (word_scales.T @ concept_scales)
        affinity = torch.nn.functional.normalize(pairs, p=1, dim=1).clamp(min=_TINY)
    return affinity > _LEAST_SHARE
