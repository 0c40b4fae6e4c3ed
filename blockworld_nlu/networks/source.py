"""The source network: does the text ask for a move, and of which of the mentioned blocks?"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.networks.inputs import MENTION_RANKS, SETTINGS, Intent, Sentence

# The log-score of what cannot be chosen. Finite, so that a row of them has gradients.
IMPOSSIBLE = -1e4


class SourceOutput(NamedTuple):
    intents: Tensor  # [batch, intents] log-probabilities
    mentions: Tensor  # [batch, tokens] log-probability that a token names the source
    states: Tensor  # [batch, tokens, width] for the location network


class SourceNetwork(nn.Module):
    def __init__(self, words: int, embedding: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.width = embedding + 2 * hidden
        self.words = nn.Embedding(words, embedding)
        self.ranks = nn.Embedding(MENTION_RANKS, embedding)
        self.settings = nn.Embedding(SETTINGS, embedding)
        for table in (self.words, self.ranks, self.settings):
            nn.init.normal_(table.weight, std=0.3)
        self.dropout = nn.Dropout(dropout)
        self.reader = nn.LSTM(embedding, hidden, batch_first=True, bidirectional=True)
        self.pointer = perceptron(2 * hidden, hidden // 2, 1)
        self.intent = perceptron(2 * hidden, hidden, len(Intent))

    def forward(self, sentence: Sentence) -> SourceOutput:
        embedded = self.dropout(
            self.words(sentence.words)
            + self.ranks(sentence.ranks)
            + self.settings(sentence.settings)
        )
        states = self.dropout(self.reader(embedded)[0])
        mentions = self.pointer(states)[..., 0].masked_fill(sentence.ranks == 0, IMPOSSIBLE)
        return SourceOutput(
            intents=self.intent(states.amax(dim=1)).log_softmax(dim=-1),
            mentions=mentions.log_softmax(dim=-1),
            states=torch.cat([embedded, states], dim=-1),
        )


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))
