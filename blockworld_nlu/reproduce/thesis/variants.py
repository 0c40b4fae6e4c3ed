"""The command-line options that vary a row. Each is named after its field in `settings.py`."""

import argparse
import math
from dataclasses import fields, replace
from typing import TypeVar, get_args

from blockworld_nlu.cli.options import count, positive
from blockworld_nlu.reproduce.thesis.rows import NetworkRow, Row, ShippedRow
from blockworld_nlu.reproduce.thesis.settings import (
    Cell,
    Design,
    Encoding,
    Preprocessing,
    Spelling,
    Task,
)

Settings = TypeVar("Settings", Design, Preprocessing)


def declare(parser: argparse.ArgumentParser) -> None:
    words = parser.add_argument_group("preprocessing (default: the row's own)").add_argument
    words("--spelling", choices=get_args(Spelling), help="counts: Hunspell with the task's counts")
    for switch, purpose in {
        "--stems": "read a rare word as a commoner one with its stem",
        "--synonyms": "read a rare word as a commoner WordNet synonym",
        "--ignore-tokens": "drop articles, commas and the like",
    }.items():
        words(switch, action="store_true", default=None, help=purpose)
    words("--rare-below", type=count, metavar="N", help="a word seen under N times is rare")
    words("--unknown-below", type=count, metavar="N", help="a word seen under N times is unknown")

    network = parser.add_argument_group("networks (default: the row's own)").add_argument
    network("--network", choices=get_args(Task), help="vary only this one of a row's two")
    network("--cell", choices=get_args(Cell))
    network("--encoding", choices=get_args(Encoding))
    network("--vectors", metavar="FILE", help="for the GloVe encodings: a word and numbers a line")
    for option, purpose in {
        "--size": "units in each direction of a hidden layer",
        "--layers": "hidden layers",
        "--batch-size": "commands in a step",
        "--epochs": "the most to train for",
        "--patience": "epochs without progress on dev that end training",
    }.items():
        network(option, type=positive, metavar="N", help=purpose)
    for option in ("--input-dropout", "--hidden-dropout", "--learning-rate"):
        network(option, type=_fraction, metavar="X")
    network("--generated", type=count, metavar="N", help="generated commands to train on as well")
    network("--swap-blocks", action="store_true", default=None, help="anew in each epoch")
    network("--anneal", action="store_true", default=None, help="lower the learning rate to 0")
    network("--seed", type=count, metavar="N")


def vary(row: Row, arguments: argparse.Namespace) -> Row:
    if isinstance(row, ShippedRow):
        return row
    row = replace(row, preprocessing=_changed(row.preprocessing, arguments))
    if isinstance(row, NetworkRow):
        source, location = (
            _changed(design, arguments) if arguments.network in (None, design.task) else design
            for design in (row.source, row.location)
        )
        return replace(row, source=source, location=location)
    return row


def _changed(settings: Settings, arguments: argparse.Namespace) -> Settings:
    names = {field.name for field in fields(settings)}
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    return replace(settings, **{name: given[name] for name in names & given.keys()})


def _fraction(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < 1:
        raise argparse.ArgumentTypeError(f"must be at least 0 and under 1, not {text!r}")
    return value
