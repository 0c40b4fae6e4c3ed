"""Taking times, and summing them up."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.errors import BlockworldError

# Seconds that any one answer or start may take before the benchmark gives up.
PATIENCE = 60.0


class BenchmarkError(BlockworldError):
    """An interface that did not answer."""


class UnavailableError(BlockworldError):
    """A part that cannot be timed here. Its rows are skipped, with this text as the reason."""


@dataclass(frozen=True)
class Timing:
    count: int
    median_ms: float
    mean_ms: float
    p99_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Timing":
        if not seconds:
            raise BenchmarkError("no command of a case got the answer that is timed")
        ms = [1000 * each for each in seconds]
        p99 = float(np.percentile(ms, 99))
        return cls(len(ms), statistics.median(ms), statistics.fmean(ms), p99)


def seconds_for(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started
