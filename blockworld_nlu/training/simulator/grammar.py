"""Expands the templates of `phrases.yaml`, whose head describes their form."""

import random
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import yaml

_CHOICE = re.compile(r"\{([^{}]*)\}")
_REFERENCE = re.compile(r"\$(\w+)")

# A slot's text is final. A callable is asked anew at each use.
Slots = Mapping[str, str | Callable[[], str]]


@cache
def _rules() -> dict[str, list[str]]:
    rules: dict[str, list[str]] = yaml.load(
        Path(__file__).with_name("phrases.yaml").read_bytes(), yaml.BaseLoader
    )
    return rules


def grammar_words() -> set[str]:
    text = " ".join(template for templates in _rules().values() for template in templates)
    return set(re.findall(r"[a-z]+(?:'[a-rt-z]+)?|[#?,.]", _REFERENCE.sub(" ", text).lower()))


class Grammar:
    """`variants` are the suffixes, such as "flat", whose rules add to the plain ones."""

    def __init__(self, rng: random.Random, variants: tuple[str, ...] = ()) -> None:
        self._rng = rng
        self._suffixes = ("", *(f"/{variant}" for variant in variants))

    def say(self, rule: str, slots: Slots) -> str:
        templates = [t for suffix in self._suffixes for t in _rules().get(rule + suffix, ())]
        text, choices = self._rng.choice(templates), 1
        while choices:
            text, choices = _CHOICE.subn(lambda found: self._rng.choice(found[1].split("|")), text)

        def fill(found: re.Match[str]) -> str:
            slot = slots.get(found[1])
            if slot is None:
                return self.say(found[1], slots)
            return slot if isinstance(slot, str) else slot()

        return " ".join(_REFERENCE.sub(fill, text).split())
