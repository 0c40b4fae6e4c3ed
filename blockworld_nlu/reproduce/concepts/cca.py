"""The start of weak training: a canonical correlation analysis of word and concept bags."""

import torch
from torch import Tensor

from blockworld_nlu.reproduce.concepts.encoding import WINDOW, Batch
from blockworld_nlu.reproduce.concepts.network import EMBEDDING, Network

_RIDGE = 0.1
# Of a word and a concept whose projections point the same way.
_FIRST_SCORE = 5.0


@torch.no_grad()
def start_from_cca(network: Network, corpus: Batch) -> None:
    """Afterwards a label's score is the product of its word's and its concept's projections."""
    words, concepts = canonical_projections(corpus.word_bags(), corpus.bags(), EMBEDDING)
    network.words.weight.copy_(torch.nn.functional.normalize(words))
    network.concepts.weight.copy_(torch.nn.functional.normalize(concepts))
    for weights in (network.g_words.weight, network.g_words.bias, network.g_concepts.weight):
        weights.zero_()
    # g of the window's middle word undoes h, and keeps only the name's part.
    undo_h = torch.linalg.pinv(network.h.weight).T[:, :EMBEDDING]
    network.g_words.weight.view(-1, WINDOW, EMBEDDING)[:, WINDOW // 2] = undo_h * _FIRST_SCORE


def canonical_projections(left: Tensor, right: Tensor, size: int) -> tuple[Tensor, Tensor]:
    """The `size` directions of each side's columns in which the two sides correlate best."""
    left, right = left.double(), right.double()
    whiten_left, whiten_right = _whitening(left), _whitening(right)
    u, _, vh = torch.linalg.svd(whiten_left @ (left.T @ right / len(left)) @ whiten_right)
    return (whiten_left @ u[:, :size]).float(), (whiten_right @ vh.T[:, :size]).float()


def _whitening(bags: Tensor) -> Tensor:
    values, vectors = torch.linalg.eigh(bags.T @ bags / len(bags))
    whitening: Tensor = vectors * (values + _RIDGE).rsqrt() @ vectors.T
    return whitening
