import json
import random
import shutil

import pytest
import torch
from worlds import named

from blockworld_nlu import Interpreter, ModelError
from blockworld_nlu.networks.model import MANIFEST, WEIGHTS, load_model
from blockworld_nlu.paths import shipped
from blockworld_nlu.training.simulator.commands import Simulator


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(shipped("models"), tmp_path / "model")


def edit_manifest(folder, change):
    manifest = json.loads((folder / MANIFEST).read_text())
    change(manifest)
    (folder / MANIFEST).write_text(json.dumps(manifest))


def test_the_shipped_model_is_small_and_matches_its_card(interpreter):
    assert sum(path.stat().st_size for path in shipped("models").iterdir()) < 25e6
    assert interpreter.model.checksum in (shipped("models") / "README.md").read_text()


def test_a_manifest_saved_with_other_line_ends_still_loads(folder, interpreter):
    (folder / MANIFEST).write_bytes((folder / MANIFEST).read_bytes().replace(b"\n", b"\r\n"))
    assert load_model(folder).checksum == interpreter.model.checksum


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shutil.rmtree, "model.json: No such file"),
        (lambda f: (f / WEIGHTS).unlink(), "weights.safetensors: No such file"),
        (lambda f: (f / WEIGHTS).write_bytes((f / WEIGHTS).read_bytes()[:-1] + b"?"), "checksum"),
        (lambda f: (f / "step.onnx").write_bytes(b""), "checksum"),
        (lambda f: (f / MANIFEST).write_text("{"), "damaged"),
        (lambda f: (f / MANIFEST).write_text("[]"), "damaged"),
        (lambda f: edit_manifest(f, lambda m: m["word_counts"].popitem()), "checksum"),
        (lambda f: edit_manifest(f, lambda m: m.update(format_version=9)), "format version 9"),
    ],
)
def test_a_damaged_model_names_the_cause(folder, damage, cause):
    damage(folder)
    with pytest.raises(ModelError, match=cause):
        load_model(folder)


def test_the_graphs_give_torch_s_answers(interpreter, monkeypatch):
    # A model whose graphs are of another version still opens, and runs in torch.
    monkeypatch.setattr("blockworld_nlu.networks.model.GRAPH_VERSION", -1)
    in_torch = Interpreter(device="cpu")
    assert interpreter.model.graphs and not in_torch.model.graphs
    simulator = Simulator(random.Random(0), ["lock", "sign", "star", "map"], [])
    for example in (simulator.move() for _ in range(150)):
        question = example.command, example.world, example.last_moved
        answer, expected = interpreter.interpret(*question), in_torch.interpret(*question)
        assert answer.confidence == pytest.approx(expected.confidence, abs=1e-3)
        if expected.confidence > 0.5:
            assert (answer.message, answer.links) == (expected.message, expected.links)


def test_an_unknown_device():
    with pytest.raises(ModelError, match="auto, cpu, cuda"):
        load_model(device="gpu")


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_without_a_gpu_auto_is_the_cpu_and_cuda_is_an_error():
    assert load_model(device="auto").device.type == "cpu"
    with pytest.raises(ModelError, match="'cuda' was asked for"):
        load_model(device="cuda")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="this machine has no GPU")
def test_cuda_gives_the_cpu_s_answer(interpreter):
    question = ("put BMW two spaces left of Shell", named("BMW", "Shell"))
    on_cpu = interpreter.interpret(*question)
    assert Interpreter(device="cuda").interpret(*question).moves == on_cpu.moves != ()
