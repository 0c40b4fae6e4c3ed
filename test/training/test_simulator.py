import random

import pytest
from corpora import write_corpora

from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.grounding.meanings import Extreme, Property, Relation
from blockworld_nlu.networks.terms import Intent
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.curriculum import build_vocabulary
from blockworld_nlu.training.lessons import prepare
from blockworld_nlu.training.simulator.commands import Simulator
from blockworld_nlu.training.simulator.markup import read_markup


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(write_corpora(tmp_path), "labelled", "train")


def test_marks():
    notes = read_markup(
        "(<[#4][@0]~^D~> no) put <[#1][@0]the second[nth:1] leftmost[most:left] ^cube[is:cube] "
        "on <[to:on]~^B~>> down and turn <[#1][@0][same]^it>"
    )
    assert notes.text == "D no put the second leftmost cube on B down and turn it"
    slip, cube, landmark, pronoun = notes.mentions
    assert (slip.steps, notes.asides[slip.head]) == (set(), True)
    assert (cube.extreme, cube.ordinal, cube.properties) == (Extreme.LEFT, 1, {Property.CUBE})
    assert (cube.relations, pronoun.relations) == ({2: Relation.ON}, {1: Relation.SAME})
    assert notes.text[landmark.head] == "B" and notes.names[landmark.head]


def test_it_words_every_meaning_and_nearly_every_example_is_usable(corpus):
    vocabulary = build_vocabulary(corpus)
    matcher = Matcher(vocabulary.counts)
    simulator = Simulator(random.Random(0), ["lock", "sign", "star", "map"], corpus)
    examples = [simulator.move() for _ in range(2500)] + [simulator.hold() for _ in range(500)]
    assert not [e.command for e in examples if set(e.command) & set("{}$<>[]^~()|")]
    assert {e.intents[0] for e in examples} == set(Intent)
    mentions = [mention for e in examples if e.annotation for mention in e.annotation.mentions]
    assert {m.extreme for m in mentions} == set(Extreme)
    assert {kind for m in mentions for kind in m.properties} == set(Property)
    assert {kind for m in mentions for kind in m.relations.values()} == {*Relation} - {0}
    lessons = [prepare(e, matcher.match(e.command, e.world), vocabulary) for e in examples]
    assert lessons.count(None) < 0.02 * len(lessons)
