import pytest
from worlds import block, named, world_of

from blockworld_nlu.grounding.matcher import COLOUR, Matcher

MATCHER = Matcher(dict.fromkeys("put the left of up to it block cube large 's".split(), 100))


def links(command, world):
    tokens = MATCHER.match(command, world)
    return [(t.text, *(world.blocks[i].id for i in t.blocks)) for t in tokens if t.blocks]


def doubts(command, world):
    return [token.text for token in MATCHER.match(command, world) if token.doubt]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Coca Cola", "coca-cola"),
        ("Coca Cola", "CocaCola"),
        ("McDonalds", "McDonald's"),
        ("McDonald's", "mc donalds"),
        ("Stella Artois", "Stella"),
        ("Stella Artois", "the artois"),
        ("São Paulo", "sao paulo"),
        ("Heineken", "Heinekens"),
        ("Heineken", "Heinken"),
        ("22", "twenty-two"),
        ("Bay Two", "bay 2"),
        ("block 3", "3"),
        ("3M", "3m"),
        ("BMW\0\0", "b m w"),
        ("C++", "c++"),
        ("東京", "東京"),
        ("🍎", "🍎"),
    ],
)
def test_ways_to_say_a_name(name, said):
    world = named(name, "C")
    assert [link[1:] for link in links(f"put {said} left", world)] == [(name,)]
    assert doubts(f"put {said} left", world) == []


@pytest.mark.parametrize("name", ["Lefy", "Pu", "Blok", "Leftof"])
def test_a_name_is_never_corrected_away(name):
    assert links(f"put {name} left of the block", named(name)) == [(name, name)]


def test_ordinary_words_do_not_add_up_to_a_name():
    assert links("put it up to the 1 2", named("UPS", "Tothe", "12")) == []


def test_the_longest_name_wins():
    world = named("sample", "sample 2", "2")
    assert links("sample 2 left of sample", world) == [("sample 2",) * 2, ("sample",) * 2]


@pytest.mark.parametrize(
    ("name", "command", "doubted"),
    [
        ("BMW", "put BMX left", "BMX"),
        ("Burger King", "put Burger Kind left", "Burger Kind"),
        ("Burger King", "put Burger Queen left", "Queen"),
        ("Burger King", "put BK left", "BK"),
        ("tray 1", "put tray 4 left", "tray"),
        ("small mug", "put the large mug left", "mug"),
    ],
)
def test_a_near_miss_is_doubted(name, command, doubted):
    assert doubts(command, named(name)) == [doubted]


def test_colours():
    world = world_of(
        block("a", 0.1, 0, name="", color="Grey"),
        block("b", 0.2, 0, name="", color="cyan"),
        block("c", 0.3, 0, name="", color="cyan"),
    )
    assert links("gray left of cyan", world) == [("gray", "a"), ("cyan", "b", "c")]
    assert [(token.word, token.blocks) for token in MATCHER.match("pink", world)] == [(COLOUR, ())]
    assert links("the sky blue block", world) == [("sky blue", "b", "c")]
    assert doubts("the sky blue block", world) == ["sky blue"]


def test_an_ordinal_is_a_name_only_where_it_is_no_rank():
    assert links("put the 12th block left", named("12")) == [("12 th", "12")]
    assert links("the 2nd block from the left", named("2")) == []
    assert links("the 2nd row", named("2")) == []
