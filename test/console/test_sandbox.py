import base64
import json
import re
import signal
import subprocess
import sys

import pytest
from console.client import Client, served
from corpora import write_corpora

from blockworld_nlu import load_world
from blockworld_nlu.console.corpus import CorpusSandbox
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.evaluate import score


@pytest.mark.parametrize("command", ["put BMW left of Shell", "put the red block on BMW", "hello"])
def test_the_page_gets_the_interpreter_s_answer(console, interpreter, world_path, command):
    expected = interpreter.interpret(command, load_world(world_path)).to_dict()
    del expected["elapsed_ms"]
    assert console.ask("preview", command=command).items() >= expected.items()
    assert console.board()["history"] == []


def test_confirm_answers_only_the_question_that_was_shown(console):
    console.ask("command", command="put the red block on BMW")
    shown = console.board()["question"]
    console.ask("command", command="put the red block on Shell")
    assert "no longer open" in console.refusal("command", command="yes", question=shown)
    console.ask("command", command="yes", question=console.board()["question"])
    assert console.block("b3")["position"] == [0.55, -0.05, 0.075]
    assert [entry["teachable"] for entry in console.board()["history"]] == [True, True, False]


def test_undo_takes_back_commands_and_drags_in_turn(console):
    console.ask("command", command="put BMW on Shell")
    console.ask("command", command="undo")
    console.ask("change", id="b1", changes={"position": [0.3, 0.0, 0.025]})
    console.ask("command", command="undo")
    assert console.block("b1")["position"] == [0.4, 0.1, 0.025]
    assert not console.board()["file"]["edited"]


@pytest.mark.parametrize(
    ("action", "body", "cause"),
    [
        ("remove", {"id": "b3"}, "under Mercedes"),
        ("remove", {"id": "gone"}, "no longer on the table"),
        ("change", {"id": "b3", "changes": {"shape": "prism"}}, "under Mercedes"),
        ("change", {"id": "b1", "changes": {"position": [0.55, -0.05, 0.025]}}, "taken by Shell"),
        ("change", {"id": "b1", "changes": {"position": [2, 0, 0.025]}}, "off the table"),
        ("change", {"id": "b1", "changes": {"name": "x" * 201}}, "200 characters"),
        ("change", {"id": "b1", "changes": {"colour": "red"}}, "did you mean 'color'"),
        ("open", {"name": "w.yaml", "base64": base64.b64encode(b"a: 1").decode()}, "w.yaml"),
        ("open", {"name": "w.yaml", "base64": "a"}, "did not arrive"),
    ],
)
def test_a_bad_edit_changes_nothing(console, action, body, cause):
    assert cause in console.refusal(action, **body)
    assert not console.board()["file"]["edited"]


def test_a_table_can_be_emptied_and_filled(console):
    for block_id in ("b4", "b3", "b2", "b1"):
        console.ask("remove", id=block_id)
    assert console.ask("preview", command="move it left")["reason"] == "bad_world"
    added = [console.ask("add")["id"] for _ in range(3)]
    assert len({tuple(console.block(block_id)["position"]) for block_id in added}) == 3


def test_an_opened_file_is_never_saved_over_the_first(console, world_path):
    before = world_path.read_bytes()
    other = base64.b64encode(before.replace(b"BMW", b"Audi")).decode()
    console.ask("open", name="other.yaml", base64=other)
    assert "Download" in console.refusal("save")
    assert b"Audi" in base64.b64decode(console.ask("download")["base64"])
    console.ask("reload")
    assert console.block("b1")["name"] == "BMW" and world_path.read_bytes() == before


def test_a_corpus_by_number_and_by_error(interpreter, tmp_path, examples):
    folder = write_corpora(tmp_path / "data")
    corpus = (
        read_corpus(folder, "labelled", "dev")[:3] + read_corpus(folder, "treebank", "train")[:6]
    )
    known = [example for example in corpus if example.target]
    errors = sorted((result.distance for result in score(interpreter, known)), reverse=True)
    with served(CorpusSandbox(interpreter, corpus, "mixed"), examples) as console:
        console.ask("example", number=2)
        shown = console.board()["example"]
        assert (shown["command"], shown["count"]) == (known[1].command, len(known))
        assert shown["truth"]["position"] == list(known[1].target)
        for rank, error in enumerate(errors, start=1):
            console.ask("example", number=rank, worst=True)
            assert console.board()["example"]["distance"] == error
        assert errors[0] > errors[-1]
        assert f"1 to {len(known)}" in console.refusal("example", number=0)


def test_the_program_needs_neither_ros_nor_training_code(world_path, examples):
    script = (
        "import json, sys; from blockworld_nlu.cli.main import main; code = main(); "
        "print(json.dumps(list(sys.modules))); sys.exit(code)"
    )
    arguments = ["console", "--world", world_path, "--port", "0", "--examples", examples]
    command = ["timeout", "--foreground", "-k", "5", "120", sys.executable, "-c", script]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            console = Client(re.search(r"http://127\.0\.0\.1\S+", process.stdout.readline())[0])
            assert console.ask("preview", command="put BMW on Shell")["status"] == "ok"
        finally:
            process.send_signal(signal.SIGINT)
        modules = json.loads(process.stdout.read())
    assert process.returncode == 0
    assert not [name for name in modules if name.startswith(("rclpy", "blockworld_nlu.training"))]
