"""Commands of several moves, with the shipped model."""

import re

import pytest
from worlds import PLACES, SIZE, Z, beside, block, named, world_of

from blockworld_nlu import Reason, Status
from blockworld_nlu.world.physics import check_move

WORLD = named("A", "B", "C", "D")
TOWER = [("B", (*PLACES[0], Z + SIZE)), ("C", (*PLACES[0], Z + 2 * SIZE))]


def moves(answer):
    assert answer.status is Status.OK, answer
    return [(move.block, pytest.approx(move.position)) for move in answer.moves]


@pytest.mark.parametrize(
    "command",
    [
        "put B on A, then put C on B",
        "B on A and C on B",
        "Put B on A. Then put C on it.",
        "put C on B, but first put B on A",
        "put C on B after putting B on A",
        "before you put C on B, put B on A",
        "1. put B on A\n2. put C on B",
        "stack A, B and C from bottom to top",
        "build a tower with A at the bottom, then B, and C on top",
        "stack C on B on A",
        "put B on A, then put D, no, C on B",
    ],
)
def test_ways_to_order_steps(interpreter, command):
    assert moves(interpreter.interpret(command, WORLD)) == TOWER


def test_a_description_sees_the_step_before(interpreter):
    answer = interpreter.interpret("put A right of D, then put the leftmost block on B", WORLD)
    assert moves(answer) == [("A", beside(3, left=-1)), ("C", (*PLACES[1], Z + SIZE))]


def test_steps_of_one_block_are_one_move(interpreter):
    answer = interpreter.interpret("put A in the centre, then move it 10 cm left", WORLD)
    assert moves(answer) == [("A", (0.5, 0.1, Z))]


def test_a_tower_that_is_half_built(interpreter):
    world = world_of(block("A", *PLACES[0]), block("B", *PLACES[0], 1), block("C", *PLACES[2]))
    assert moves(interpreter.interpret("stack A, B and C from bottom to top", world)) == TOWER[1:]


@pytest.mark.parametrize(
    ("world", "count"), [(WORLD, 3), (world_of(block("A", 0.5, 0), block("B", 0.5, 0, 1)), 4)]
)
def test_swap(interpreter, world, count):
    answer, after = interpreter.interpret("swap A and B", world), world
    assert len(answer.moves) == count
    assert not re.search(r"put (\w) [^,]* of \1", answer.message, re.IGNORECASE)
    for move in answer.moves:
        assert check_move(after, move) is None
        after = after.after(move)
    for one, other in ("AB", "BA"):
        assert after.find(one).position == pytest.approx(world.find(other).position)


def test_too_many_steps_are_refused_unread(interpreter):
    answer = interpreter.interpret("put A on B, then put A on C, then " * 20, WORLD)
    assert (answer.reason, answer.proposal) == (Reason.NOT_SUPPORTED, ())


def test_one_impossible_step_holds_them_all(interpreter):
    answer = interpreter.interpret("put A left of B, then put C left of B", WORLD)
    assert (answer.reason, answer.moves, len(answer.proposal)) == (Reason.OCCUPIED, (), 2)
