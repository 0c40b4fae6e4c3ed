"""The words that examples add to a model's vocabulary."""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence

from torch import nn

from blockworld_nlu.grounding.matcher import ORDINARY_WORD_COUNT, PLACEHOLDERS, Matcher
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.networks.model import Model
from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.text.tokens import Token, tokenise
from blockworld_nlu.training.teaching.demonstrations import Demonstration

# Below this, a block that is named after a taught word is still taken as that block.
_MOST_COUNTED = ORDINARY_WORD_COUNT - 1


def find_new_words(counts: Mapping[str, int], shown: Sequence[Demonstration]) -> dict[str, int]:
    """Those that are neither known, nor names, nor typos, with the count that each is given.

    A word that the speller is sure to correct is a typo, unless two commands spell it so.
    """
    matcher, uses, meant = Matcher(counts), Counter[str](), set()
    for each in {each.command: each for each in shown}.values():
        names = " ".join(name for b in each.world.blocks for name in (b.name, *b.aliases))
        not_new = {token.word for token in tokenise(names)} | counts.keys()
        read = {token.span: token for token in matcher.match(each.command, each.world)}
        for typed in tokenise(each.command):
            token = read.get(typed.span)  # none for a part of a name or of a quantity
            if token is None or typed.word in not_new:
                continue
            # "Port" is taken, in doubt, for a block named Post.
            if token.word not in PLACEHOLDERS or (token.doubt and is_english(typed.word)):
                uses[typed.word] += 1
                if token.doubt:
                    meant.add(typed.word)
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
