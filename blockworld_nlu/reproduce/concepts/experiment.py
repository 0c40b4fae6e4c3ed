"""The simulated splits, and every figure that is measured on them."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor

from blockworld_nlu.reproduce.concepts.encoding import Batch, encode
from blockworld_nlu.reproduce.concepts.fitting import Tagger, fit
from blockworld_nlu.reproduce.concepts.resolving import readings
from blockworld_nlu.reproduce.concepts.rows import ROWS
from blockworld_nlu.reproduce.concepts.simulation import Sentence, simulate
from blockworld_nlu.reproduce.concepts.story import Reader

TRAINING_SENTENCES = 50_000
STORY_LENGTH = 20

_SENTENCES_AT_ONCE = 256


@dataclass(frozen=True)
class Experiment:
    """Each split is a simulation with its own seed. Shares are from 0 to 1.

    `split` is the one that is scored. `epochs`, if given, replaces each row's own.
    """

    output: Path
    split: str = "test"
    seed: int = 1
    sentences: int = TRAINING_SENTENCES
    epochs: int | None = None

    def data(self) -> dict[str, float]:
        scored = self._scored
        return {
            "training_sentences": self.sentences,
            "sentences": len(scored),
            "ambiguous": fmean(s.is_ambiguous for s in scored),
            "one_reading": fmean(readings(s.meanings, s.world) == [s.event] for s in scored),
        }

    def errors(self, name: str) -> dict[str, float]:
        """A sentence is wrong if any tag is. `bag_error` ignores which word a tag is on."""
        tags = ROWS[name].tags
        training, scored = encode(self._training, tags), encode(self._scored, tags)
        tagger = self._fit(name, training)
        tagged = _tagged(tagger, scored)
        wrong = tagged.tags != scored.tags
        is_plain = torch.tensor([not s.is_ambiguous for s in self._scored])
        return {
            "training_error": _share(_tagged(tagger, training).tags != training.tags),
            "error": _share(wrong),
            "unambiguous_error": _share(wrong[is_plain]),
            "bag_error": _share(tagged.bags() != scored.bags()),
        }

    def stories(self) -> dict[str, float]:
        """The reader gets each story's first world, and from then on has only its own."""
        scored, starts = self._scored, range(0, len(self._scored), STORY_LENGTH)
        stories = [scored[start : start + STORY_LENGTH] for start in starts]
        texts = [[sentence.words for sentence in story] for story in stories]
        by_turn = self.reader().follow(texts, [story[0].world for story in stories])
        read = list(zip(stories, zip(*by_turn, strict=True), strict=True))
        return {
            "stories": len(stories),
            "right_events": fmean(
                step.event == sentence.event
                for story, steps in read
                for sentence, step in zip(story, steps, strict=True)
            ),
            "right_last_world": fmean(
                steps[-1].world == story[-1].world.after(story[-1].event) for story, steps in read
            ),
        }

    def reader(self) -> Reader:
        concepts, roles = (
            self._fit(name, encode(self._training, ROWS[name].tags))
            for name in ("order-free-world", "roles")
        )
        return Reader(concepts, roles)

    def _fit(self, name: str, corpus: Batch) -> Tagger:
        row = replace(ROWS[name], epochs=self.epochs or ROWS[name].epochs)
        return fit(row, corpus, self.seed, self.output / name)

    @cached_property
    def _training(self) -> list[Sentence]:
        return list(islice(simulate(f"{self.seed}/train"), self.sentences))

    @cached_property
    def _scored(self) -> list[Sentence]:
        # Two for every five in training, as in the slides, and in whole stories.
        stories = max(1, self.sentences * 2 // 5 // STORY_LENGTH)
        return list(islice(simulate(f"{self.seed}/{self.split}"), stories * STORY_LENGTH))


def _tagged(tagger: Tagger, corpus: Batch) -> Batch:
    tags = torch.cat([tagger.tag(batch) for batch in corpus.split(_SENTENCES_AT_ONCE)])
    return replace(corpus, tags=tags)


def _share(differences: Tensor) -> float:
    """Of the sentences that have any."""
    return differences.any(1).double().mean().item()
