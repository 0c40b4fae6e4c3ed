"""What can be varied. The defaults are the thesis's choices (5.6.6, 6.3)."""

from dataclasses import dataclass
from typing import Literal

Spelling = Literal["none", "levenshtein", "first-choice", "counts"]
Cell = Literal["lstm", "gru"]
Encoding = Literal["one-hot", "learned", "characters", "characters-gru", "glove", "static-glove"]
Task = Literal["source", "location"]


@dataclass(frozen=True)
class Preprocessing:
    """Words seen under `rare_below` times in training may give way to commoner ones.

    That is by stem, by synonym, or with "levenshtein" by one edit. Words that are seen under
    `unknown_below` times after all corrections become one token.
    """

    spelling: Spelling = "counts"
    stems: bool = False
    synonyms: bool = False
    ignore_tokens: bool = False
    rare_below: int = 30
    unknown_below: int = 4


@dataclass(frozen=True)
class Design:
    """One network, and how it is trained.

    `world` is where the blocks' places enter: with each word, or once after the hidden layers
    (5.3). With "weights", they only multiply the output (5.4), and a source network never sees
    them. `vectors` is the path of a file in GloVe's format. Training ends after `epochs`, or
    after `patience` epochs without progress on dev. With `anneal`, which the thesis does not do,
    the learning rate falls evenly to nothing over `epochs`.
    """

    task: Task
    cell: Cell
    size: int
    encoding: Encoding
    learning_rate: float
    input_dropout: float = 0.0
    hidden_dropout: float = 0.0
    layers: int = 1
    world: Literal["each word", "once", "weights"] = "weights"
    recurrent_output: bool = False
    distinct_axes: bool = False
    source_flags: bool = False
    vectors: str | None = None
    generated: int = 0
    swap_blocks: bool = False
    batch_size: int = 8
    epochs: int = 30
    patience: int = 20
    anneal: bool = False
    seed: int = 1


SOURCE = Design("source", "gru", 64, "learned", 0.001, input_dropout=0.5, hidden_dropout=0.5)
LOCATION = Design("location", "lstm", 128, "one-hot", 0.01)
