"""Training the product's model: seeded, and resumable from the end of any epoch."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import NoReturn

import torch
from tqdm import tqdm

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.model import Model, choose_device, save_model
from blockworld_nlu.networks.stored import MANIFEST
from blockworld_nlu.training.calibrate import calibrate
from blockworld_nlu.training.checkpoint import Checkpoint
from blockworld_nlu.training.curriculum import Curriculum
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.export import export_graphs
from blockworld_nlu.training.lessons import Lesson, in_batches
from blockworld_nlu.training.loop import Loop
from blockworld_nlu.training.losses import losses
from blockworld_nlu.training.recipe import Recipe
from blockworld_nlu.training.team import Team

Corpora = Mapping[str, Sequence[Example]]

_STEPS_BETWEEN_AVERAGES = 12
# Of each dev split, after an epoch. Enough to see progress.
_COMMANDS_SCORED = 300


def train(
    corpora: Corpora, dev: Corpora, output: Path, recipe: Recipe, device: str = "auto"
) -> Model:
    """Train into the folder `output`, going on from its checkpoint if it has one."""
    if (output / MANIFEST).exists():
        raise DataError(f"{output} already holds a model: choose another folder")
    target = choose_device(device)
    if target.type == "cuda":  # which a forked process cannot use
        recipe = replace(recipe, workers=1)
    run = _Run(corpora, dev, output, recipe, target)
    run.team.run(run.work)

    model = run.model.cpu().eval()
    run.checkpoint.restore({"model": model})
    model.graphs = export_graphs(model)
    model.calibration = calibrate(model, dev)
    save_model(model, output, run.record)
    run.checkpoint.path.unlink()
    return model


class _Run:
    def __init__(
        self, corpora: Corpora, dev: Corpora, output: Path, recipe: Recipe, device: torch.device
    ) -> None:
        torch.manual_seed(recipe.seed)
        self._recipe, self._dev = recipe, dev
        self._curriculum = Curriculum(corpora, recipe)
        self._steps = math.ceil(self._curriculum.share_size / recipe.batch_size)
        self.model = Model(recipe.architecture, self._curriculum.vocabulary).to(device)
        self._weights = list(self.model.parameters())
        self._optimiser = torch.optim.AdamW(
            self._weights, recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True
        )
        self._schedule = torch.optim.lr_scheduler.OneCycleLR(
            self._optimiser, recipe.learning_rate, recipe.epochs * self._steps, pct_start=0.1
        )
        self._parts = {"model": self.model, "adam": self._optimiser, "schedule": self._schedule}
        self.record = {**asdict(recipe), "commands": {k: len(v) for k, v in corpora.items()}}
        self.checkpoint = Checkpoint(output, [self.record, self.model.vocabulary.counts])
        self._done = self.checkpoint.restore(self._parts)
        self.team = Team(recipe.workers, 2 * sum(weight.numel() for weight in self._weights))
        self._mean_losses: dict[str, float] = defaultdict(float)

    def work(self, worker: int) -> None:
        for weight in self._weights:
            # Never None, so that Adam counts the same steps in every worker.
            weight.grad = torch.zeros_like(weight)
        with tqdm(
            initial=self._done * self._steps,
            total=self._recipe.epochs * self._steps,
            unit="batch",
            mininterval=1,
            disable=worker > 0,
        ) as bar:
            Loop(
                model=self.model,
                optimiser=self._optimiser,
                batches=lambda epoch, rng: in_batches(
                    rng, self._curriculum.share(epoch, worker), self._recipe.batch_size
                ),
                loss=self._loss,
                seed=self._recipe.seed,
                worker=worker,
                schedule=self._schedule,
                max_gradient_norm=2.0,
                after_step=lambda step: self._after_step(step, worker, bar),
                after_epoch=lambda epoch, _: self._after_epoch(epoch, worker, bar),
            ).run(self._recipe.epochs, done=self._done)

    def _loss(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        terms = losses(self.model, lessons)
        for name, term in terms.items():
            self._mean_losses[name] += term.item() / self._curriculum.share_size
        return torch.stack([*terms.values()]).sum() / self._recipe.batch_size

    def _after_step(self, step: int, worker: int, bar: "tqdm[NoReturn]") -> None:
        if step % _STEPS_BETWEEN_AVERAGES == 0 or step == self._steps:
            self.team.average(worker, self._weights)
        bar.update()

    def _after_epoch(self, epoch: int, worker: int, bar: "tqdm[NoReturn]") -> None:
        # With all workers in one state, one checkpoint serves them all.
        states = [self._optimiser.state[weight] for weight in self._weights]
        moments = [state[key] for state in states for key in ("exp_avg", "exp_avg_sq")]
        self.team.average(worker, moments)
        if worker == 0:
            self.checkpoint.save(epoch, self._parts)
            terms = ", ".join(f"{name} {mean:.3f}" for name, mean in self._mean_losses.items())
            bar.write(f"epoch {epoch}: loss on {terms}")
        self._mean_losses.clear()
        for name, examples in list(self._dev.items())[worker :: self._recipe.workers]:
            sample = examples[:: math.ceil(len(examples) / _COMMANDS_SCORED)]
            figures = Figures.of(score(Interpreter(self.model), sample))
            bar.write(f"epoch {epoch}: {name} dev sample: {figures.summary()}")
