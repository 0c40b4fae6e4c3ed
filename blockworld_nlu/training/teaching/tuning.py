"""Fine-tuning: the taught words' vectors move freely, and the readers as little as they can."""

import random
from collections.abc import Iterator

import torch
from torch import Tensor
from tqdm import tqdm

from blockworld_nlu.networks.model import Model
from blockworld_nlu.training.lessons import Lesson, in_batches
from blockworld_nlu.training.loop import Loop
from blockworld_nlu.training.losses import losses
from blockworld_nlu.training.teaching.material import Material
from blockworld_nlu.training.teaching.memory import Memory
from blockworld_nlu.training.teaching.rehearsal import Rehearsal
from blockworld_nlu.training.teaching.vocabulary import word_ids

_BATCH = 16
# The share of the steps in which the rates rise.
_WARMING = 0.1
_WORD_RATE = 0.1
_READER_RATE = 1e-3

Batches = tuple[list[Lesson], list[Lesson]]


def tune(
    model: Model,
    material: Material,
    rehearsal: Rehearsal,
    several_moves: bool,
    steps: int,
    seed: int,
) -> None:
    """Of the words' vectors, only those of the rehearsal's `free_words` change."""
    source, memory = model.source, Memory(model, rehearsal.relearned, of_steps=several_moves)
    model.requires_grad_(False)
    reader = [*source.window.parameters(), *source.reader.parameters()]
    if several_moves:
        # Only the step network knows which move it is reading.
        reader += [*model.step.flags.parameters(), *model.step.reader.parameters()]
    vectors = [*source.words.parameters()]
    for weight in (*vectors, *reader):
        weight.requires_grad_()
    free = torch.zeros(len(model.vocabulary), 1)
    free[word_ids(model.vocabulary, rehearsal.free_words)] = 1
    hook = source.words.weight.register_hook(lambda gradient: gradient * free)

    def batches(_: int, rng: random.Random) -> Iterator[Batches]:
        taught = in_batches(rng, material.lessons(steps * _BATCH), _BATCH)
        rehearsed = in_batches(rng, rehearsal.lessons(steps * _BATCH), _BATCH)
        for step in tqdm(range(steps), "teaching", unit="batch", leave=False, disable=None):
            yield taught[step % len(taught)], rehearsed[step % len(rehearsed)]

    def loss(both: Batches) -> Tensor:
        model.eval()  # dropout would count as forgetting, and no lesson is seen twice
        taught, rehearsed = both
        learning = torch.stack([*losses(model, taught).values()]).sum() / len(taught)
        return learning + memory.loss(rehearsed)

    groups = [
        {"params": w, "lr": rate} for w, rate in ((vectors, _WORD_RATE), (reader, _READER_RATE))
    ]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARMING * steps), 1 - step / steps)
    )
    Loop(
        model=model,
        optimiser=optimiser,
        batches=batches,
        loss=loss,
        seed=seed,
        schedule=schedule,
        max_gradient_norm=2.0,
    ).run(1)
    hook.remove()
