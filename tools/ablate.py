"""Switch off one stage of the shipped model at a time, and print its dev figures as a table."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import torch

from blockworld_nlu import Interpreter
from blockworld_nlu.grounding.geometry import Geometry
from blockworld_nlu.networks.model import Model, load_model
from blockworld_nlu.text.spelling import Speller
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.training.recipe import PASSES


def _silence(model: Model, *parts: str) -> None:
    for name, weight in model.named_parameters():
        if name.startswith(parts):
            weight.detach().zero_()


def _no_ranks(geometry: Geometry) -> torch.Tensor:
    return torch.zeros_like(_AHEAD(geometry))


_AHEAD = vars(Geometry)["ahead"].func
STAGES: dict[str, Callable[[Model, ExitStack], object]] = {
    "nothing": lambda model, patches: None,
    "spelling correction": lambda _, p: p.enter_context(
        patch.object(Speller, "correct", return_value=None)
    ),
    "relations between mentions": lambda _, p: p.enter_context(
        patch("blockworld_nlu.networks.passes.ROUNDS", 1)
    ),
    "ranks (leftmost, second)": lambda _, p: p.enter_context(
        patch.object(Geometry, "ahead", property(_no_ranks))
    ),
    "learned preferences among blocks": lambda model, _: _silence(
        model, "concepts.block.", "concepts.mobility."
    ),
    "the location network's maps": lambda model, _: _silence(
        model, "location.anchor_map.", "location.block_map.", "location.table_map."
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default="data")
    data = parser.parse_args().data
    torch.set_num_threads(1)
    corpora = {name: read_corpus(data, name, "dev") for name in PASSES}
    print("| without |", " | ".join(corpora), "|")
    for stage, switch_off in STAGES.items():
        model = load_model(device="cpu")
        model.graphs = {}
        with ExitStack() as patches:
            switch_off(model, patches)
            row = [Figures.of(score(Interpreter(model), dev)) for dev in corpora.values()]
        cells = (f"{figures.source:.1%}, {figures.mean_distance:.2f}" for figures in row)
        print(f"| {stage} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
