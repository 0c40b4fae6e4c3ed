"""`blockworld reproduce thesis`."""

import argparse
import json
import logging
from dataclasses import replace
from pathlib import Path

import torch

from blockworld_nlu.cli import options
from blockworld_nlu.reproduce.thesis import variants
from blockworld_nlu.reproduce.thesis.experiment import Experiment
from blockworld_nlu.reproduce.thesis.rows import PREPROCESSINGS, ROWS, SYSTEMS, RuleRow
from blockworld_nlu.reproduce.thesis.tables import as_text

_GROUPS = {
    "rules": [name for name, row in SYSTEMS.items() if isinstance(row, RuleRow)],
    "preprocessing": [*PREPROCESSINGS],
}


def declare(parser: argparse.ArgumentParser) -> None:
    options.add_data(parser)
    options.add_json(parser)
    names = [*_GROUPS, *ROWS]
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        choices=names,
        metavar="ROW",
        help=f"of {', '.join(names)}. The first two are groups (default: every row)",
    )
    parser.add_argument("--dev", action="store_true", help="leave the test split alone")
    parser.add_argument(
        "--output",
        type=Path,
        default="runs/thesis",
        metavar="DIR",
        help="where networks are kept, and resumed from (default: %(default)s)",
    )
    variants.declare(parser)


def run(arguments: argparse.Namespace) -> int:
    torch.set_num_threads(1)  # batches of 8 are too little work to share
    torch.set_flush_denormal(True)  # saturated gates make them, and they are slow
    logging.basicConfig(format="%(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    names = [name for asked in arguments.only or ROWS for name in _GROUPS.get(asked, [asked])]
    experiment, reports = Experiment(arguments.data, arguments.output), {}
    for name in dict.fromkeys(names):
        logging.getLogger(__name__).info("running %s", name)
        row = variants.vary(ROWS[name], arguments)
        reports[name] = experiment.run(replace(row, splits=("dev",)) if arguments.dev else row)
    print(json.dumps(reports, indent=2) if arguments.json else as_text(reports))
    return 0
