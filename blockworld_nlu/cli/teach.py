"""`blockworld teach`."""

import argparse
import json
import shlex
import sys
from pathlib import Path

import torch

from blockworld_nlu import defaults
from blockworld_nlu.cli import options
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.paths import shipped
from blockworld_nlu.training.teaching.demonstrations import read_demonstrations
from blockworld_nlu.training.teaching.syllabus import plan_teaching
from blockworld_nlu.training.teaching.teach import Report, new_folder, teach

_TITLES = {
    "examples": "Your examples",
    "new_tables": "Taught wordings, simulated tables",
    "others": "Other simulated commands that ran",
    "holds": "Simulated texts that must not move",
}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="batch lines with the right `moves`"
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="DIR", help="a new folder, for the model"
    )
    parser.add_argument(
        "--model", type=Path, metavar="DIR", help="the model to copy (default: the shipped one)"
    )
    parser.add_argument(
        "--steps", type=options.positive, help="of training (default: 350 to 450, by the wordings)"
    )
    parser.add_argument("--seed", type=int, default=defaults.SEED, help="default: %(default)s")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    torch.set_num_threads(1)  # the batches are too small to share
    shown = read_demonstrations(arguments.file)
    base = (arguments.model or shipped("models")).expanduser()
    old = Interpreter(base, device="cpu")
    with new_folder(arguments.output) as folder:
        syllabus = plan_teaching(old, shown)
        # At once, so that nobody waits for a model that lacks what they meant to teach.
        for line, reason in sorted(syllabus.left_out.items()):
            print(f"{arguments.file}, line {line} is left out: {reason}", file=sys.stderr)
        report = teach(old, base, shown, syllabus, folder, arguments.steps, arguments.seed)
    print(json.dumps(report, indent=2) if arguments.json else _as_text(report, arguments.output))
    return 0


def _as_text(report: Report, output: Path) -> str:
    lines = [f"Taught {wording}" for wording in report["wordings"]]
    lines = lines or ["The model reads every example rightly already, so its copy is unchanged."]
    if report["new_words"]:
        lines.append(f"New words: {', '.join(map(repr, report['new_words']))}")
    lines += ["", f"{'right / held / wrong move':36}{'before':>18}{'after':>18}"]
    for kind, title in _TITLES.items():
        counts = (report[moment][kind].values() for moment in ("before", "after"))
        lines.append(f"{title:36}" + "".join(f"{' / '.join(map(str, c)):>18}" for c in counts))
    lines.append("")
    lines += [f"Line {line} is not learned: {said}" for line, said in report["not_learned"].items()]
    if report["left_out"]:
        lines.append(
            f"Left out, for the reasons above: line {', '.join(map(str, report['left_out']))}"
        )
    if report["added_caution"]:
        lines.append("It made some wrong moves, so its confidence is lowered: it asks more often.")
    return "\n".join([*lines, f"Saved the model. Use it with --model {shlex.quote(str(output))}"])
