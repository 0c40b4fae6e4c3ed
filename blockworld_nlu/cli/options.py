"""The options that several subcommands share."""

import argparse
from pathlib import Path

from blockworld_nlu import defaults
from blockworld_nlu.decision.interpreter import Interpreter


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}")
    return int(text)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, default="data", metavar="DIR", help="the corpora (default: data)"
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", choices=defaults.DEVICES, default="auto", help="default: auto")


def add_model(parser: argparse.ArgumentParser) -> None:
    """What `open_interpreter` reads."""
    add_device(parser)
    parser.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    parser.add_argument(
        "--min-confidence",
        type=float,
        default=defaults.MIN_CONFIDENCE,
        metavar="P",
        help="below this, ask (default: %(default)s)",
    )


def open_interpreter(arguments: argparse.Namespace) -> Interpreter:
    return Interpreter(
        arguments.model, device=arguments.device, min_confidence=arguments.min_confidence
    )
