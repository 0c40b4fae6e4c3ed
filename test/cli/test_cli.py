import json
import subprocess
import sys

import pytest
import yaml
from corpora import write_corpora

from blockworld_nlu.cli.main import main
from blockworld_nlu.defaults import CORPORA
from blockworld_nlu.paths import shipped

WORLD = shipped("config") / "demo_world.yaml"
COMMAND = "put BMW left of Shell"
MOVES = [{"block": "b1", "position": [0.55, 0.005, 0.025], "yaw": 0.0}]


@pytest.fixture
def blockworld(capsys):
    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def test_one_command(blockworld):
    code, out, _ = blockworld("interpret", "--world", WORLD, COMMAND)
    assert (code, out.splitlines()[0]) == (0, "ok: Put BMW 1 space left of Shell.")
    answer = json.loads(blockworld("interpret", "--world", WORLD, COMMAND, "--json")[1])
    assert list(answer) == "status reason message confidence moves links elapsed_ms".split()
    link = {"text": "Shell", "span": [16, 21], "block": "b2", "role": "reference", "step": 0}
    assert answer["links"][1] == link
    assert answer["moves"] == MOVES


def test_an_empty_command(blockworld):
    code, out, _ = blockworld("interpret", "--world", WORLD, "")
    assert (code, out) == (1, "refused (empty_command): The command is empty.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["interpret", "--world", "none.yaml", COMMAND], "none.yaml: No such file"),
        (["interpret", "--world", WORLD], "needs a command"),
        (["interpret", "--world", WORLD, COMMAND, "--model", "none"], "cannot read the model"),
        (["interpret", "--batch", "none.jsonl"], "none.jsonl"),
        (["evaluate", "--data", "none"], "blockworld data download"),
    ],
)
def test_bad_input(blockworld, arguments, cause):
    code, out, err = blockworld(*arguments)
    assert (code, out) == (2, "")
    assert cause in err


def test_a_batch_gets_one_line_for_each_that_is_not_blank_and_loads_no_ros_or_training_code():
    world = yaml.safe_load(WORLD.read_text())
    lines = [
        b"\xef\xbb\xbf" + json.dumps({"world": world, "command": COMMAND, "id": 1}).encode(),
        b"",
        b" \t",
        b"{",
        b"\xff",
        b"[" * 2_500_000,
        json.dumps({"world": world}).encode(),
        json.dumps({"world": {}, "command": COMMAND}).encode(),
        json.dumps(
            {"world": world, "command": "put it left of Shell", "last_moved": "b1"}
        ).encode(),
    ]
    program = (
        "import sys; from blockworld_nlu.cli.main import main; main(['interpret', '--batch', '-']);"
        "sys.exit(any(m in sys.modules for m in ('rclpy', 'blockworld_nlu.training')))"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], input=b"\r\n".join(lines), capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["reason"] for answer in answers] == ["", *["bad_request"] * 4, "bad_world", ""]
    assert answers[0]["moves"] == answers[-1]["moves"] == MOVES


def test_evaluate(blockworld, tmp_path):
    data = write_corpora(tmp_path)
    overall = blockworld("evaluate", "--data", data)[1].splitlines()[2]
    assert overall.split()[:6] == ["Overall", "40", "100.00%", "0.000", "0.000", "100.0%"]
    report = json.loads(blockworld("evaluate", "--data", data, "--disguise", "--json")[1])
    assert list(report) == list(CORPORA)
    assert report["labelled"]["categories"]["Source, reference, direction"]["block_and_cell"] == 1
    for name in ("labelled", "3d", "treebank"):
        assert 0 < report[name]["overall"]["mean_distance"] < 0.1


def test_evaluate_cases(blockworld, tmp_path):
    world = yaml.safe_load(WORLD.read_text())
    turned = [{**MOVES[0], "yaw": 0.5}]
    cases = [
        (COMMAND, {"moves": MOVES}),
        (COMMAND, {"any_of": [turned, MOVES]}),
        (COMMAND, {"moves": turned}),
        ("hello", {"moves": MOVES}),
        ("hello", {"hold": True}),
        (COMMAND, {"hold": True}),
    ]
    path = tmp_path / "cases.jsonl"
    lines = [json.dumps({"world": world, "command": text, "expect": e}) for text, e in cases]
    path.write_text("\r\n".join([*lines, ""]), encoding="utf-8-sig")
    report = json.loads(blockworld("evaluate", "--cases", path, "--json", "--worst", 3)[1])
    assert report["kinds"]["All moves"] == {"right": 2, "held": 1, "wrong move": 1}
    assert report["kinds"]["All holds"] == {"right": 1, "held": 0, "wrong move": 1}
    assert [miss["verdict"] for miss in report["worst"]] == ["wrong move", "wrong move", "held"]

    path.write_text(lines[0] + "\n" + lines[0].replace("expect", "expected"))
    code, _, err = blockworld("evaluate", "--cases", path)
    assert code == 2 and 'line 2: "expect" must be' in err


def test_train_makes_a_model_that_interpret_can_use(blockworld, tmp_path):
    model = tmp_path / "model"
    assert (
        blockworld("train", "--data", write_corpora(tmp_path), "--output", model, "--epochs", 1)[0]
        == 0
    )
    out = blockworld("interpret", "--world", WORLD, COMMAND, "--model", model, "--json")[1]
    answer = json.loads(out)
    assert answer["status"] in ("ok", "unsure", "refused")
    assert json.loads((model / "model.json").read_text())["training"]["commands"]["3d"] == 5
