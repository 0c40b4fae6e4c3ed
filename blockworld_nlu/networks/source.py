"""The source network: does the text ask for a move, where are its mentions, and which moves?"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.grounding.meanings import Belonging
from blockworld_nlu.networks.encoding import END, MENTION_RANKS, SETTINGS
from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.layers import IMPOSSIBLE, drop_channels, perceptron
from blockworld_nlu.networks.terms import Intent


class Words(NamedTuple):
    """Logits, [batch, tokens] unless stated."""

    intents: Tensor  # [batch, Intent]
    is_head: Tensor  # of a mention
    is_name: Tensor  # or a colour, as "one" and "a" may or may not be
    is_aside: Tensor  # taken back, or no part of the order, as the numbers of a list are
    first_source: Tensor  # the head of the mention that moves first
    belonging: Tensor  # [batch, tokens, Belonging]
    states: Tensor  # [batch, tokens, width]
    embedded: Tensor  # [batch, tokens, embedding]


class SourceNetwork(nn.Module):
    def __init__(self, words: int, embedding: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self._dropout = dropout
        self.words = nn.Embedding(words, embedding)
        self.ranks = nn.Embedding(MENTION_RANKS, embedding)
        self.settings = nn.Embedding(SETTINGS, embedding)
        for table in (self.words, self.ranks, self.settings):
            nn.init.normal_(table.weight, std=0.3)
        self.window = perceptron(3 * embedding, 2 * embedding, embedding)
        self.reader = nn.LSTM(embedding, hidden, batch_first=True, bidirectional=True)
        self.tagger = perceptron(2 * hidden, hidden, 4 + len(Belonging))
        self.cues = nn.Linear(2 * hidden + embedding, hidden)
        self.intent = perceptron(hidden, hidden, len(Intent))

    def forward(self, sentence: Sentence) -> Words:
        embedded = self.words(sentence.words) + self.ranks(sentence.ranks)
        embedded = embedded + self.settings(sentence.settings).sum(dim=1, keepdim=True)
        embedded = nn.functional.dropout(embedded, self._dropout, self.training)
        padded = nn.functional.pad(embedded, (0, 0, 1, 1))
        embedded = embedded + self.window(torch.cat([padded[:, :-2], embedded, padded[:, 2:]], -1))
        states = drop_channels(self.reader(embedded)[0], self._dropout, self.training)
        tags = self.tagger(states)
        is_head, is_name, is_aside, first_source = tags[..., :4].unbind(dim=-1)
        intents = self.intent(self.cues(torch.cat([states, embedded], dim=-1)).amax(dim=1))
        # On a flat board, "above" has only one meaning.
        moot = torch.arange(len(Intent), device=intents.device) == Intent.UP_OR_AWAY.value
        intents = intents + IMPOSSIBLE * moot * (1 - sentence.settings[:, :1])
        return Words(
            intents=intents,
            is_head=(is_head - 2).masked_fill(sentence.words == END, IMPOSSIBLE),
            is_name=is_name,
            is_aside=is_aside,
            first_source=first_source,
            belonging=tags[..., 4:],
            states=states,
            embedded=embedded,
        )
