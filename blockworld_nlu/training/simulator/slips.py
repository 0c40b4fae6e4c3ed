"""How people type in haste, and how speech recognisers write."""

import random
import re
import string

from blockworld_nlu.training.simulator.grammar import Grammar
from blockworld_nlu.training.simulator.markup import TAG

# A word that stands free of all marks.
_WORD = re.compile(rf"{TAG.pattern}|(?<![^ ])([a-z]+)(?![^ ])")
_PUNCTUATION = re.compile(r" ?[,.?](?= |$|\))")


def with_slips(rng: random.Random, marked: str) -> str:
    luck = rng.random()
    if luck < 0.06:
        return _change_word(rng, marked, typo=True)
    if luck < 0.25:
        marked = _PUNCTUATION.sub("", marked)
        for _ in range(rng.choice((0, 0, 1, 1, 2))):
            marked = _change_word(rng, marked, typo=False)
    return marked


def _change_word(rng: random.Random, marked: str, typo: bool) -> str:
    words = [found for found in _WORD.finditer(marked) if found[1]]
    if not words:
        return marked
    index = rng.randrange(len(words))
    found = words[index]
    word = found[1]
    if typo:
        changed = _mistyped(rng, word)
    elif rng.random() < 0.3 and word in ("the", "to", "of", "on", "put", "move", "in"):
        phrase = marked[found.start() : words[min(index + rng.randrange(2), len(words) - 1)].end()]
        changed = f"{phrase if phrase.replace(' ', '').isalpha() else word} {word}"
    elif word in ("the", "of") and rng.random() < 0.4:
        changed = ""
    else:
        changed = f"{Grammar(rng).say('filler', {})} {word}"
        changed = Grammar(rng).say("sounds_like_right", {}) if word == "right" else changed
    return marked[: found.start()] + changed + marked[found.end() :]


def _mistyped(rng: random.Random, word: str) -> str:
    if len(word) < 4:
        return word
    at = rng.randrange(1, len(word) - 1)
    return rng.choice(
        (
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + word[at] + word[at:],
            word[:at] + rng.choice(string.ascii_lowercase) + word[at:],
        )
    )
