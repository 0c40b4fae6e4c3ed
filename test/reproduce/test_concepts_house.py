from itertools import islice, pairwise

import pytest

from blockworld_nlu.reproduce.concepts import house
from blockworld_nlu.reproduce.concepts.encoding import CONCEPTS
from blockworld_nlu.reproduce.concepts.resolving import meanings_of, readings, resolves_in_steps
from blockworld_nlu.reproduce.concepts.simulation import BLANK, simulate
from blockworld_nlu.reproduce.concepts.story import split_story
from blockworld_nlu.reproduce.concepts.verbs import VERBS
from blockworld_nlu.reproduce.concepts.world import World

START = World.at_start()


@pytest.fixture(scope="module")
def sentences():
    return list(islice(simulate("house"), 4000))


def test_the_house_has_the_slides_concepts_and_all_are_used(sentences):
    kinds = (VERBS, house.ACTORS, house.OBJECTS, house.ROOMS, house.FURNITURE)
    assert [len(kind) for kind in kinds] == [15, 10, 15, 6, 12]
    assert sorted({concept for s in sentences for concept in s.concepts}) == sorted(CONCEPTS)


def test_about_55_per_cent_are_ambiguous_and_the_world_resolves_all(sentences):
    assert sum(s.is_ambiguous for s in sentences) / len(sentences) == pytest.approx(0.55, abs=0.04)
    assert all(readings(s.meanings, s.world) == [s.event] for s in sentences)


def test_a_concept_is_on_a_word_that_can_mean_it(sentences):
    meant = {(phrase.split()[-1], c) for phrase, names in house.PHRASES.items() for c in names}
    for sentence in sentences:
        for pair in zip(sentence.words, sentence.concepts, strict=True):
            assert pair in meant or pair[1] in (BLANK, *VERBS)


def test_each_event_leads_to_the_next_world_and_things_stay_with_their_holders(sentences):
    for sentence, following in pairwise(sentences):
        world = following.world
        assert world == sentence.world.after(sentence.event)
        assert all(world.location[a] == world.location[b] for a, b in world.containedby.items())


def test_a_seed_repeats_and_another_differs(sentences):
    assert list(islice(simulate("house"), 50)) == sentences[:50]
    assert list(islice(simulate("other"), 50)) != sentences[:50]


def test_the_tokeniser_gives_the_simulators_words(sentences):
    text = " ".join(f"{' '.join(s.words).capitalize()}." for s in sentences[:300])
    assert split_story(text) == [s.words for s in sentences[:300]]


@pytest.mark.parametrize(
    ("verb", "phrases", "count"),
    [
        ("cook", {"agent": "she", "thing": "the rice"}, 1),  # Gina is alone in the kitchen
        ("cook", {"agent": "he", "thing": "the rice"}, 0),
        ("sit", {"agent": "he", "furniture": "the sofa"}, 2),  # John and Mark are in the lounge
        ("get", {"agent": "gina", "thing": "the milk", "furniture": "the fridge"}, 1),
        ("drink", {"agent": "gina", "thing": "the milk"}, 2),
        ("drop", {"agent": "gina", "thing": "it"}, 0),  # she holds nothing
    ],
)
def test_the_world_narrows_the_readings(verb, phrases, count):
    meanings = meanings_of(verb, phrases)
    assert len(readings(meanings, START)) == count
    assert resolves_in_steps(meanings, START) == (count == 1)
