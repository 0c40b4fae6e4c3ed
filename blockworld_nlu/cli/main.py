"""The arguments of `blockworld`, and its exit codes."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from blockworld_nlu import defaults
from blockworld_nlu.errors import BlockworldError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # names are any text, in any locale
    try:
        # Imported late: serving must not load training code, nor `--help` torch.
        command = importlib.import_module(f"blockworld_nlu.cli.{arguments.subcommand}")
        code: int = command.run(arguments)
        sys.stdout.flush()
        return code
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (BlockworldError, OSError) as error:
        print(f"blockworld: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}")
    return int(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    device = argparse.ArgumentParser(add_help=False)
    device.add_argument("--device", choices=defaults.DEVICES, default="auto", help="default: auto")
    model = argparse.ArgumentParser(add_help=False, parents=[device])
    model.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    model.add_argument(
        "--min-confidence",
        type=float,
        default=defaults.MIN_CONFIDENCE,
        metavar="P",
        help="below this, ask (default: %(default)s)",
    )
    model.add_argument("--json", action="store_true", help="print JSON")
    data = argparse.ArgumentParser(add_help=False)
    data.add_argument(
        "--data", type=Path, default="data", metavar="DIR", help="the corpora (default: data)"
    )

    parser = argparse.ArgumentParser(
        prog="blockworld", description="Read English commands that move blocks."
    )
    commands = parser.add_subparsers(dest="subcommand", required=True)

    interpret = commands.add_parser("interpret", parents=[model], help="turn commands into moves")
    source = interpret.add_mutually_exclusive_group(required=True)
    source.add_argument("--world", type=Path, metavar="FILE", help="a YAML or JSON world")
    source.add_argument("--batch", metavar="FILE", help="JSON Lines, or - for standard input")
    interpret.add_argument("command", nargs="?", help="with --world: what to do, in quotes")
    interpret.add_argument("--last-moved", metavar="ID", help="with --world: what 'it' may mean")

    train = commands.add_parser("train", parents=[data, device], help="train a model, or resume")
    train.add_argument("--output", type=Path, required=True, metavar="DIR", help="for the model")
    train.add_argument("--seed", type=int, default=defaults.SEED, help="default: %(default)s")
    train.add_argument(
        "--epochs", type=_positive, default=defaults.EPOCHS, help="default: %(default)s"
    )
    train.add_argument(
        "--workers", type=_positive, default=defaults.WORKERS, help="processes (default: 2)"
    )
    train.add_argument(
        "--without",
        nargs="+",
        default=(),
        choices=(*defaults.CORPORA[:-1], "simulator"),
        help="leave out a source of data",
    )

    evaluate = commands.add_parser("evaluate", parents=[data, model], help="score a model")
    evaluate.add_argument(
        "--split", choices=("train", "dev", "test"), default="dev", help="default: dev"
    )
    scored = evaluate.add_mutually_exclusive_group()
    scored.add_argument(
        "--corpus", nargs="+", choices=defaults.CORPORA, help="default: all that have the split"
    )
    scored.add_argument(
        "--cases", type=Path, metavar="FILE", help="score batch lines that say what they `expect`"
    )
    evaluate.add_argument(
        "--worst", type=_count, default=5, metavar="N", help="errors to list (default: 5)"
    )
    evaluate.add_argument(
        "--disguise",
        action="store_true",
        help="move, scale and turn each table, add noise, shuffle and rename its blocks",
    )

    corpus = commands.add_parser("data", help="manage the corpora")
    actions = corpus.add_subparsers(required=True, dest="action")
    actions.add_parser("download", parents=[data], help="fetch the corpora")
    return parser
