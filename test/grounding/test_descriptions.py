"""Concept labeling, with the shipped model."""

import pytest
from worlds import block, world_of

from blockworld_nlu import Reason, Role


def coloured(name, x, y, level=0, **fields):
    """Its id starts with its colour."""
    return block(name, x, y, level, name="", color=name.split()[0], **fields)


WORLD = world_of(
    block("Dock", 0.55, 0.0),
    coloured("red left", 0.45, 0.4),
    coloured("red right", 0.6, -0.35),
    coloured("yellow", 0.65, -0.2),
    coloured("white near", 0.1, 0.1),
    coloured("green base", 0.8, 0.2),
    coloured("blue middle", 0.8, 0.2, 1),
    coloured("red top", 0.8, 0.2, 2),
    coloured("black base", 0.3, -0.1),
    coloured("blue prism", 0.3, -0.1, 1, shape="prism"),
)


@pytest.mark.parametrize(
    ("description", "meant"),
    [
        ("the leftmost block", "red left"),
        ("the rightmost red block", "red right"),
        ("the second block from the right", "yellow"),
        ("the block closest to me", "white near"),
        ("the red block nearest the yellow one", "red right"),
        ("the red block farthest from the yellow one", "red left"),
        ("the pyramid", "blue prism"),
        ("the blue prism", "blue prism"),
        ("whatever is on the black block", "blue prism"),
        ("the red one on top of the blue cube", "red top"),
        ("the top block of the tall stack", "red top"),
        ("the top of the stack with the green block in it", "red top"),
        ("the last block you moved", "yellow"),
    ],
)
def test_a_description_picks_its_block(interpreter, description, meant):
    answer = interpreter.interpret(f"take {description} and put it left of Dock", WORLD, "yellow")
    assert [move.block for move in answer.moves] == [meant], answer


def test_a_stack_is_a_place(interpreter):
    (move,) = interpreter.interpret("put the white block on the tallest tower", WORLD).moves
    assert move.position == pytest.approx((0.8, 0.2, 0.175))


def test_the_other_one(interpreter):
    world = world_of(coloured("red 1", 0.2, 0), coloured("red 2", 0.5, 0), block("A", 0.7, 0))
    for last, other in (("red 1", "red 2"), ("red 2", "red 1")):
        answer = interpreter.interpret("put the other red block on it", world, last)
        assert [move.block for move in answer.moves] == [other]


@pytest.mark.parametrize(
    ("description", "reason"),
    [
        ("the red block", Reason.AMBIGUOUS_BLOCK),
        ("the red prism", Reason.UNKNOWN_BLOCK),
        ("the white block on top of the yellow one", Reason.UNKNOWN_BLOCK),
        ("the block under the blue prism", Reason.COVERED),
    ],
)
def test_a_description_that_settles_nothing(interpreter, description, reason):
    answer = interpreter.interpret(f"take {description} and put it left of Dock", WORLD)
    assert (answer.moves, answer.reason) == ((), reason)


def test_blocks_that_tie_are_not_guessed_between(interpreter):
    world = world_of(block("A", 0.2, 0.3), block("B", 0.6, 0.301), block("C", 0.4, 0))
    assert (
        interpreter.interpret("put the leftmost block on C", world).reason is Reason.AMBIGUOUS_BLOCK
    )


def test_links(interpreter):
    command = "Put the red block nearest the yellow one behind Döck."
    links = interpreter.interpret(command, WORLD).links
    assert [(link.text, link.block, link.role) for link in links] == [
        ("the red block nearest the yellow one", "red right", Role.SOURCE),
        ("the yellow one", "yellow", Role.LANDMARK),
        ("Döck", "Dock", Role.REFERENCE),
    ]
    assert all(command[slice(*link.span)] == link.text for link in links)
