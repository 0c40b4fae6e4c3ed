import random
from dataclasses import replace

import pytest
from worlds import SIZE, STEP, Z, block, world_of

from blockworld_nlu import Area, Asks, Conversation, Move, Reason, Status
from blockworld_nlu.world.physics import check_moves

WORLD = world_of(
    block("A", 0.2, 0.0),
    block("B", 0.5, 0.0, color="blue"),
    block("left", 0.7, 0.3, name="", color="red"),
    block("right", 0.4, -0.3, name="", color="red"),
    block("green", 0.9, 0.35, name="", color="green"),
)
ON_B = pytest.approx((0.5, 0.0, Z + SIZE))


class Table:
    """A conversation whose every `ok` is carried out."""

    def __init__(self, interpreter, world=WORLD, **settings):
        self.conversation, self.world = Conversation(interpreter, **settings), world

    def say(self, text):
        answer = self.conversation.answer(text, self.world)
        self.conversation.note_moves(answer.moves, self.world)
        assert check_moves(self.world, answer.moves) is None
        for move in answer.moves:
            self.world = self.world.after(move)
        return answer

    def position(self, block_id):
        return self.world.find(block_id).position


@pytest.fixture
def table(interpreter):
    return Table(interpreter)


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        ("the left one", "left"),
        ("The one on the right, please.", "right"),
        ("leftmost", "left"),
        ("closest to me", "right"),
        ("the one nearest the green block", "left"),
    ],
)
def test_which_one(table, reply, meant):
    question = table.say("put the red block on B")
    assert (question.status, question.asks) == (Status.UNSURE, Asks.WHICH)
    assert sorted(question.to_dict()["choices"]) == ["left", "right"]
    assert table.say(reply).status is Status.OK
    assert table.position(meant) == ON_B


@pytest.mark.parametrize(
    "reply", ["yes", "no", "not the left one", "the green one", "the red one", "A", "hello", "?"]
)
def test_a_reply_that_picks_none_moves_nothing(table, reply):
    table.say("put the red block on B")
    assert table.say(reply).status is not Status.OK


def test_a_new_command_replaces_a_question(table):
    table.say("put the red block on B")
    assert [move.block for move in table.say("put A on B").moves] == ["A"]
    assert table.say("the left one").status is not Status.OK


@pytest.mark.parametrize(
    ("start", "reply", "position"),
    [
        ("pick up the green block", "on the blue block", ON_B),
        ("Pick up the green block.", "put it on B", ON_B),
        ("move green", "two spaces left of A", pytest.approx((0.2, 2 * STEP, Z))),
        ("move the green block 10 cm", "to the right", pytest.approx((0.9, 0.25, Z))),
    ],
)
def test_where(table, start, reply, position):
    assert table.say(start).asks is Asks.WHERE
    assert table.say(reply).status is Status.OK
    assert table.position("green") == position


def test_a_place_may_be_queued_before_it_is_asked_for(table):
    table.say("pick up the green block")
    assert table.conversation.answer("on B", WORLD, received=-1).moves[0].position == ON_B


def test_which_and_then_where(table):
    asked = [table.say(text).asks for text in ("pick up the red block", "the left one", "on B")]
    assert asked == [Asks.WHICH, Asks.WHERE, Asks.NOTHING]
    assert table.position("left") == ON_B


def test_a_question_lapses_when_a_block_concerned_moves(table):
    for nudged, status in (("green", Status.OK), ("B", Status.REFUSED)):
        table.world = WORLD
        assert table.say("zorp A on B").asks is Asks.YES_OR_NO
        table.world = WORLD.after(Move(nudged, (0.6, 0.15, Z), 0))
        assert table.say("yes").status is status


def test_a_yes_is_checked_against_the_table_as_it_is(table):
    table.say("zorp A left of B")
    table.world = WORLD.after(Move("green", (0.5, STEP, Z), 0))
    assert table.say("yes").reason is Reason.OCCUPIED


def test_a_yes_from_before_the_question_or_after_its_time(table):
    for moment in (-1, float("inf")):
        table.say("zorp A on B")
        assert table.conversation.answer("yes", WORLD, moment).reason is Reason.NO_QUESTION


CROWDED = WORLD.after(Move("green", (0.5, STEP, Z), 0))
COVERED = WORLD.after(Move("green", (0.2, 0, Z + SIZE), 0))
TALL = replace(WORLD.after(Move("green", (0.5, 0, Z + SIZE), 0)), max_stack=2)
FENCED = replace(WORLD, keep_out=(Area((0.45, 0.55), (0.03, 0.08)),))


@pytest.mark.parametrize(
    ("world", "command", "reason", "steps_off"),
    [
        (CROWDED, "put A left of B", Reason.OCCUPIED, 1),
        (FENCED, "put A left of B", Reason.KEEP_OUT, 1),
        (TALL, "put A on B", Reason.TOO_HIGH, 1),
        (WORLD, "put A twelve spaces left of B", Reason.OFF_TABLE, 4),
        (COVERED, "put A left of B", Reason.COVERED, 0),
    ],
)
def test_an_alternative_is_offered_and_never_taken_unasked(
    interpreter, world, command, reason, steps_off
):
    table = Table(interpreter, world)
    refusal = table.say(command)
    assert (refusal.status, refusal.reason, refusal.moves) == (Status.REFUSED, reason, ())
    assert refusal.message.endswith("instead?")
    assert table.say("yes").moves == refusal.alternative
    x, y, _ = refusal.proposal[0].position
    new_x, new_y, _ = table.position("A")
    assert abs(new_x - x) + abs(new_y - y) == pytest.approx(steps_off * STEP, abs=1e-5)


def test_undo_goes_back_a_command_at_a_time(table):
    table.say("swap A and B")
    swapped = table.world
    table.say("turn A 30 degrees clockwise, then put green on it")
    assert len(table.say("put it back").moves) == 2
    assert table.world == swapped
    table.say("undo")
    assert table.world == WORLD
    assert table.say("undo").reason is Reason.NOTHING_TO_UNDO


@pytest.mark.parametrize(
    ("meddling", "reason"),
    [
        (Move("green", (0.2, 0, Z), 0), Reason.OCCUPIED),
        (Move("green", (0.5, 0, Z + 2 * SIZE), 0), Reason.COVERED),
        (Move("A", (0.3, 0.3, Z), 0), Reason.WORLD_CHANGED),
    ],
)
def test_undo_has_the_same_checks(table, meddling, reason):
    table.say("put A on B")
    table.world = table.world.after(meddling)
    assert table.say("undo").reason is reason


def test_when_it_always_asks(interpreter):
    table = Table(interpreter, always_ask=True)
    for text, position in (("put A on B", ON_B), ("undo", (0.2, 0, Z))):
        assert table.say(text).reason is Reason.NEEDS_CONFIRMATION
        assert table.say("yes").status is Status.OK
        assert table.position("A") == position
    assert table.say("undo").reason is Reason.NOTHING_TO_UNDO


def test_any_conversation_makes_only_possible_moves(table):
    texts = (
        "yes; no; undo; the left one; on B; pick up A; put red on A; swap A and B; "
        "put it on green; put A left of B; move B 9 spaces left; "
        "put green in the centre; stack A, B and green; \x00"
    ).split("; ")
    rng = random.Random(0)
    assert sum(len(table.say(rng.choice(texts)).moves) for _ in range(400)) > 40
