"""The systems of the thesis's tables, each under the name that `--only` takes."""

from dataclasses import dataclass, replace
from typing import Any

from blockworld_nlu.reproduce.thesis import rules
from blockworld_nlu.reproduce.thesis.problem import System
from blockworld_nlu.reproduce.thesis.settings import LOCATION, SOURCE, Design, Preprocessing

_CHOSEN = Preprocessing()
# Rules have no use for an unknown token, and without one only dev and test need correcting.
_CORRECTED = Preprocessing(unknown_below=0)
_AS_TYPED = Preprocessing(spelling="none", unknown_below=0)


@dataclass(frozen=True)
class RuleRow:
    """A system that needs no training."""

    system: System
    preprocessing: Preprocessing = _CORRECTED
    splits: tuple[str, ...] = ("dev", "test")


@dataclass(frozen=True)
class NetworkRow:
    """A source network, and a location network that may be told its choice."""

    source: Design
    location: Design
    preprocessing: Preprocessing = _CHOSEN
    splits: tuple[str, ...] = ("dev", "test")


@dataclass(frozen=True)
class ShippedRow:
    """The product, for comparison."""

    splits: tuple[str, ...] = ("dev", "test")


Row = RuleRow | NetworkRow | ShippedRow


def _both(**changes: Any) -> NetworkRow:
    return NetworkRow(replace(SOURCE, **changes), replace(LOCATION, **changes))


def _benchmark_on_dev(**changes: Any) -> RuleRow:
    settings = replace(Preprocessing(unknown_below=2), **changes)
    return RuleRow(rules.improved_benchmark, settings, ("dev",))


_RECURRENT = replace(LOCATION, recurrent_output=True)
BEST = NetworkRow(SOURCE, replace(_RECURRENT, layers=2, source_flags=True))

# Tables 7.1 and 7.2, and the distinct predictions of 5.5.1.
SYSTEMS: dict[str, Row] = {
    "random-baseline": RuleRow(rules.random_baseline, _AS_TYPED),
    "centre-baseline": RuleRow(rules.centre_baseline, _AS_TYPED),
    "basic-benchmark": RuleRow(rules.basic_benchmark),
    "improved-benchmark": RuleRow(rules.improved_benchmark),
    "multiple-world": _both(world="each word"),
    "single-world": _both(world="once"),
    "feed-forward-output": _both(),
    "recurrent-output": _both(recurrent_output=True),
    "distinct-xy": NetworkRow(SOURCE, replace(_RECURRENT, distinct_axes=True)),
    "two-layers-source-flags": BEST,
    "shipped-model": ShippedRow(),
}
# The benchmark's columns of table 6.2.
PREPROCESSINGS: dict[str, Row] = {
    "only-tokenised": _benchmark_on_dev(spelling="none"),
    "hunspell": _benchmark_on_dev(),
    "stems": _benchmark_on_dev(stems=True),
    "first-choice": _benchmark_on_dev(spelling="first-choice"),
    "synonyms": _benchmark_on_dev(synonyms=True),
    "ignore-tokens": _benchmark_on_dev(ignore_tokens=True),
    "levenshtein": _benchmark_on_dev(spelling="levenshtein"),
    "levenshtein-any-word": _benchmark_on_dev(spelling="levenshtein", rare_below=10**9),
    **{f"unknown-{n}": _benchmark_on_dev(unknown_below=n) for n in (4, 6, 8, 10, 12, 20)},
    "combination-1": _benchmark_on_dev(ignore_tokens=True, stems=True, unknown_below=4),
    "combination-2": _benchmark_on_dev(
        ignore_tokens=True, stems=True, synonyms=True, unknown_below=4
    ),
}
ROWS = SYSTEMS | PREPROCESSINGS
