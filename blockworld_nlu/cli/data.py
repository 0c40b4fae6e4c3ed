"""`blockworld data download`."""

import argparse

from blockworld_nlu.training.download import download


def run(arguments: argparse.Namespace) -> int:
    for path in download(arguments.data):
        print(f"Downloaded {path}")
    print(f"The corpus is in {arguments.data}. It states no licence: see the model card.")
    return 0
