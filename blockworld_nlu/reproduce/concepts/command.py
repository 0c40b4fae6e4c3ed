"""`blockworld reproduce concepts`."""

import argparse
import json
import logging
from dataclasses import asdict
from pathlib import Path

import torch

from blockworld_nlu.cli import options
from blockworld_nlu.reproduce.concepts.experiment import TRAINING_SENTENCES, Experiment
from blockworld_nlu.reproduce.concepts.rows import ROWS
from blockworld_nlu.reproduce.concepts.story import split_story
from blockworld_nlu.reproduce.concepts.tables import results_as_text, story_as_text
from blockworld_nlu.reproduce.concepts.world import World

NOT_FOLLOWED = 1

_NAMES = (*ROWS, "stories")
# "He" is first John and then Fred, and only the earlier sentences say so.
_STORY = (
    "John goes to the kitchen. He takes the rice from the sideboard. He cooks the rice. "
    "He gives the rice to her. She brings the rice to the study. He eats the rice."
)


def declare(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)
    task = parser.add_mutually_exclusive_group()
    task.add_argument(
        "--only",
        nargs="+",
        action="extend",
        choices=_NAMES,
        metavar="ROW",
        help=f"of {', '.join(_NAMES)} (default: all)",
    )
    task.add_argument(
        "--story", nargs="?", const=_STORY, metavar="TEXT", help="follow this story, or an example"
    )
    parser.add_argument("--dev", action="store_true", help="score the dev split in place of test")
    parser.add_argument("--seed", type=options.count, default=1, help="of the data and the weights")
    parser.add_argument("--epochs", type=options.positive, metavar="N", help="default: by row")
    parser.add_argument(
        "--sentences",
        type=options.positive,
        default=TRAINING_SENTENCES,
        metavar="N",
        help="to train on; two fifths as many are scored (default: %(default)s)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default="runs/concepts",
        metavar="DIR",
        help="holds each row's checkpoint (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    torch.set_num_threads(1)  # the matrices are too small to share
    logging.basicConfig(format="%(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    split = "dev" if arguments.dev else "test"
    experiment = Experiment(
        arguments.output, split, arguments.seed, arguments.sentences, arguments.epochs
    )
    if arguments.story is not None:
        return _follow(experiment, arguments.story, arguments.json)
    results = {"data": experiment.data()}
    for name in dict.fromkeys(arguments.only or _NAMES):
        results[name] = experiment.errors(name) if name in ROWS else experiment.stories()
    print(json.dumps(results, indent=2) if arguments.json else results_as_text(split, results))
    return 0


def _follow(experiment: Experiment, text: str, as_json: bool) -> int:
    story, world = split_story(text), World.at_start()  # before the wait for training
    steps = [step for (step,) in experiment.reader().follow([story], [world])]
    print(
        json.dumps(list(map(asdict, steps)), indent=2) if as_json else story_as_text(world, steps)
    )
    return 0 if all(step.event for step in steps) else NOT_FOLLOWED
