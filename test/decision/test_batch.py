import io
import json
import os
from dataclasses import replace

import pytest
from worlds import named

from blockworld_nlu import Order, Reason, Status
from blockworld_nlu.decision.batch import answer_lines, waiting_lines
from blockworld_nlu.decision.requests import parse_request
from blockworld_nlu.paths import shipped
from blockworld_nlu.records import MAX_FILE_BYTES
from blockworld_nlu.world.files import as_plain

WORLD = named("BMW", "Shell", "Esso")


def line(command):
    return json.dumps({"world": as_plain(WORLD), "command": command}).encode()


def test_a_batch_gets_the_answers_of_one_at_a_time(interpreter):
    lines = (shipped("benchmarks") / "operator_commands.jsonl").read_bytes().splitlines()
    for request, answer in zip(
        map(parse_request, lines), answer_lines(interpreter, lines), strict=True
    ):
        alone = interpreter.interpret(request.command, request.world, request.last_moved)
        assert answer.confidence == pytest.approx(alone.confidence, abs=1e-4)
        assert replace(answer, confidence=alone.confidence, elapsed_ms=alone.elapsed_ms) == alone


def test_bad_lines_and_faulty_commands_keep_their_places(interpreter):
    lines = [b"{", line("put BMW left of Shell"), line(" "), line("put Esso left of Shell")]
    answers = answer_lines(interpreter, lines)
    assert [a.reason for a in answers[::2]] == [Reason.BAD_REQUEST, Reason.EMPTY_COMMAND]
    assert [a.moves[0].block for a in answers[1::2]] == ["BMW", "Esso"]
    assert interpreter.interpret_all([]) == []


def test_a_step_that_leaves_no_valid_world_ends_its_plan_alone(interpreter):
    far = Order(
        "move BMW 999999999 m left, then put Esso on BMW", replace(WORLD, block_size=0.3, gap=20.0)
    )
    refused, done = interpreter.interpret_all([far, Order("put Esso on BMW", WORLD)])
    assert (refused.status, refused.reason) == (Status.REFUSED, Reason.OFF_TABLE)
    assert [move.block for move in refused.proposal] == ["BMW"]
    assert done.status is Status.OK


def test_lines_that_have_arrived_are_not_held_for_an_unfinished_one():
    reading, writing = os.pipe()
    with open(reading, "rb") as file:
        groups = waiting_lines(file)
        with open(writing, "wb", buffering=0) as pipe:
            pipe.write(b"one\n\ntwo\nthr")
            assert next(groups) == [b"one\n", b"two\n"]
            pipe.write(b"ee\nfour")
            assert next(groups) == [b"three\n"]
        assert list(groups) == [[b"four"]]


def test_a_long_file_comes_in_groups_and_a_long_line_is_cut(tmp_path):
    (tmp_path / "many").write_bytes(b"line\n" * 3000)
    with (tmp_path / "many").open("rb") as file:
        assert list(map(len, waiting_lines(file))) == [1024, 1024, 952]
    groups = waiting_lines(io.BytesIO(b"x" * 3 * MAX_FILE_BYTES + b"\nnext\n"))
    assert [len(text) for group in groups for text in group] == [MAX_FILE_BYTES + 1, 5]


def test_orders_that_are_read_in_parts_keep_their_order(interpreter, monkeypatch):
    monkeypatch.setattr("blockworld_nlu.decision.orders._MOST_CHARACTERS_AT_ONCE", 30)
    names = ["BMW", "Esso", "Esso", "BMW", "Esso"]
    answers = interpreter.interpret_all([Order(f"put {n} left of Shell", WORLD) for n in names])
    assert [answer.moves[0].block for answer in answers] == names
