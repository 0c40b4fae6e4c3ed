"""`blockworld`: which subcommand runs, and the exit codes."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from blockworld_nlu.errors import BlockworldError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
# Each is a module beside this one, with `declare(parser)` and `run(arguments)`.
SUBCOMMANDS = {
    "interpret": "turn commands into moves",
    "console": "see, correct and teach in a browser",
    "teach": "fine-tune a copy of a model on your own examples",
    "train": "train a model, or resume",
    "evaluate": "score a model",
    "benchmark": "time each interface",
    "reproduce": "run the two papers' systems as baselines",
    "data": "manage the corpora",
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # names are any text, in any locale
    try:
        arguments = _parse(sys.argv[1:] if argv is None else argv)
        code: int = arguments.run(arguments)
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


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="blockworld", description="Read English commands that move blocks."
    )
    commands = parser.add_subparsers(dest="subcommand", required=True)
    for name, purpose in SUBCOMMANDS.items():
        own = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        # Only the one that is asked for: serving must not load training code.
        if name in argv[:1]:
            module = importlib.import_module(f"blockworld_nlu.cli.{name}")
            module.declare(own)
            own.set_defaults(run=module.run)
    return parser.parse_args(argv)
