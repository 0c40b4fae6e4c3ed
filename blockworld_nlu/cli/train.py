"""`blockworld train`."""

import argparse

import torch

from blockworld_nlu.training.corpus import read_corpus
from blockworld_nlu.training.train import Recipe, train


def run(arguments: argparse.Namespace) -> int:
    torch.set_num_threads(arguments.threads)
    corpus, dev = (read_corpus(arguments.data, split) for split in ("train", "dev"))
    recipe = Recipe(seed=arguments.seed, epochs=arguments.epochs)
    train(corpus, dev, arguments.output, recipe, arguments.device)
    print(f"Saved the model. Use it with --model {arguments.output}")
    return 0
