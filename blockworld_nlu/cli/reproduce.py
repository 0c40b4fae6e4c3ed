"""`blockworld reproduce`: which paper's systems run."""

import argparse
import importlib

# Each has a module `command` in its folder of `reproduce/`, with `declare` and `run`.
PAPERS = {
    "thesis": "the rule benchmark and the networks of Pišl (2017)",
    "concepts": "the concept labeling of Bordes and others (2010)",
}


def declare(parser: argparse.ArgumentParser) -> None:
    # The paper's own parser reads the rest, so one paper never needs the other's libraries.
    parser.add_argument(
        "paper", choices=PAPERS, help="; ".join(f"{name}: {what}" for name, what in PAPERS.items())
    )
    parser.add_argument(
        "options", nargs=argparse.REMAINDER, help="see `blockworld reproduce PAPER --help`"
    )


def run(arguments: argparse.Namespace) -> int:
    paper = arguments.paper
    command = importlib.import_module(f"blockworld_nlu.reproduce.{paper}.command")
    parser = argparse.ArgumentParser(
        prog=f"blockworld reproduce {paper}", description=f"Run {PAPERS[paper]}."
    )
    command.declare(parser)
    code: int = command.run(parser.parse_args(arguments.options))
    return code
