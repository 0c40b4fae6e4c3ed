"""The words that examples add to a model's vocabulary."""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence

from torch import nn

from blockworld_nlu.grounding.matcher import ORDINARY_WORD_COUNT, Matcher
from blockworld_nlu.networks.inputs import Vocabulary
from blockworld_nlu.networks.model import Model
from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.text.tokens import Token, tokenise
from blockworld_nlu.training.teaching.demonstrations import Demonstration

# Below this, a block that is named after a taught word is still taken as that block.
_MOST_COUNTED = ORDINARY_WORD_COUNT - 1


def find_new_words(counts: Mapping[str, int], shown: Sequence[Demonstration]) -> dict[str, int]:
    """Those that are neither known, nor names, nor typos, with the count that each is given.

    The speller would read some as known words. Such a word is meant if it is English, or if it is
    spelt so in two commands.
    """
    matcher, uses, meant = Matcher(counts), Counter[str](), set()
    for each in {each.command: each for each in shown}.values():
        matched = matcher.match(each.command, each.world)
        for typed in tokenise(each.command):
            read = [token for token in matched if typed.span[0] in range(*token.span)]
            if typed.word in counts or not read or any(t.number is not None for t in read):
                continue
            # An English word is only doubted as a name when it is one letter away from it.
            near_name = is_english(typed.word) and read[0].doubt.startswith("I read")
            if read[0].word == typed.word or near_name:
                meant.add(typed.word)
            elif any(token.blocks or token.word not in counts for token in read):
                continue
            if read[0].word == typed.word or near_name or not read[0].word.startswith("<"):
                uses[typed.word] += 1
    return {word: min(n, _MOST_COUNTED) for word, n in uses.items() if word in meant or n > 1}


def with_words(model: Model, new_words: Mapping[str, int]) -> Model:
    """A copy that runs in torch, and reads each new word as it read unknown ones."""
    grown = copy.deepcopy(model)
    grown.graphs = {}
    grown.vocabulary = Vocabulary({**model.vocabulary.counts, **new_words})
    words = sorted(grown.vocabulary.counts)
    reserved = range(len(grown.vocabulary) - len(words))
    rows = [*reserved, *word_ids(model.vocabulary, words)]
    grown.source.words = nn.Embedding.from_pretrained(model.source.words.weight[rows].detach())
    return grown


def word_ids(vocabulary: Vocabulary, words: Sequence[str]) -> list[int]:
    return vocabulary.ids([Token(word, word, (0, 0)) for word in words])
