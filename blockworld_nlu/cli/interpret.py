"""`blockworld interpret`: one command, or a batch of them."""

import argparse
import json
import sys
from pathlib import Path

from blockworld_nlu.cli import options
from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.batch import answer_lines, waiting_lines
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.world.files import load_world


def declare(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--world", type=Path, metavar="FILE", help="a YAML or JSON world")
    source.add_argument("--batch", metavar="FILE", help="JSON Lines, or - for standard input")
    parser.add_argument("command", nargs="?", help="with --world: what to do, in quotes")
    parser.add_argument("--last-moved", metavar="ID", help="with --world: what 'it' may mean")
    options.add_model(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.batch is None:
        return _run_single(arguments)
    if arguments.command is not None or arguments.last_moved is not None:
        raise BlockworldError("with --batch, the command and last_moved come from each line")
    with sys.stdin.buffer if arguments.batch == "-" else open(arguments.batch, "rb") as file:
        interpreter = options.open_interpreter(arguments)
        for lines in waiting_lines(file):
            answers = answer_lines(interpreter, lines)
            print("\n".join(json.dumps(answer.to_dict()) for answer in answers), flush=True)
    return 0


def _run_single(arguments: argparse.Namespace) -> int:
    if arguments.command is None:
        raise BlockworldError('--world needs a command, such as "put BMW left of Shell"')
    world = load_world(arguments.world)
    answer = options.open_interpreter(arguments).interpret(
        arguments.command, world, arguments.last_moved
    )
    print(json.dumps(answer.to_dict()) if arguments.json else _as_text(answer))
    return 0 if answer.status is Status.OK else 1


def _as_text(answer: Answer) -> str:
    reason = f" ({answer.reason})" if answer.reason else ""
    lines = [f"{answer.status}{reason}: {answer.message}"]
    for move in answer.best_reading:
        position = ", ".join(f"{coordinate:.4f}" for coordinate in move.position)
        kind = "move" if answer.moves else "proposal"
        lines.append(f"  {kind}: {move.block!r} to [{position}] m, yaw {move.yaw:.3f} rad")
    for link in answer.links:
        block = "no block" if link.block is None else repr(link.block)
        lines.append(f"  {link.role}: {link.text!r} is {block}")
    if answer.best_reading:
        lines.append(f"  confidence: {answer.confidence:.3f}")
    return "\n".join(lines)
