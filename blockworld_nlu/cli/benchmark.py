"""`blockworld benchmark`."""

import argparse
import json
from pathlib import Path

from blockworld_nlu.benchmark.report import as_json, as_markdown
from blockworld_nlu.benchmark.results import PARTS
from blockworld_nlu.benchmark.suite import Suite
from blockworld_nlu.benchmark.workload import MOST_COMMANDS
from blockworld_nlu.cli import options
from blockworld_nlu.errors import BlockworldError


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="the corpora, to compare on people's commands (default: generated commands)",
    )
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=", ".join(PARTS)
    )
    parser.add_argument(
        "--commands",
        type=options.positive,
        default=40,
        metavar="N",
        help="of each kind on each table; all else scales with it (default: %(default)s)",
    )
    options.add_model(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.commands > MOST_COMMANDS:
        raise BlockworldError(f"--commands must be at most {MOST_COMMANDS}, or texts would repeat")
    given = {name: getattr(arguments, name) for name in ("model", "device", "min_confidence")}
    settings = {name: value for name, value in given.items() if value is not None}
    suite = Suite(options.open_interpreter(arguments), settings, arguments.commands, arguments.data)
    results = suite.run(arguments.only)
    print(json.dumps(as_json(results), indent=2) if arguments.json else as_markdown(results))
    return 0
