"""What a run measured, and how that stands beside the targets."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field

from blockworld_nlu.benchmark.timing import Timing
from blockworld_nlu.benchmark.workload import KINDS, SIZES, USUAL_SIZE, Case

PARTS = ("api", "thesis", "start", "batch", "console", "ros")
API = "Python API"
START = "command line: start to answer"


@dataclass
class Results:
    """`skipped` has the reason for each of the PARTS that did not run."""

    # Where the commands of the `rivals` come from.
    commands: str
    interfaces: dict[str, dict[Case, Timing]] = field(default_factory=dict)
    rivals: dict[str, Timing] = field(default_factory=dict)
    differing_answers: int = 0
    node_start_seconds: float = 0.0
    node_megabytes: float = 0.0
    # Of a core, by the number of blocks.
    idle_shares: dict[int, float] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Target:
    """`measured` is None if its part was skipped."""

    what: str
    part: str
    unit: str
    at_most: bool
    limit: float
    measured: float | None

    @property
    def met(self) -> bool | None:
        if self.measured is None:
            return None
        return self.measured <= self.limit if self.at_most else self.measured >= self.limit


def targets(results: Results) -> Iterator[Target]:
    def ratio(one: str, other: str, figure: str) -> float:
        return float(getattr(results.rivals[one], figure) / getattr(results.rivals[other], figure))

    def typical_ms(interface: str, blocks: int) -> float:
        timings = results.interfaces[interface]
        return statistics.fmean(timings[kind, blocks].median_ms for kind in KINDS)

    # fmt: off
    for what, part, unit, at_most, limit, measure in (
        ("a command's median, as a share of the thesis's", "thesis", "", True, 1,
         lambda: ratio("blockworld", "thesis", "median_ms")),
        ("its mean, faster than the thesis's", "thesis", " times", False, 4,
         lambda: ratio("thesis", "blockworld", "mean_ms")),
        ("its p99, faster than the thesis's", "thesis", " times", False, 20,
         lambda: ratio("thesis", "blockworld", "p99_ms")),
        ("`command` to goal, median, beside a bare relay", "ros", " times", True, 4,
         lambda: ratio("command to goal", "bare relay", "median_ms")),
        ("200 blocks beside 20", "api", " times", True, 10,
         lambda: typical_ms(API, SIZES[-1]) / typical_ms(API, USUAL_SIZE)),
        ("a batch's throughput, beside a line at a time", "batch", " times", False, 3,
         lambda: ratio("a line at a time", "batch", "mean_ms")),
        ("answers that differ between those two", "batch", "", True, 0,
         lambda: results.differing_answers),
        ("start to first answer, command line", "start", " s", True, 3,
         lambda: typical_ms(START, USUAL_SIZE) / 1000),
        ("start to first answer, node", "ros", " s", True, 3,
         lambda: results.node_start_seconds),
        ("the node's peak memory", "ros", " MB", True, 450,
         lambda: results.node_megabytes),
        ("its idle CPU, with a 30 Hz world of 20 blocks", "ros", "% of a core", True, 5,
         lambda: 100 * results.idle_shares[USUAL_SIZE]),
    ):
        measured = None if part in results.skipped else measure()
        yield Target(what, part, unit, at_most, limit, measured)
    # fmt: on
