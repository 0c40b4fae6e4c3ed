import pytest
from worlds import block, named, world_of

from blockworld_nlu.grounding.mentions import ABSENT, Grounder

GROUNDER = Grounder(dict.fromkeys("put the left of up to it block cube large 's".split(), 100))


def links(command, world, last_moved=None):
    tokens = GROUNDER.ground(command, world, last_moved)
    return [(t.text, *(world.blocks[i].id for i in t.blocks)) for t in tokens if t.blocks]


def doubts(command, world):
    return [token.text for token in GROUNDER.ground(command, world) if token.doubt]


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
        ("tray 1", "put tray 4 left", "tray"),
        ("small mug", "put the large mug left", "mug"),
    ],
)
def test_a_near_miss_is_doubted(name, command, doubted):
    assert doubts(command, named(name)) == [doubted]


def test_colours_narrow_names_and_shapes():
    world = world_of(
        block("a", 0.1, 0, name="lidar", color="Grey"),
        block("b", 0.2, 0, name="lidar", color="red"),
        block("c", 0.3, 0, name="", color="red", shape="prism"),
    )
    assert links("the gray lidar left of the red prism", world) == [
        ("gray lidar", "a"),
        ("red prism", "c"),
    ]
    assert links("the red block", world) == [("red", "b", "c")]
    assert links("the red cube", world) == [("red", "b")]
    for absent in ("pink", "gray prism", "blue lidar"):
        assert [token.word for token in GROUNDER.ground(absent, world)] == [ABSENT]


def test_it_is_the_last_moved_block_only_before_any_name():
    world = named("BMW", "Shell")
    assert links("put it left of BMW", world, "Shell") == [("it", "Shell"), ("BMW", "BMW")]
    assert links("BMW , put it left", world, "Shell") == [("BMW", "BMW")]
