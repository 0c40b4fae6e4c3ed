import os

import pytest

from blockworld_nlu import BlockworldError, Move, load_world
from blockworld_nlu.console.teaching import append_line
from blockworld_nlu.decision.requests import parse_request
from blockworld_nlu.training.teaching.demonstrations import read_demonstrations


def landing(console, block, x, y, **options):
    drag = {"block": block, "position": [x, y, 0], "yaw": 0}
    body = {"world": console.board()["scene"]["world"], "moves": [], "snap": True, **options}
    return console.ask("landing", drag=drag, **body)


@pytest.mark.parametrize(
    ("xy", "options", "position"),
    [
        ((0.56, 0.01), {}, [0.55, 0.005, 0.025]),
        ((0.56, 0.01), {"snap": False}, [0.56, 0.01, 0.025]),
        ((0.705, -0.19), {}, [0.7, -0.2, 0.125]),
        ((0.555, 0.22), {"named": ["b2"]}, [0.55, 0.225, 0.025]),
        ((0.26, -0.22), {}, [0.26, -0.22, 0.025]),
    ],
)
def test_a_drop_snaps_to_what_words_can_say(console, xy, options, position):
    found = landing(console, "b1", *xy, **options)
    assert found["possible"] and found["moves"][0]["position"] == position


def test_a_lesson_may_have_several_moves(console):
    assert landing(console, "b3", 0.3, 0.0)["message"] == "It is under Mercedes."
    moves = []
    for block, y in (("b4", 0.2), ("b3", 0.0), ("b3", -0.1)):
        moves = landing(console, block, 0.26, y, moves=moves, snap=False)["moves"]
    assert [(move["block"], move["position"][1]) for move in moves] == [("b4", 0.2), ("b3", -0.1)]


def test_an_example_has_the_table_before_its_command(console, world_path, examples):
    console.ask("command", command="move Shell one space north")
    console.ask("save")
    console.ask("command", command="put it on BMW")
    lesson = console.ask("lesson", entry=2)
    moves = [{"block": "b2", "position": [0.3, 0.0, 0.025], "yaw": 0.5}]
    body = {**lesson, "world": lesson["scene"]["world"], "moves": moves}
    assert console.ask("teach", **body) == {"file": str(examples), "examples": 1}
    request = parse_request(examples.read_bytes())
    assert (request.command, request.last_moved) == ("put it on BMW", "b2")
    assert request.world == load_world(world_path) and request.fields["moves"] == moves
    (taught,) = read_demonstrations(examples)
    assert taught.moves == (Move("b2", (0.3, 0.0, 0.025), 0.5),)

    for fault, cause in (
        ({"moves": []}, "Drag a block"),
        ({"moves": [{**moves[0], "block": "b3"}]}, "under Mercedes"),
        ({"moves": [{**moves[0], "yaw": "nan"}]}, "finite"),
        ({"command": "undo"}, "cannot be taught"),
    ):
        assert cause in console.refusal("teach", **body | fault)
    assert len(examples.read_bytes().splitlines()) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'{"a": 1}', b'{"a": 1}\n{}\n'),
        (b'\xef\xbb\xbf{"a": 1}\r\n\r\n', b'\xef\xbb\xbf{"a": 1}\r\n\r\n{}\n'),
    ],
)
def test_earlier_lines_stay(tmp_path, old, new):
    (path := tmp_path / "lines.jsonl").write_bytes(old)
    assert append_line(path, b"{}") == 2 and path.read_bytes() == new


@pytest.mark.parametrize("old", [b"block_size: 0.05\n", '{"a": 1}\n'.encode("utf-16"), b"{\n}\n"])
def test_another_kind_of_file_is_left_alone(tmp_path, old):
    (path := tmp_path / "lines.jsonl").write_bytes(old)
    with pytest.raises(BlockworldError, match="not JSON Lines"):
        append_line(path, b"{}")
    assert path.read_bytes() == old


def test_a_failed_write_leaves_no_half_line(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "lines.jsonl").write_bytes(b"{}\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        append_line(path, b'{"a": 1}')
    assert path.read_bytes() == b"{}\n"
