"""A run's results as Markdown tables, or as JSON."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import onnxruntime

from blockworld_nlu.benchmark.results import Results, Target, targets
from blockworld_nlu.benchmark.workload import KINDS, SIZES


def as_json(results: Results) -> dict[str, Any]:
    return {
        "machine": _machine(),
        **vars(results),
        "interfaces": {
            name: [{"kind": kind, "blocks": n, **asdict(t)} for (kind, n), t in timings.items()]
            for name, timings in results.interfaces.items()
        },
        "rivals": {name: asdict(timing) for name, timing in results.rivals.items()},
        "targets": [{**asdict(target), "met": target.met} for target in targets(results)],
    }


def as_markdown(results: Results) -> str:
    verdicts = [_verdict(target, results) for target in targets(results)]
    rivals = [
        (name, t.count, *map(_rounded, (t.median_ms, t.mean_ms, t.p99_ms)))
        for name, t in results.rivals.items()
    ]
    medians = [
        (name, blocks, *(_rounded(timings[kind, blocks].median_ms) for kind in KINDS))
        for name, timings in results.interfaces.items()
        for blocks in SIZES
    ]
    idle = [(blocks, f"{share:.1%}") for blocks, share in results.idle_shares.items()]
    parts = (
        f"{_machine()}. The comparisons use {results.commands}.",
        _table(("what", "target", "measured", "met"), verdicts),
        _table(("compared", "commands", "median, ms", "mean, ms", "p99, ms"), rivals),
        _table(("median, ms", "blocks", *KINDS), medians),
        _table(("blocks at 30 Hz", "the node's idle CPU"), idle),
        "\n".join(f"- Skipped `{part}`: {reason}." for part, reason in results.skipped.items()),
    )
    return "\n\n".join(filter(None, parts))


def _verdict(target: Target, results: Results) -> tuple[str, ...]:
    limit = f"{'at most' if target.at_most else 'at least'} {target.limit}{target.unit}"
    if target.measured is None:
        return target.what, limit, f"skipped: {results.skipped[target.part]}", ""
    measured = _rounded(target.measured) + target.unit
    return target.what, limit, measured, "yes" if target.met else "**no**"


def _rounded(number: float) -> str:
    return f"{number:.0f}" if number >= 100 else f"{number:#.3g}" if number % 1 else f"{number:g}"


def _table(heading: Sequence[str], rows: Sequence[Iterable[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]]) if rows else ""


def _machine() -> str:
    processor = platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    software = f"Python {platform.python_version()}, ONNX Runtime {onnxruntime.__version__}"
    return f"{processor}, {os.cpu_count()} cores, {software}"
