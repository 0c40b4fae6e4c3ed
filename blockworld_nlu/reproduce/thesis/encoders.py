"""From words to vectors (5.6.2)."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence

from blockworld_nlu.errors import DataError
from blockworld_nlu.reproduce.thesis.settings import Design

_WIDTH = 50
_BYTES = 256


class Encoder(nn.Module):
    """Gives a row for each word. Row 0 of a table stands for any word outside the vocabulary."""

    def __init__(self, design: Design, vocabulary: Sequence[str]) -> None:
        super().__init__()
        self._rows = {word: row for row, word in enumerate(vocabulary, start=1)}
        self._encoding = design.encoding
        self.width = len(vocabulary) + 1 if design.encoding == "one-hot" else _WIDTH
        if design.encoding == "characters":
            self._table = _random_table(_BYTES, _WIDTH)
            self._reader: nn.RNNBase = nn.LSTM(_WIDTH, _WIDTH // 2, bidirectional=True)
        elif design.encoding == "characters-gru":
            self._table = _random_table(_BYTES, _WIDTH)
            self._reader = nn.GRU(_WIDTH, _WIDTH)
        elif design.encoding == "learned":
            self._table = _random_table(len(vocabulary) + 1, _WIDTH)
        elif design.encoding != "one-hot":
            self._table = self._pretrained_table(design.vectors)
            self._table.requires_grad_(design.encoding == "glove")
            self.width = self._table.embedding_dim

    def forward(self, words: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The vectors, and which of the `width` columns they hold: the others are all zeros."""
        if self._encoding.startswith("characters"):
            return self._spell(words), torch.arange(self.width)
        rows = torch.tensor([self._rows.get(word, 0) for word in words])
        if self._encoding != "one-hot":
            return self._table(rows), torch.arange(self.width)
        columns, among_columns = rows.unique(return_inverse=True)
        return nn.functional.one_hot(among_columns).float(), columns

    def _spell(self, words: Sequence[str]) -> Tensor:
        letters = pack_sequence([torch.tensor([*word.encode()]) for word in words], False)
        _, last = self._reader(letters._replace(data=self._table(letters.data)))
        return torch.cat([*(last[0] if isinstance(last, tuple) else last)], dim=-1)

    def _pretrained_table(self, path: str | None) -> nn.Embedding:
        """A word that the file lacks gets a random vector."""
        if path is None:
            raise DataError("the GloVe encodings need a file of word vectors: give --vectors FILE")
        try:
            with Path(path).open(encoding="utf-8") as lines:
                entries = (line.rstrip().partition(" ") for line in lines)
                found = {
                    self._rows[word]: [float(number) for number in numbers.split()]
                    for word, _, numbers in entries
                    if word in self._rows
                }
            vectors = torch.tensor([*found.values()])
        except ValueError as error:
            raise DataError(f"{path} is not in GloVe's format: {error}") from error
        if not vectors.numel():
            raise DataError(f"{path} has no vector for any word of the commands")
        table = _random_table(len(self._rows) + 1, vectors.shape[1])
        table.weight.data[[*found]] = vectors
        return table


def _random_table(rows: int, width: int) -> nn.Embedding:
    table = nn.Embedding(rows, width)
    nn.init.uniform_(table.weight, -1, 1)
    return table
