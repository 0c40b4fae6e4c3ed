"""`blockworld train`."""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from blockworld_nlu import defaults
from blockworld_nlu.cli import options
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.recipe import PASSES, Recipe
from blockworld_nlu.training.train import train


def declare(parser: argparse.ArgumentParser) -> None:
    options.add_data(parser)
    options.add_device(parser)
    parser.add_argument("--output", type=Path, required=True, metavar="DIR", help="for the model")
    parser.add_argument("--seed", type=int, default=defaults.SEED, help="default: %(default)s")
    parser.add_argument(
        "--epochs", type=options.positive, default=defaults.EPOCHS, help="default: %(default)s"
    )
    parser.add_argument(
        "--workers", type=options.positive, default=defaults.WORKERS, help="processes (default: 2)"
    )
    parser.add_argument(
        "--without",
        nargs="+",
        default=(),
        choices=(*defaults.CORPORA[:-1], "simulator"),
        help="leave out a source of data",
    )


def run(arguments: argparse.Namespace) -> int:
    torch.set_num_threads(1)  # each worker is a process
    passes = {name: count for name, count in PASSES.items() if name not in arguments.without}
    if not passes:
        raise BlockworldError("training needs at least one corpus")
    recipe = Recipe(arguments.seed, arguments.epochs, arguments.workers, passes)
    if "simulator" in arguments.without:
        recipe = replace(recipe, moves=0, holds=0)
    corpora, dev = (
        {name: read_corpus(arguments.data, name, split) for name in passes}
        for split in ("train", "dev")
    )
    train(corpora, dev, arguments.output, recipe, arguments.device)
    print(f"Saved the model. Use it with --model {arguments.output}")
    return 0
