"""Which taught words are just others for known ones, and so can be taught in all their uses."""

import math

import torch

from blockworld_nlu.networks.model import Model
from blockworld_nlu.training.lessons import Lesson
from blockworld_nlu.training.losses import losses
from blockworld_nlu.training.teaching.material import Material
from blockworld_nlu.training.teaching.syllabus import Syllabus
from blockworld_nlu.training.teaching.vocabulary import word_ids
from blockworld_nlu.training.teaching.wording import PLAIN_VERBS

# Compass words, since they suit the most sentences, and mean the same in every perspective.
_KNOWN = (
    "west east north south northwest northeast southwest southeast "
    "onto between beside center clockwise counterclockwise rotate swap"
).split()
_MOST_WORDS, _LESSONS = 8, 10
# Losses a lesson: what is left with a true synonym, and the least that it takes away.
_FITS, _MATTERS = 1.5, 0.4


@torch.no_grad()
def find_synonyms(model: Model, syllabus: Syllabus, material: Material) -> dict[str, str]:
    """Sets the new words' vectors. Returns the known word of each that is just another for it."""
    vectors, trials = model.source.words.weight, {}
    for word in sorted(syllabus.new_words, key=lambda w: -syllabus.new_words[w])[:_MOST_WORDS]:
        meanings = [meaning for meaning in syllabus.taught if word in meaning.wording.words]
        made = (material.alone(meanings[n % len(meanings)]) for n in range(_LESSONS))
        trials[word] = [lesson for lesson in map(material.prepare, made) if lesson]
    known = [word for word in _KNOWN if word in model.vocabulary.counts]
    rows = dict(zip([*trials, *known], word_ids(model.vocabulary, [*trials, *known]), strict=True))

    def best_for(word: str) -> tuple[float, float, str]:
        """The loss that is saved, the loss that is left, and the known word."""
        own, before, after = vectors[rows[word]].clone(), _loss(model, trials[word]), {}
        for other in known:
            vectors[rows[word]] = vectors[rows[other]]
            after[other] = _loss(model, trials[word])
        vectors[rows[word]] = own
        least, other = min(((loss, other) for other, loss in after.items()), default=(before, ""))
        return before - least, least, other

    synonyms = {}
    # In "berth A to port of B" either word could stand for "west": the likelier gets it.
    for word in sorted(trials, key=best_for, reverse=True):
        saved, left, other = best_for(word)
        if saved > _MATTERS and left < max(_FITS, saved):
            vectors[rows[word]] = vectors[rows[other]]
            if left < _FITS:
                synonyms[word] = other
    return synonyms


@torch.no_grad()
def find_plain_verbs(model: Model, syllabus: Syllabus, material: Material) -> dict[str, str]:
    """The known verbs that begin taught wordings and otherwise mean "put", as "dock" does."""
    wordings = (meaning.wording for meaning in syllabus.taught)
    keys = {key for w in wordings if (key := w.key_word(model.vocabulary.counts)) == w.pieces[0]}

    def loss_with(verb: str) -> float:
        made = map(material.prepare, material.reworded("put", verb)[: 2 * _LESSONS])
        return _loss(model, [lesson for lesson in made if lesson])

    verbs = sorted(keys - {*syllabus.new_words, *PLAIN_VERBS})[:_MOST_WORDS]
    return {verb: "put" for verb in verbs if loss_with(verb) < loss_with("put") + _MATTERS}


def _loss(model: Model, lessons: list[Lesson]) -> float:
    return float(sum(losses(model, lessons).values())) / len(lessons) if lessons else math.inf
