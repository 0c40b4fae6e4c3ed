"""The shipped model, through the Python API."""

import math
import random
from dataclasses import replace

import pytest
from worlds import PLACES, SIZE, STEP, Z, beside, block, named, world_of

from blockworld_nlu import BlockworldError, Interpreter, Reason, Status
from blockworld_nlu.training.disguise import disguise
from blockworld_nlu.training.evaluate import Score
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.physics import check_move

QUESTIONS = (
    Reason.UNCERTAIN_WORD,
    Reason.LOW_CONFIDENCE,
    Reason.AMBIGUOUS_PLACE,
    Reason.AMBIGUOUS_BLOCK,
)
LOGOS = ("BMW", "Shell", "Burger King")
WORLD = named(*LOGOS)
FLAT = named(*LOGOS, stacking=False)
DIGITS = named("1", "2", "3", "12")
COLOURS = world_of(
    *(
        block(str(index), *PLACES[index], name="", color=colour)
        for index, colour in enumerate(("red", "blue", "green", "green"))
    )
)
APART = replace(COLOURS, blocks=(COLOURS.blocks[0], *COLOURS.blocks[2:]))


@pytest.mark.parametrize(
    ("world", "command", "source", "position"),
    [
        (WORLD, "Put BMW to the left of Shell.", "BMW", beside(1, left=1)),
        (WORLD, "shell goes behind burger king", "Shell", beside(2, away=1)),
        (WORLD, "In front of BMW, place Shell.", "Shell", beside(0, away=-1)),
        (WORLD, "mvoe Burgerking rigth ofShell", "Burger King", beside(1, left=-1)),
        (WORLD, "put BMW three spaces east of Shell", "BMW", beside(1, left=-3)),
        (WORLD, "put BMW left of Shell with two empty spaces between them", "BMW", beside(1, 3)),
        (WORLD, "move Burger King eleven spaces toward me", "Burger King", beside(2, away=-11)),
        (WORLD, "move BMW 10 cm left", "BMW", (0.31, 0.32, Z)),
        (WORLD, "put BMW between Shell and Burger King", "BMW", (0.63, 0.045, Z)),
        (WORLD, "put BMW in the far left corner of the table", "BMW", (0.975, 0.475, Z)),
        (
            WORLD,
            "Put BMW in the same row as Shell and the same column as Burger King",
            "BMW",
            (0.52, 0.13, Z),
        ),
        (WORLD, "put BMW on top of Shell", "BMW", (*PLACES[1], Z + SIZE)),
        (WORLD, "put BMW 8 cm left of Shell", "BMW", (0.52, 0.04, Z)),
        (WORLD, "slide BMW 1 1/2 inches toward me", "BMW", (0.31 - 0.0381, 0.22, Z)),
        (WORLD, "move BMW half a space right", "BMW", beside(0, left=-0.5)),
        (WORLD, "Find Shell. Behind it goes BMW.", "BMW", beside(1, away=1)),
        (WORLD, "put BMW on Shell, no, on Burger King", "BMW", (*PLACES[2], Z + SIZE)),
        (FLAT, "slide BMW right, then up until it touches Shell", "BMW", beside(1, away=-1)),
        (APART, "put the red block between the two green blocks", "0", (0.485, -0.07, Z)),
        (FLAT, "put BMW on top of Shell", "BMW", beside(1, away=1)),
        (
            FLAT,
            "Move BMW so its top left corner touches Shell's bottom right corner",
            "BMW",
            beside(1, -1, -1),
        ),
        (named(*LOGOS, perspective="robot"), "put BMW in front of Shell", "BMW", beside(1, away=1)),
        (named(*LOGOS, speaker_yaw=math.pi / 2), "put BMW left of Shell", "BMW", beside(1, 0, -1)),
        (DIGITS, "move 3 two spaces left of block twelve", "3", beside(3, left=2)),
        (DIGITS, "move block 1 one space right of 2", "1", beside(1, left=-1)),
        (COLOURS, "put the red block on the blue one", "0", (*PLACES[1], Z + SIZE)),
        (named("A", "B", "Can"), "can you move B a space to the left", "B", beside(1, left=1)),
        (
            named("Ærø ferry", "pâté tin"),
            "put the pate tin west of aero ferry",
            "pâté tin",
            beside(0, 1),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_moves(interpreter, world, command, source, position):
    answer = interpreter.interpret(command, world)
    assert answer.status is Status.OK, answer
    (move,) = answer.moves
    assert (move.block, move.position) == (source, pytest.approx(position))
    assert answer.proposal == ()


def test_it_is_the_last_moved_block(interpreter):
    assert interpreter.interpret("put it behind BMW", WORLD, "Shell").moves[0].block == "Shell"
    assert interpreter.interpret("put it behind BMW", WORLD).status is not Status.OK


def test_a_block_goes_on_top_of_the_stack_and_keeps_its_yaw(interpreter):
    world = world_of(block("A", 0.2, 0, yaw=0.3), block("B", 0.5, 0), block("C", 0.501, 0, 1))
    answer = interpreter.interpret("put A on B", world)
    assert answer.message == "Put A on C."
    assert answer.moves[0].position == pytest.approx((0.501, 0, Z + 2 * SIZE))
    assert answer.moves[0].yaw == 0.3


@pytest.mark.parametrize(
    ("world", "command", "reason"),
    [
        (WORLD, " \n", Reason.EMPTY_COMMAND),
        (WORLD, "put BMW left of Shell" + " " * 2000, Reason.TOO_LONG),
        (world_of(), "put BMW left of Shell", Reason.BAD_WORLD),
        (WORLD, "drive to the kitchen", Reason.NOT_A_MOVE),
        (WORLD, "I put BMW on Shell yesterday", Reason.NOT_A_MOVE),
        (WORLD, "is BMW left of Shell?", Reason.NOT_A_MOVE),
        (WORLD, "don't put BMW left of Shell", Reason.NEGATED),
        (WORLD, "move BMW", Reason.INCOMPLETE),
        (WORLD, "put Pepsi left of Shell", Reason.UNKNOWN_BLOCK),
        (DIGITS, "put block 9 left of block 2", Reason.UNKNOWN_BLOCK),
        (COLOURS, "put the pink block on the red one", Reason.UNKNOWN_BLOCK),
        (COLOURS, "put the green block on the red one", Reason.AMBIGUOUS_BLOCK),
        (WORLD, "put BMW above Shell", Reason.AMBIGUOUS_PLACE),
        (WORLD, "put all the blocks on Shell", Reason.NOT_SUPPORTED),
        (WORLD, "put BMW left of BMW", Reason.INCOMPLETE),
        (WORLD, "put BMW 0 spaces left of Shell", Reason.OCCUPIED),
        (WORLD, "put BMW on BMW", Reason.INCOMPLETE),
        (WORLD, "put the leftmost block on BMW", Reason.INCOMPLETE),
        (WORLD, "put the block on Shell left of BMW", Reason.UNKNOWN_BLOCK),
        (WORLD, "put BMW on Shell, then put Pepsi on BMW", Reason.UNKNOWN_BLOCK),
        (WORLD, "put BMW on Shell, then put Shell on Burger King", Reason.COVERED),
        (WORLD, "move BMW 999999999 m left", Reason.OFF_TABLE),
        (WORLD, "put BMW nine spaces left of Burger King", Reason.OFF_TABLE),
        (WORLD, "put BMX left of Shell", Reason.UNCERTAIN_WORD),
        (WORLD, "put BMW two furlongs left of Shell", Reason.UNCERTAIN_WORD),
        (WORLD, "rotate BMW by 30 degrees", Reason.LOW_CONFIDENCE),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else "",
)
def test_holds(interpreter, world, command, reason):
    answer = interpreter.interpret(command, world)
    asked = command == "move BMW" or reason in QUESTIONS
    assert (answer.status, answer.reason) == (Status.UNSURE if asked else Status.REFUSED, reason)
    assert answer.moves == ()


def test_a_taken_place_is_refused_and_not_dodged(interpreter):
    world = world_of(block("A", 0.2, 0), block("B", 0.5, 0), block("C", 0.5, STEP))
    answer = interpreter.interpret("put A left of B", world)
    assert (answer.status, answer.reason) == (Status.REFUSED, Reason.OCCUPIED)
    assert "taken by C" in answer.message
    assert answer.proposal[0].position == pytest.approx((0.5, STEP, Z))


def test_a_taken_place_on_the_table_is_a_question(interpreter):
    answer = interpreter.interpret(
        "put A in the centre", world_of(block("A", 0.2, 0), block("B", 0.5, 0))
    )
    assert (answer.status, answer.reason) == (Status.UNSURE, Reason.OCCUPIED)
    assert answer.message == "That place is taken by B. Put A on B?"


@pytest.mark.parametrize("ending", [". Do not move BMW.", " without moving the BMW block"])
def test_a_block_that_must_stay_never_moves(interpreter, ending):
    answer = interpreter.interpret(f"BMW should be left of Shell{ending}", WORLD)
    assert "BMW" not in [move.block for move in answer.moves]


def test_the_middle_of_an_edge_is_never_the_centre(interpreter):
    world = world_of(block("A", 0.8, 0.3), block("B", 0.8, -0.3))
    answer = interpreter.interpret("put A in the middle of the edge closest to me", world)
    assert [move.position for move in answer.moves] in ([], [pytest.approx((0.025, 0, Z))])


def test_next_to_takes_a_free_side(interpreter):
    around = [
        block(name, 0.5 + x * STEP, y * STEP)
        for name, x, y in (("C", 0, 1), ("D", 0, -1), ("E", 1, 0))
    ]
    answer = interpreter.interpret(
        "put A next to B", world_of(block("A", 0.8, 0), block("B", 0.5, 0), *around)
    )
    assert [move.position for move in answer.moves] == [pytest.approx((0.5 - STEP, 0, Z))]


def test_a_block_bridges_two(interpreter):
    world = world_of(block("A", 0.2, 0), block("B", 0.5, 0), block("C", 0.5, STEP))
    answer = interpreter.interpret("put A on top of B and C", world)
    assert [move.position for move in answer.moves] == [pytest.approx((0.5, STEP / 2, Z + SIZE))]


@pytest.mark.parametrize(
    ("command", "position", "degrees"),
    [
        ("rotate A 30 degrees clockwise", (0.2, 0, Z), -20),
        ("turn A anticlockwise by a quarter turn", (0.2, 0, Z), 100),
        ("put A on B and turn it 15° counterclockwise", (0.5, 0, Z + SIZE), 25),
    ],
)
def test_turns(interpreter, command, position, degrees):
    world = world_of(block("A", 0.2, 0, yaw=math.radians(10)), block("B", 0.5, 0))
    (move,) = interpreter.interpret(command, world).moves
    assert (*move.position, math.degrees(move.yaw)) == pytest.approx((*position, degrees), abs=1e-3)


def test_an_unknown_name_is_guessed_only_as_a_question(interpreter):
    answer = interpreter.interpret("put the Coke block left of Shell", named("Coca Cola", "Shell"))
    assert (answer.status, answer.proposal[0].block) == (Status.UNSURE, "Coca Cola")


def test_control_characters_in_names_stay_text(interpreter):
    answer = interpreter.interpret("put BMW on Shell", named("BMW\n\x1b", "Shell"))
    assert "BMW" in answer.message
    assert answer.message.isprintable()


def test_the_threshold_is_a_setting(interpreter):
    wary = Interpreter(interpreter.model, min_confidence=1)
    assert wary.interpret("put BMW left of Shell", WORLD).status is Status.UNSURE
    with pytest.raises(BlockworldError, match="min_confidence"):
        Interpreter(interpreter.model, min_confidence=math.nan)


def test_the_order_of_the_list_changes_nothing(interpreter):
    for command in ("put red next to blue", "put green behind red"):
        answers = {
            replace(interpreter.interpret(command, replace(COLOURS, blocks=blocks)), elapsed_ms=0)
            for blocks in (COLOURS.blocks, COLOURS.blocks[::-1])
        }
        assert len(answers) == 1


def test_another_lab_s_table_gives_the_same_move(interpreter):
    example = Example(
        "put BMW two spaces below Shell",
        replace(FLAT, gap=None),
        source=0,
        target=(0.52 - 2 * 1.0936 * SIZE, -0.04, Z),
    )
    rng = random.Random(0)
    for _ in range(20):
        other = disguise(rng, example)
        assert "BMW" not in other.command
        score = Score.of(other, interpreter.interpret(other.command, other.world))
        assert score.right_source
        assert score.distance < 0.1


def test_any_text_gets_an_answer_and_every_move_is_possible(interpreter):
    rng = random.Random(0)
    pieces = (
        "put left of on A B 2 12 0 1/0 .5 cm red 's it ½ ² \x00 \ud800 \u0301 東 😀 - \" ?".split()
    )
    moved = 0
    for _ in range(400):
        names = rng.sample(["A", "B", "2", "12", "", "'", "😀", "left", "A B"], rng.randint(0, 9))
        world = world_of(
            *(
                block(f"b{i}", rng.random(), rng.random() - 0.5, rng.choice((0, 0, 1)), name=name)
                for i, name in enumerate(names)
            ),
            stacking=rng.random() < 0.5,
            speaker_yaw=rng.uniform(-4, 4),
        )
        noise = rng.choice(("", " ")).join(rng.choices(pieces, k=rng.choice((1, 5, 300))))
        answer = interpreter.interpret(
            rng.choice((noise, "put A left of B", "2 on 12", "swap A and B")), world
        )
        assert 0 <= answer.confidence <= 1
        assert bool(answer.moves) == (answer.status is Status.OK)
        for move in answer.moves:
            assert check_move(world, move) is None
            world = world.after(move)
        moved += len(answer.moves)
    assert moved > 10
