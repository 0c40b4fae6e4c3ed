"""The training loop: seeded, and resumable from the end of any epoch."""

import hashlib
import json
import math
import pickle
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.defaults import EPOCHS, SEED
from blockworld_nlu.errors import DataError
from blockworld_nlu.grounding.mentions import Grounder
from blockworld_nlu.networks.model import (
    MANIFEST,
    Architecture,
    Calibration,
    Model,
    choose_device,
    log_odds,
    save_model,
)
from blockworld_nlu.training.augment import vary
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.lessons import Lesson, build_vocabulary, in_batches, loss, prepare
from blockworld_nlu.training.simulator.commands import Simulator

CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True)
class Recipe:
    seed: int = SEED
    epochs: int = EPOCHS
    # Simulated examples in an epoch, for each command of the corpus.
    simulated_moves: float = 0.75
    simulated_holds: float = 0.45
    batch_size: int = 48
    learning_rate: float = 3e-3
    weight_decay: float = 0.1
    architecture: Architecture = field(default_factory=Architecture)


class Curriculum:
    """Each epoch has the whole corpus, varied anew, and fresh simulated examples."""

    def __init__(self, corpus: Sequence[Example], recipe: Recipe) -> None:
        self.vocabulary = build_vocabulary(corpus)
        self._corpus = corpus
        # The commonest words hold a sentence together, and nobody names a block "the".
        by_count = Counter(self.vocabulary.counts).most_common()
        self._name_words = sorted(word for word, _ in by_count[100:] if word.isalpha())
        self._grounder = Grounder(self.vocabulary.counts)
        self._tokens = [self._grounder.ground(e.command, e.world) for e in corpus]
        self._moves = round(recipe.simulated_moves * len(corpus))
        self._holds = round(recipe.simulated_holds * len(corpus))

    def __len__(self) -> int:
        return len(self._corpus) + self._moves + self._holds

    def epoch(self, rng: random.Random) -> list[Lesson]:
        simulator = Simulator(rng, self._name_words, self._corpus)
        simulated = [simulator.move() for _ in range(self._moves)]
        simulated += [simulator.hold() for _ in range(self._holds)]
        grounded = [(e, self._grounder.ground(e.command, e.world, e.last_moved)) for e in simulated]
        grounded += [vary(rng, *pair) for pair in zip(self._corpus, self._tokens, strict=True)]
        return [prepare(example, tokens, self.vocabulary) for example, tokens in grounded]


def train(
    corpus: Sequence[Example],
    dev: Sequence[Example],
    output: Path,
    recipe: Recipe,
    device: str = "auto",
) -> Model:
    """Train into the folder `output`, going on from its checkpoint if it has one."""
    if (output / MANIFEST).exists():
        raise DataError(f"{output} already holds a model: choose another folder")
    torch.manual_seed(recipe.seed)
    curriculum = Curriculum(corpus, recipe)
    model = Model(recipe.architecture, curriculum.vocabulary).to(choose_device(device))
    optimiser = torch.optim.AdamW(
        model.parameters(), recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True
    )
    steps = math.ceil(len(curriculum) / recipe.batch_size)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, recipe.learning_rate, total_steps=recipe.epochs * steps, pct_start=0.15
    )
    record = {**asdict(recipe), "commands": len(corpus)}
    checkpoint = _Checkpoint(
        output / CHECKPOINT,
        identity=[record, curriculum.vocabulary.counts],
        parts={"model": model, "optimiser": optimiser, "schedule": schedule},
    )

    done = checkpoint.restore()
    with tqdm(
        initial=done * steps, total=recipe.epochs * steps, unit="batch", mininterval=1
    ) as bar:
        for epoch in range(done + 1, recipe.epochs + 1):
            # Seeded by epoch, so that a resumed run repeats an unbroken one.
            rng = random.Random(f"{recipe.seed}/{epoch}")
            torch.manual_seed(rng.getrandbits(32))
            model.train()
            total = 0.0
            for lessons in in_batches(rng, curriculum.epoch(rng), recipe.batch_size):
                optimiser.zero_grad()
                error = loss(model, lessons)
                torch.autograd.backward(error)
                torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
                optimiser.step()
                schedule.step()
                total += error.item()
                bar.update()
            checkpoint.save(epoch)
            figures = Figures.of(score(Interpreter(model.eval()), dev))
            bar.write(f"epoch {epoch}: loss {total / steps:.3f}; dev {figures.summary()}")

    model.calibration = calibrate(model.eval(), dev)
    save_model(model, output, record)
    checkpoint.path.unlink()
    return model


def calibrate(model: Model, dev: Sequence[Example]) -> Calibration:
    """Fit an uncalibrated model's confidence to how often block and cell are right."""
    scores = score(Interpreter(model), dev)
    odds = torch.tensor([log_odds(s.answer.confidence) for s in scores])
    right = torch.tensor([float(s.right_source and s.right_cell) for s in scores])
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.Adam([line], lr=0.05)
    for _ in range(500):
        optimiser.zero_grad()
        error = torch.nn.functional.binary_cross_entropy_with_logits(
            line[0] * odds + line[1], right
        )
        torch.autograd.backward(error)
        optimiser.step()
    return Calibration(*line.tolist())


class _Checkpoint:
    """The state of `parts`, which only a run with the same `identity` may take up."""

    def __init__(self, path: Path, identity: object, parts: dict[str, Any]) -> None:
        self.path = path
        self._identity = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
        self._parts = parts
        path.parent.mkdir(parents=True, exist_ok=True)

    def save(self, epoch: int) -> None:
        states = {name: part.state_dict() for name, part in self._parts.items()}
        partial = self.path.with_suffix(".partial")
        torch.save({"identity": self._identity, "epoch": epoch, **states}, partial)
        partial.replace(self.path)

    def restore(self) -> int:
        """Returns the number of epochs done."""
        if not self.path.exists():
            return 0
        try:
            saved = torch.load(self.path, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, pickle.UnpicklingError) as error:
            raise DataError(f"{self.path} is damaged: delete it to start again") from error
        if saved["identity"] != self._identity:
            raise DataError(
                f"{self.path} is from a run with other settings or data: "
                "repeat those, or choose another folder"
            )
        for name, part in self._parts.items():
            part.load_state_dict(saved[name])
        return int(saved["epoch"])
