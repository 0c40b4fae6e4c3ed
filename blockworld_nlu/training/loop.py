"""The training loop that every network shares."""

import random
import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

import torch

Batch = TypeVar("Batch")


@dataclass(frozen=True, kw_only=True)
class Loop(Generic[Batch]):
    """Each epoch is seeded on its own, so a resumed run repeats an unbroken one.

    The caller seeds the first weights. `batches` gets the epoch, from 1, and that epoch's random
    numbers. `schedule` advances with each batch. `after_step` gets the step within the epoch, from
    1. `after_epoch` gets the epoch and its mean loss, and finds the model in evaluation mode.
    """

    model: torch.nn.Module
    optimiser: torch.optim.Optimizer
    batches: Callable[[int, random.Random], Iterable[Batch]]
    loss: Callable[[Batch], torch.Tensor]
    seed: int = 1
    worker: int = 0
    schedule: torch.optim.lr_scheduler.LRScheduler | None = None
    max_gradient_norm: float | None = None
    after_step: Callable[[int], object] = lambda step: None
    after_epoch: Callable[[int, float], object] = lambda epoch, loss: None

    def run(self, epochs: int, *, done: int = 0) -> list[float]:
        """Train until `epochs` are done in all. Returns the mean loss of each epoch that ran."""
        means = []
        for epoch in range(done + 1, epochs + 1):
            means.append(self._epoch(epoch))
            self.model.eval()
            self.after_epoch(epoch, means[-1])
        return means

    def _epoch(self, epoch: int) -> float:
        rng = random.Random(f"{self.seed}/{epoch}/{self.worker}/batches")
        torch.manual_seed(rng.getrandbits(32))
        self.model.train()
        weights = list(self.model.parameters())
        losses = []
        for step, batch in enumerate(self.batches(epoch, rng), start=1):
            self.optimiser.zero_grad(set_to_none=False)
            loss = self.loss(batch)
            torch.autograd.backward(loss)
            if self.max_gradient_norm is not None:
                torch.nn.utils.clip_grad_norm_(weights, self.max_gradient_norm, foreach=True)
            self.optimiser.step()
            if self.schedule is not None:
                self.schedule.step()
            losses.append(loss.item())
            self.after_step(step)
        return statistics.fmean(losses)
