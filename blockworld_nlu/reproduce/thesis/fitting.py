"""Training one network, and keeping the weights of its best epoch on dev (3.3)."""

import hashlib
import json
import logging
import math
import random
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.lr_scheduler import LinearLR

from blockworld_nlu.reproduce.thesis.network import Network, of_one_length
from blockworld_nlu.reproduce.thesis.problem import Problem
from blockworld_nlu.reproduce.thesis.settings import Design
from blockworld_nlu.reproduce.thesis.swapping import swap_blocks
from blockworld_nlu.training.checkpoint import Checkpoint
from blockworld_nlu.training.loop import Loop

_log = logging.getLogger(__name__)


class Best(nn.Module):
    """The `network` as it was after the `epoch` with the least dev `error`, of `epochs` run."""

    error: Tensor
    epoch: Tensor

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = deepcopy(network).eval()
        self.epochs = 0
        self.register_buffer("error", torch.tensor(math.inf))
        self.register_buffer("epoch", torch.tensor(0))

    def consider(self, network: Network, epoch: int, error: Tensor) -> None:
        self.epochs = epoch
        if error < self.error:
            self.network.load_state_dict(network.state_dict())
            self.error.copy_(error)
            self.epoch.fill_(epoch)


def fit(design: Design, train: Sequence[Problem], dev: Sequence[Problem], output: Path) -> Best:
    """Goes on from what an earlier run with this design and data left under `output`."""
    torch.manual_seed(design.seed)
    network = Network(design, sorted({word for problem in train for word in problem.words}))
    optimiser = torch.optim.Adam(network.parameters(), design.learning_rate, fused=True)
    steps = design.epochs * len(of_one_length(train, design.batch_size))
    schedule = LinearLR(optimiser, 1.0, 0.0 if design.anneal else 1.0, steps)
    best = Best(network)
    parts = {"network": network, "adam": optimiser, "schedule": schedule, "best": best}
    name = f"{design.task}-{_fingerprint(design, [*train, *dev])}"
    checkpoint = Checkpoint(output / name, name)
    best.epochs = checkpoint.restore(parts)

    def batches(epoch: int, rng: random.Random) -> list[list[Problem]]:
        problems = rng.sample(train, len(train))
        if design.swap_blocks:
            problems = [swap_blocks(rng, problem) for problem in problems]
        groups = of_one_length(problems, design.batch_size)
        return [[problems[index] for index in group] for group in rng.sample(groups, len(groups))]

    def after_epoch(epoch: int, loss: float) -> None:
        error = _dev_error(network, dev)
        best.consider(network, epoch, error)
        checkpoint.save(epoch, parts)
        _log.info("%s, epoch %d: loss %.3f, dev error %.4f", name, epoch, loss, error)

    loop = Loop(
        model=network,
        optimiser=optimiser,
        batches=batches,
        loss=lambda batch: _losses(design, network(batch), batch).sum() / design.batch_size,
        seed=design.seed,
        schedule=schedule,
        after_epoch=after_epoch,
    )
    while best.epochs < min(design.epochs, int(best.epoch) + design.patience):
        loop.run(best.epochs + 1, done=best.epochs)
    return best


def _losses(design: Design, outputs: Tensor, problems: Sequence[Problem]) -> Tensor:
    """The thesis does not name its location loss. This is the distance, in steps."""
    if design.task == "source":
        return nn.functional.cross_entropy(outputs, _sources(problems), reduction="none")
    targets = torch.tensor(np.array([problem.target for problem in problems]), dtype=torch.float32)
    return torch.as_tensor((outputs - targets).norm(dim=1))


def _dev_error(network: Network, dev: Sequence[Problem]) -> Tensor:
    outputs = network.predict(dev)
    if network.design.task == "source":
        return (outputs.argmax(dim=1) != _sources(dev)).float().mean()
    return _losses(network.design, outputs, dev).mean()


def _sources(problems: Sequence[Problem]) -> Tensor:
    return torch.tensor([problem.source for problem in problems])


def _fingerprint(design: Design, problems: Sequence[Problem]) -> str:
    """Leaves out when to stop, so that a run at a steady learning rate can be taken further."""
    design = replace(design, epochs=design.epochs * design.anneal, patience=0)
    digest = hashlib.sha256(json.dumps(asdict(design)).encode())
    for problem in problems:
        digest.update(repr((problem.words, problem.source, problem.flagged)).encode())
        digest.update(problem.places.tobytes() + np.asarray(problem.target).tobytes())
    if design.vectors:
        digest.update(str(Path(design.vectors).stat().st_size).encode())
    return digest.hexdigest()[:12]
