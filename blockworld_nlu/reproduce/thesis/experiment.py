"""Running a row on the labelled corpus, and scoring it."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.reproduce.thesis.fitting import Best, fit
from blockworld_nlu.reproduce.thesis.generation import generate
from blockworld_nlu.reproduce.thesis.pipeline import Networks, flag_sources
from blockworld_nlu.reproduce.thesis.preprocessing import Preprocessor
from blockworld_nlu.reproduce.thesis.problem import Problem, System
from blockworld_nlu.reproduce.thesis.rows import NetworkRow, Row, RuleRow, ShippedRow
from blockworld_nlu.reproduce.thesis.settings import Design, Preprocessing
from blockworld_nlu.training.categories import Category, categorise
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.evaluate import Figures, Mark, mark, score

Report = dict[str, Any]


class Experiment:
    """Reads the corpus from `data`, and keeps the networks under `output`."""

    def __init__(self, data: Path, output: Path) -> None:
        self._output = output
        # Rows share these.
        self._examples = cache(lambda split: read_corpus(data, "labelled", split))
        self._categories = cache(lambda split: [*map(categorise, self._examples(split))])
        self._preprocessor = cache(
            lambda settings: Preprocessor(settings, (e.command for e in self._examples("train")))
        )

    def run(self, row: Row) -> Report:
        """The figures of each split, and for networks how long they were trained."""
        if isinstance(row, ShippedRow):
            interpreter = Interpreter(device="cpu")
            return {s: self._report(s, score(interpreter, self._examples(s))) for s in row.splits}
        if isinstance(row, RuleRow):
            return self._evaluate(row, row.system)
        source = self._fit(row.source, row.preprocessing)
        location = self._fit(row.location, row.preprocessing, source)
        training = {
            best.network.design.task: {"epochs": best.epochs, "best_epoch": int(best.epoch)}
            for best in (source, location)
        }
        networks = Networks(source.network, location.network)
        return {**self._evaluate(row, networks), "training": training}

    def _fit(self, design: Design, settings: Preprocessing, source: Best | None = None) -> Best:
        train, dev = (self._problems(settings, split) for split in ("train", "dev"))
        rng = random.Random(design.seed)
        train += generate(rng, design.generated, train[0].reach, self._preprocessor(settings))
        if source is not None and design.source_flags:
            train, dev = flag_sources(source.network, train), flag_sources(source.network, dev)
        return fit(design, train, dev, self._output)

    def _problems(self, settings: Preprocessing, split: str) -> list[Problem]:
        preprocess = self._preprocessor(settings)
        return [Problem.labelled(preprocess(e.command), e) for e in self._examples(split)]

    def _evaluate(self, row: RuleRow | NetworkRow, system: System) -> Report:
        reports = {}
        for split in row.splits:
            guesses = system(self._problems(row.preprocessing, split))
            pairs = zip(self._examples(split), guesses, strict=True)
            reports[split] = self._report(split, [mark(e, *g.in_world(e.world)) for e, g in pairs])
        return reports

    def _report(self, split: str, marks: Sequence[Mark]) -> Report:
        pairs = [*zip(marks, self._categories(split), strict=True)]
        groups = {kind.value: [m for m, own in pairs if own is kind] for kind in Category}
        categories = {name: _figures(group) for name, group in groups.items() if group}
        return {**_figures(marks), "categories": categories}


def _figures(marks: Sequence[Mark]) -> Report:
    figures = Figures.of(marks)
    return {
        "commands": figures.commands,
        "source": round(figures.source, 5),
        "distance": round(figures.mean_distance, 4),
        "right_cell": round(figures.right_cell, 5),
    }
