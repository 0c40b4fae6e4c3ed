"""What each epoch teaches: the corpora, varied anew, and fresh simulated examples."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from blockworld_nlu.grounding.matcher import ORDINARY_WORD_COUNT, PLACEHOLDERS, Matcher
from blockworld_nlu.grounding.names import COLOURS
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.text.quantities import NUMBER_WORDS
from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.text.tokens import tokenise
from blockworld_nlu.training.augment import complete, vary
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.lessons import Lesson, prepare
from blockworld_nlu.training.recipe import Recipe
from blockworld_nlu.training.simulator.commands import Simulator
from blockworld_nlu.training.simulator.grammar import grammar_words

# Not typos, although Hunspell lacks them.
_INFORMAL = frozenset(
    "'s . , / til inline lefthand righthand parallelipiped southmost northmost westmost eastmost "
    "bottommost centermost".split()
)


def build_vocabulary(corpus: Sequence[Example]) -> Vocabulary:
    """The simulator's words, and the corpora's other than names, typos and words seen once."""
    texts = [tokenise(example.command) for example in corpus]
    seen = Counter(token.word for tokens in texts for token in tokens)
    capitals = Counter(
        token.word
        for tokens in texts
        for before, token in pairwise(tokens)
        if token.text.istitle() and before.word != "."
    )
    names = {block.name for example in corpus for block in example.world.blocks}
    spelled = [[token.word for token in tokenise(name)] for name in names]
    initials = {"".join(word[0] for word in words) for words in spelled if len(words) > 1}
    nicknames = {word for word, count in capitals.items() if count > seen[word] / 2 and word[1:]}
    name_words = initials.union(nicknames, *spelled)
    counts = Counter(
        {
            word: count
            for word, count in seen.items()
            if count > 1 and word not in name_words and (is_english(word) or word in _INFORMAL)
        }
    )
    for word in sorted({*grammar_words(), *PLACEHOLDERS, *COLOURS, *NUMBER_WORDS, "1"}):
        counts[word] += ORDINARY_WORD_COUNT
    return Vocabulary(counts)


def name_words(counts: Mapping[str, int]) -> list[str]:
    """The ordinary words that simulated blocks may be named after."""
    # The commonest words hold a sentence together, and nobody names a block "the".
    rarer = Counter(counts).most_common()[70:]
    return sorted(word for word, count in rarer if word.isalpha() and count >= ORDINARY_WORD_COUNT)


class Curriculum:
    def __init__(self, corpora: Mapping[str, Sequence[Example]], recipe: Recipe) -> None:
        self._recipe = recipe
        self._corpus = [example for examples in corpora.values() for example in examples]
        self.vocabulary = build_vocabulary(self._corpus)
        self._name_words = name_words(self.vocabulary.counts)
        self._matcher = Matcher(self.vocabulary.counts)
        self._matched = []
        for name, examples in corpora.items():
            for example in examples:
                tokens = self._matcher.match(example.command, example.world)
                self._matched += [(complete(example, tokens), tokens)] * recipe.passes[name]

    def share(self, epoch: int, worker: int) -> list[Lesson]:
        """One worker's part of an epoch. All parts are of the same size."""
        recipe = self._recipe
        matched = random.Random(f"{recipe.seed}/{epoch}").sample(self._matched, len(self._matched))
        rng = random.Random(f"{recipe.seed}/{epoch}/{worker}")
        count = len(matched) // recipe.workers
        lessons = [
            lesson
            for pair in matched[worker * count : (worker + 1) * count]
            if (lesson := prepare(*vary(rng, *pair), self.vocabulary))
        ]
        simulator = Simulator(rng, self._name_words, self._corpus)
        for make, share in ((simulator.move, recipe.moves), (simulator.hold, recipe.holds)):
            lessons += islice(self._simulate(make), round(share * count))
        return lessons

    @property
    def share_size(self) -> int:
        count = len(self._matched) // self._recipe.workers
        return count + round(self._recipe.moves * count) + round(self._recipe.holds * count)

    def _simulate(self, make: Callable[[], Example]) -> Iterator[Lesson]:
        while True:
            example = make()
            tokens = self._matcher.match(example.command, example.world)
            if lesson := prepare(example, tokens, self.vocabulary):
                yield lesson
