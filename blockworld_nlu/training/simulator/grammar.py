"""Expands the templates in `phrases/`.

A rule is a list of templates, of which one is drawn.

{a|b|}      one of the choices, which may nest or be empty
$name       another rule, or a slot that the simulator fills; $odd is a made-up word
rule/flat   adds to `rule` on a flat board; likewise /stacking, /speaker and /robot

The other signs in a template are the marks of `markup.py`.
"""

import random
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import yaml

from blockworld_nlu.training.simulator.markup import TAG

_CHOICE = re.compile(r"\{([^{}]*)\}")
_REFERENCE = re.compile(r"\$(\w+)")

# A slot's text is final. A callable is asked anew at each use.
Slots = Mapping[str, str | Callable[[], str]]


@cache
def _rules() -> dict[str, list[str]]:
    rules: dict[str, list[str]] = {}
    for path in sorted(Path(__file__).with_name("phrases").glob("*.yaml")):
        rules |= yaml.load(path.read_bytes(), yaml.BaseLoader)
    return rules


@cache
def _templates(rule: str, variants: tuple[str, ...]) -> list[str]:
    names = (rule, *(f"{rule}/{variant}" for variant in variants))
    if not (templates := [template for name in names for template in _rules().get(name, ())]):
        raise KeyError(f"no rule or slot is named {rule!r}")
    return templates


def grammar_words() -> set[str]:
    text = " ".join(template for templates in _rules().values() for template in templates)
    text = _REFERENCE.sub(" ", TAG.sub(" ", text))
    return set(re.findall(r"[a-z]+(?:'[a-rt-z]+)?|[#?,.]", text))


class Grammar:
    """`variants` are the suffixes, such as "flat", whose rules add to the plain ones."""

    def __init__(self, rng: random.Random, variants: tuple[str, ...] = ()) -> None:
        self._rng = rng
        self._variants = variants

    def say(self, rule: str, slots: Slots) -> str:
        text, choices = self._rng.choice(_templates(rule, self._variants)), 1
        while choices:
            text, choices = _CHOICE.subn(lambda found: self._rng.choice(found[1].split("|")), text)

        def fill(found: re.Match[str]) -> str:
            slot = slots.get(found[1])
            if slot is None:
                return self.say(found[1], slots)
            return slot if isinstance(slot, str) else slot()

        return " ".join(_REFERENCE.sub(fill, text).split())
