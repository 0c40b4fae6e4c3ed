"""Training one row's tagger."""

import logging
import math
import zlib
from dataclasses import asdict
from pathlib import Path

import torch

from blockworld_nlu.reproduce.concepts.cca import start_from_cca
from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS, WORDS, Batch
from blockworld_nlu.reproduce.concepts.greedy import GreedyTagger
from blockworld_nlu.reproduce.concepts.lexicon import learn_lexicon
from blockworld_nlu.reproduce.concepts.rows import Row
from blockworld_nlu.reproduce.concepts.svm import ChainSvm
from blockworld_nlu.training.checkpoint import Checkpoint
from blockworld_nlu.training.loop import Loop

Tagger = ChainSvm | GreedyTagger


def fit(row: Row, corpus: Batch, seed: int, folder: Path) -> Tagger:
    """Goes on from the checkpoint in `folder`, so a finished row is only loaded."""
    torch.manual_seed(seed)
    tagger = _untrained(row, corpus)
    optimiser = torch.optim.AdamW(
        tagger.parameters(), row.learning_rate, weight_decay=row.weight_decay, fused=True
    )
    steps = row.epochs * math.ceil(len(corpus) / row.batch_size)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps)
    parts = {"model": tagger, "adam": optimiser, "schedule": schedule}
    checkpoint = Checkpoint(folder, [asdict(row), seed, zlib.crc32(corpus.words.numpy().tobytes())])

    def save(epoch: int, loss: float) -> None:
        checkpoint.save(epoch, parts)
        message = "%s: epoch %d of %d, loss %.3f"
        logging.getLogger(__name__).info(message, folder.name, epoch, row.epochs, loss)

    Loop(
        model=tagger,
        optimiser=optimiser,
        batches=lambda epoch, rng: corpus.split(row.batch_size, rng),
        loss=tagger.loss,
        seed=seed,
        schedule=schedule,
        after_epoch=save,
    ).run(row.epochs, done=checkpoint.restore(parts))
    return tagger


def _untrained(row: Row, corpus: Batch) -> Tagger:
    if row.order is None:
        return ChainSvm(row.relations, len(row.tags))
    if row.supervision == "aligned":
        return GreedyTagger(row.relations, row.order)
    anywhere = torch.ones(len(WORDS), len(CONCEPTS), dtype=torch.bool)
    lexicon = anywhere if row.supervision == "bags" else learn_lexicon(corpus)
    tagger = GreedyTagger(row.relations, row.order, lexicon)
    start_from_cca(tagger.network, corpus)
    return tagger
