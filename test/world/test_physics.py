import math

import pytest
from worlds import SIZE, Z, block, world_of

from blockworld_nlu import Area, Move, Reason
from blockworld_nlu.world.physics import check_move, top_of_stack

BLOCKS = (
    block("A", 0.2, 0.2),
    block("B", 0.5, 0.0),
    block("C", 0.502, 0.001, level=1),
    block("P", 0.7, 0.0, shape="prism"),
    block("T", 0.5, 0.3, yaw=math.pi / 4),
)
WORLD = world_of(*BLOCKS, keep_out=(Area((0.8, 0.9), (0.3, 0.4)),))


@pytest.mark.parametrize(
    ("source", "position", "reason"),
    [
        ("A", (0.5, 0.05, Z), None),
        ("A", (0.5, -0.048, Z), None),  # an overlap the size of camera noise
        ("A", (0.21, 0.2, Z), None),  # over its own old place
        ("A", (0.502, 0.001, Z + 2 * SIZE), None),
        ("A", (0.975, 0.475, Z), None),
        ("C", (0.2, 0.2, Z + SIZE), None),
        ("A", (0.5, -0.04, Z), Reason.OCCUPIED),
        ("A", (0.5, 0.0, Z + SIZE), Reason.OCCUPIED),
        ("A", (0.5, 0.352, Z), Reason.OCCUPIED),  # the corner of a turned block
        ("B", (0.3, 0.0, Z), Reason.COVERED),
        ("A", (0.99, 0.0, Z), Reason.OFF_TABLE),
        ("A", (0.5, -0.49, Z), Reason.OFF_TABLE),
        ("A", (0.78, 0.35, Z), Reason.KEEP_OUT),
        ("A", (0.7, 0.0, Z + SIZE), Reason.UNSUPPORTED),
        ("A", (0.3, 0.0, Z + SIZE), Reason.UNSUPPORTED),
        ("A", (0.3, 0.0, Z - SIZE), Reason.UNSUPPORTED),
        ("C", (0.2, 0.235, Z + SIZE), Reason.UNSUPPORTED),
        ("X", (0.3, 0.0, Z), Reason.UNKNOWN_BLOCK),
    ],
)
def test_moves(source, position, reason):
    objection = check_move(WORLD, Move(source, position, 0.0))
    assert (objection and objection.reason) == reason


def test_the_height_limit():
    move = Move("A", (0.502, 0.001, Z + 2 * SIZE), 0.0)
    assert check_move(world_of(*BLOCKS, max_stack=3), move) is None
    assert check_move(world_of(*BLOCKS, max_stack=2), move).reason is Reason.TOO_HIGH


def test_nothing_stacks_on_a_flat_board():
    move = Move("C", (0.2, 0.2, Z + SIZE), 0.0)
    assert check_move(world_of(*BLOCKS, stacking=False), move).reason is Reason.OCCUPIED


def test_the_top_of_a_stack_is_never_the_lifted_block():
    a, b, c = BLOCKS[:3]
    assert top_of_stack(WORLD, b, lifted=a) is c
    assert top_of_stack(WORLD, b, lifted=c) is b


def test_the_top_of_a_leaning_stack():
    stack = [block(str(level), 0.5, 0.02 * level, level) for level in range(5)]
    assert top_of_stack(world_of(BLOCKS[0], *stack), stack[0], lifted=BLOCKS[0]) is stack[-1]


@pytest.mark.parametrize(
    ("supports", "held"),
    [
        ([(0, 0.0275), (0, -0.0275)], True),  # a bridge over the gap
        ([(0, 0.02)], True),
        ([(0, 0.025)], False),  # its centre is on the very edge
        ([(0.03, 0.0275), (0.03, -0.0275)], False),
        ([(0.03, 0.03), (-0.03, -0.03)], True),
    ],
)
def test_a_block_is_held_over_the_hull_of_its_contacts(supports, held):
    under = [block(str(i), 0.5 + x, y) for i, (x, y) in enumerate(supports)]
    objection = check_move(world_of(BLOCKS[0], *under), Move("A", (0.5, 0, Z + SIZE), 0))
    assert (objection and objection.reason) == (None if held else Reason.UNSUPPORTED)
