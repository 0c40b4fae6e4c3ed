"""`blockworld data download`."""

import argparse

from blockworld_nlu.cli import options
from blockworld_nlu.training.corpora.download import download


def declare(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    options.add_data(actions.add_parser("download", help="fetch the corpora"))


def run(arguments: argparse.Namespace) -> int:
    for path in download(arguments.data):
        print(f"Downloaded {path}")
    print(f"The corpora are in {arguments.data}. They state no licence: see the model card.")
    return 0
