"""`blockworld data download`."""

import argparse

from blockworld_nlu.training.corpora.download import download


def run(arguments: argparse.Namespace) -> int:
    for path in download(arguments.data):
        print(f"Downloaded {path}")
    print(f"The corpora are in {arguments.data}. They state no licence: see the model card.")
    return 0
