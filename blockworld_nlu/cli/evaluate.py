"""`blockworld evaluate`."""

import argparse
import json
import random
from dataclasses import asdict

import numpy as np
from tqdm import tqdm

from blockworld_nlu.cli.options import open_interpreter
from blockworld_nlu.training.categories import Category, categorise
from blockworld_nlu.training.corpus import read_corpus
from blockworld_nlu.training.disguise import disguise
from blockworld_nlu.training.evaluate import Figures, score

_HEAD = f"{'':35} commands  source   mean median    cell  block+cell  unasked  of them right"


def run(arguments: argparse.Namespace) -> int:
    examples = read_corpus(arguments.data, arguments.split)
    categories = [categorise(example) for example in examples]
    if arguments.disguise:
        rng = random.Random(0)
        examples = [disguise(rng, example) for example in examples]
    scores = score(open_interpreter(arguments), tqdm(examples, leave=False, disable=None))

    rows = {}
    for category in Category:
        if chosen := [s for s, c in zip(scores, categories, strict=True) if c is category]:
            rows[category.value] = Figures.of(chosen)
    overall = Figures.of(scores)
    median, p99 = np.percentile([s.answer.elapsed_ms for s in scores], [50, 99])
    if arguments.json:
        report = {
            "overall": asdict(overall),
            "categories": {name: asdict(figures) for name, figures in rows.items()},
            "elapsed_ms": {"median": median, "p99": p99},
        }
        print(json.dumps(report, indent=2))
        return 0
    print(_HEAD)
    for name, figures in (*rows.items(), ("Overall", overall)):
        print(_row(name, figures))
    print("Mean and median: distance from the true place, in block lengths.")
    print(f"Time for a command: median {median:.1f} ms, 99th percentile {p99:.1f} ms.")
    return 0


def _row(name: str, f: Figures) -> str:
    right_unasked = "-" if f.right_unasked is None else f"{f.right_unasked:.1%}"
    return (
        f"{name:35} {f.commands:8} {f.source:7.2%} {f.mean_distance:6.3f} {f.median_distance:6.3f} "
        f"{f.right_cell:7.1%} {f.block_and_cell:11.1%} {f.unasked:8.1%} {right_unasked:>14}"
    )
