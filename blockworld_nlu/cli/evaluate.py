"""`blockworld evaluate`."""

import argparse
import json
import random
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from blockworld_nlu import defaults
from blockworld_nlu.cli import options
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.training.cases import Verdict, judge_cases
from blockworld_nlu.training.categories import Category, categorise
from blockworld_nlu.training.corpora.catalogue import CORPORA, has_split, read_corpus
from blockworld_nlu.training.disguise import disguise
from blockworld_nlu.training.evaluate import Figures, Score, score

Report = dict[str, Any]

_HEAD = "commands  source   mean median    cell  block+cell  unasked  of them right"


def declare(parser: argparse.ArgumentParser) -> None:
    options.add_data(parser)
    options.add_model(parser)
    options.add_json(parser)
    parser.add_argument(
        "--split", choices=("train", "dev", "test"), default="dev", help="default: dev"
    )
    scored = parser.add_mutually_exclusive_group()
    scored.add_argument(
        "--corpus", nargs="+", choices=defaults.CORPORA, help="default: all that have the split"
    )
    scored.add_argument(
        "--cases", type=Path, metavar="FILE", help="score batch lines that say what they `expect`"
    )
    parser.add_argument(
        "--worst", type=options.count, default=5, metavar="N", help="errors to list (default: 5)"
    )
    parser.add_argument(
        "--disguise",
        action="store_true",
        help="move, scale and turn each table, add noise, shuffle and rename its blocks",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.cases:
        report = _case_report(options.open_interpreter(arguments), arguments)
        print(json.dumps(report, indent=2) if arguments.json else _cases_as_text(report))
        return 0
    present = [name for name in CORPORA if has_split(arguments.data, name, arguments.split)]
    # With none present, reading the first names what is missing.
    names = arguments.corpus or present or list(CORPORA)[:1]
    corpora = {name: read_corpus(arguments.data, name, arguments.split) for name in names}
    interpreter, rng, reports = options.open_interpreter(arguments), random.Random(0), {}
    for name, examples in corpora.items():
        # The thesis's categories count names, so they suit only its own corpus.
        categories = [categorise(example) for example in examples if name == "labelled"]
        if arguments.disguise:
            examples = [disguise(rng, example) for example in examples]
        scores = score(interpreter, tqdm(examples, name, leave=False, disable=None))
        reports[name] = _corpus_report(scores, categories, arguments.worst)
        if not arguments.json:
            print(_corpus_as_text(f"{name}, {arguments.split}", reports[name]), end="\n\n")
    legend = "Mean and median: distance from the true place, in block lengths."
    print(json.dumps(reports, indent=2) if arguments.json else legend)
    return 0


def _corpus_report(scores: Sequence[Score], categories: Sequence[Category], worst: int) -> Report:
    groups = {
        category.value: [s for s, c in zip(scores, categories, strict=False) if c is category]
        for category in Category
    }
    median, p99 = np.percentile([s.answer.elapsed_ms for s in scores], [50, 99])
    errors = [s for s in scores if not (s.right_source and s.right_cell)]
    return {
        "overall": asdict(Figures.of(scores)),
        "categories": {name: asdict(Figures.of(group)) for name, group in groups.items() if group},
        "elapsed_ms": {"median": median, "p99": p99},
        "worst": [
            {
                "command": s.example.command,
                "distance": s.distance,
                "right_source": s.right_source,
                "answer": s.answer.to_dict(),
            }
            for s in sorted(errors, key=lambda s: -s.distance)[:worst]
        ],
    }


def _corpus_as_text(title: str, report: Report) -> str:
    lines = [f"{title:35} {_HEAD}"]
    for name, figures in (*report["categories"].items(), ("Overall", report["overall"])):
        f = Figures(**figures)
        right_unasked = "-" if f.right_unasked is None else f"{f.right_unasked:.1%}"
        lines.append(
            f"{name:35} {f.commands:8} {f.source:7.2%} {f.mean_distance:6.3f} "
            f"{f.median_distance:6.3f} {f.right_cell:7.1%} {f.block_and_cell:11.1%} "
            f"{f.unasked:8.1%} {right_unasked:>14}"
        )
    times = "Time for a command: median {median:.1f} ms, 99th percentile {p99:.1f} ms."
    lines.append(times.format(**report["elapsed_ms"]))
    for error in report["worst"]:
        block = "" if error["right_source"] else ", wrong block"
        lines.append(f"  {error['distance']:.1f} away{block}: {_exchange(error)}")
    return "\n".join(lines)


def _case_report(interpreter: Interpreter, arguments: argparse.Namespace) -> Report:
    cases = judge_cases(interpreter, arguments.cases)
    kinds: dict[str, dict[str, int]] = {}
    for case in cases:
        for name in (case.kind, "All holds" if case.is_hold else "All moves"):
            kinds.setdefault(name, dict.fromkeys(map(str, Verdict), 0))[case.verdict] += 1
    misses = [case for case in cases if case.verdict is not Verdict.RIGHT]
    misses.sort(key=lambda case: case.verdict is not Verdict.WRONG_MOVE)
    return {
        "kinds": dict(sorted(kinds.items(), key=lambda kind: kind[0].startswith("All "))),
        "worst": [
            {"command": case.command, "verdict": str(case.verdict), "answer": case.answer.to_dict()}
            for case in misses[: arguments.worst]
        ],
    }


def _cases_as_text(report: Report) -> str:
    lines = [f"{'':24}" + "".join(f"{verdict:>12}" for verdict in Verdict)]
    for kind, counts in report["kinds"].items():
        name = kind if kind.isprintable() else repr(kind)
        lines.append(f"{name:24}" + "".join(f"{count:12}" for count in counts.values()))
    lines += [f"  {miss['verdict']}: {_exchange(miss)}" for miss in report["worst"]]
    return "\n".join(lines)


def _exchange(error: Report) -> str:
    return "{!r}\n      {status}: {message}".format(error["command"], **error["answer"])
