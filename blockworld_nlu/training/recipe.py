"""All that decides a training run. The defaults made the shipped model."""

from dataclasses import dataclass, field

from blockworld_nlu.defaults import EPOCHS, SEED, WORKERS
from blockworld_nlu.networks.stored import Architecture

# How often an epoch goes through each corpus. Descriptions are scarce, so they come twice.
PASSES = {"labelled": 1, "3d": 1, "blank": 2, "treebank": 2}


@dataclass(frozen=True)
class Recipe:
    seed: int = SEED
    epochs: int = EPOCHS
    workers: int = WORKERS
    passes: dict[str, int] = field(default_factory=PASSES.copy)
    # Simulated examples in an epoch, for each command of the corpora.
    moves: float = 0.8
    holds: float = 0.25
    batch_size: int = 48
    learning_rate: float = 3e-3
    weight_decay: float = 0.1
    architecture: Architecture = field(default_factory=Architecture)
