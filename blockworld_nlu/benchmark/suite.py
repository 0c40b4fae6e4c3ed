"""Running the parts of the benchmark, one after another."""

import random
import sys
from collections.abc import Collection
from pathlib import Path

from blockworld_nlu.benchmark.api import time_api, time_beside_thesis
from blockworld_nlu.benchmark.command_line import open_pipe, same_answer, time_previews, time_starts
from blockworld_nlu.benchmark.results import API, PARTS, START, Results
from blockworld_nlu.benchmark.timing import Timing, UnavailableError
from blockworld_nlu.benchmark.workload import (
    CASES,
    KINDS,
    SIZES,
    USUAL_SIZE,
    Case,
    mixture,
    orders_for,
)
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.training.corpora.catalogue import read_corpus

# How many commands each use takes, for each that a case takes.
_COMPARED, _COMPARED_OVER_DDS, _STARTS = 25, 5, 0.05
_IDLE_SECONDS_A_COMMAND = 0.1
# Hunspell takes a minute over the whole training split, and the counts barely affect the time.
_TRAINING_COMMANDS = 500


class Suite:
    """`count` is the commands a case. `settings` are the node's model, device and min_confidence.

    The comparisons use the labelled dev commands in the folder `data`, or else generated ones.
    """

    def __init__(
        self, interpreter: Interpreter, settings: dict[str, object], count: int, data: Path | None
    ) -> None:
        self._interpreter, self._settings, self._count = interpreter, settings, count
        self._options = [f"--{key.replace('_', '-')}={value}" for key, value in settings.items()]
        self._orders = {case: orders_for(case, count) for case in CASES}
        if data:
            self._compared = _sample(data, "dev", _COMPARED * count)
            training = _sample(data, "train", _TRAINING_COMMANDS)
        else:
            self._compared = mixture(_COMPARED * count)
            training = orders_for(("long", USUAL_SIZE), count)
        self._training = [order.command for order in training]
        self._results = Results("labelled dev commands" if data else "generated commands")

    def run(self, parts: Collection[str]) -> Results:
        runs = self._api, self._thesis, self._start, self._batch, self._console, self._ros
        for part, run in zip(PARTS, runs, strict=True):
            try:
                if part not in parts:
                    raise UnavailableError("it was not asked for")
                print(f"Timing {part}...", file=sys.stderr, flush=True)
                run()
            except UnavailableError as error:
                self._results.skipped[part] = str(error)
        return self._results

    def _api(self) -> None:
        self._results.interfaces[API] = time_api(self._interpreter, self._orders)

    def _thesis(self) -> None:
        rivals = time_beside_thesis(self._interpreter, self._compared, self._training)
        self._results.rivals |= rivals

    def _start(self) -> None:
        starts = max(round(_STARTS * self._count), 1)
        self._results.interfaces[START] = {
            case: time_starts(self._options, each[:starts]) for case, each in self._orders.items()
        }

    def _batch(self) -> None:
        results, answers = self._results, []
        with open_pipe(self._options) as one, open_pipe(self._options) as many:
            for name, pipe, time in (
                ("a line at a time", one, one.one_at_a_time),
                ("batch", many, many.all_at_once),
            ):
                results.rivals[name] = time(self._compared)
                answers.append(pipe.answers)
                timings = {case: time(each) for case, each in self._orders.items()}
                results.interfaces[f"command line: {name}"] = timings
        results.differing_answers = list(map(same_answer, *answers)).count(False)

    def _console(self) -> None:
        timings: dict[Case, Timing] = {}
        for blocks in SIZES:
            cases = [(kind, blocks) for kind in KINDS]
            taken = time_previews(self._options, [self._orders[case] for case in cases])
            timings.update(zip(cases, taken, strict=True))
        self._results.interfaces["console: preview"] = timings

    def _ros(self) -> None:
        try:
            from blockworld_nlu.benchmark.node import running_node
            from blockworld_nlu.benchmark.stand import NODE, RELAY
        except ImportError as error:
            raise UnavailableError(f"the node needs ROS, and {error.name} is missing") from error
        results, cases = self._results, self._orders.items()
        with running_node(self._settings) as node:
            results.node_start_seconds = node.start_seconds
            compared = self._compared[: _COMPARED_OVER_DDS * self._count]
            ours, relay = node.time_goals(compared, (NODE, RELAY))
            results.rivals |= {"command to goal": ours, "bare relay": relay}
            results.interfaces |= {
                "node: service": {case: node.time_service(each) for case, each in cases},
                "node: `command` to goal": {c: node.time_goals(o, [NODE])[0] for c, o in cases},
            }
            seconds = _IDLE_SECONDS_A_COMMAND * self._count
            results.idle_shares = {blocks: node.idle_share(blocks, seconds) for blocks in SIZES}
            results.node_megabytes = node.peak_megabytes()


def _sample(data: Path, split: str, count: int) -> list[Order]:
    """Of the labelled corpus, with no text twice."""
    orders = {e.command: Order(e.command, e.world) for e in read_corpus(data, "labelled", split)}
    return random.Random(0).sample(list(orders.values()), min(count, len(orders)))
