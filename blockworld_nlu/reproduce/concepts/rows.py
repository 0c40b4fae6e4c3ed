"""The rows of the slides' tables, as configuration."""

from dataclasses import dataclass
from typing import Literal

from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS, RELATIONS, ROLE_TAGS
from blockworld_nlu.reproduce.concepts.greedy import Order


@dataclass(frozen=True)
class Row:
    """A network that labels in this `order`, or with none, the structured SVM.

    `printed` has the slides' training and test errors, in per cent.
    `supervision` is what training sees of the tags: their places, or only each sentence's bag.
    """

    order: Order | None
    relations: tuple[str, ...]
    printed: tuple[float, float] | None
    supervision: Literal["aligned", "bags", "bags and lexicon"] = "aligned"
    tags: tuple[str, ...] = CONCEPTS
    epochs: int = 12
    batch_size: int = 128
    learning_rate: float = 0.004
    weight_decay: float = 0.3


ROWS = {
    "svm": Row(None, (), (42.26, 42.61)),
    "svm-world": Row(None, RELATIONS, (18.68, 23.57)),
    "multi-class": Row("independent", (), (35.80, 36.97)),
    "left-to-right": Row("left", (), (32.80, 35.80)),
    "left-to-right-world": Row("left", RELATIONS, (5.42, 5.75)),
    "order-free": Row("free", (), (32.50, 35.87)),
    "order-free-containedby": Row("free", ("containedby",), (15.15, 17.04)),
    "order-free-location": Row("free", ("location",), (5.07, 5.22)),
    "order-free-world": Row("free", RELATIONS, (0.0, 0.11)),
    "weak": Row("free", RELATIONS, (0.64, 0.72), "bags"),
    "weak-lexicon": Row("free", RELATIONS, None, "bags and lexicon"),
    "roles": Row(None, (), None, tags=ROLE_TAGS, epochs=2),
}
