import json
import random
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from worlds import named

from blockworld_nlu import Interpreter, ModelError
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.model import load_model
from blockworld_nlu.networks.stored import MANIFEST, WEIGHTS, read_folder, write_folder
from blockworld_nlu.paths import DEMO_WORLD, shipped
from blockworld_nlu.training.export import renew_graphs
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
        Interpreter(folder)


@pytest.fixture
def older_folder(tmp_path, monkeypatch):
    """As the first release wrote one. Its graphs are only checked, so any bytes stand for them."""
    with monkeypatch.context() as patch:
        patch.setattr("blockworld_nlu.networks.stored.GRAPH_VERSION", 1)
        older = replace(read_folder(), graphs={"words": b"older", "step": b"graphs"})
        write_folder(older, tmp_path / "older", {"seed": 7})
    return tmp_path / "older"


@pytest.fixture(scope="module")
def orders():
    simulator = Simulator(random.Random(0), ["lock", "sign", "star", "map"], [])
    return [Order(e.command, e.world, e.last_moved) for e in (simulator.move() for _ in range(150))]


def assert_alike(answers, expected):
    for answer, other in zip(answers, expected, strict=True):
        assert answer.confidence == pytest.approx(other.confidence, abs=1e-3)
        if other.confidence > 0.5:
            assert (answer.message, answer.links) == (other.message, other.links)


def test_a_folder_with_older_graphs_runs_in_torch_and_answers_as_the_graphs_do(
    interpreter, older_folder, orders
):
    in_torch = Interpreter(older_folder)
    assert interpreter.served.model.graphs and not in_torch.served.model.graphs
    assert_alike(in_torch.interpret_all(orders), [interpreter.interpret(*o[:3]) for o in orders])


def test_renewed_graphs_answer_as_the_shipped_ones(interpreter, older_folder, orders, tmp_path):
    renew_graphs(older_folder, tmp_path / "new")
    renewed = Interpreter(tmp_path / "new")
    assert renewed.served.model.graphs
    assert_alike(renewed.interpret_all(orders), interpreter.interpret_all(orders))
    assert json.loads((tmp_path / "new" / MANIFEST).read_text())["training"] == {"seed": 7}
    with pytest.raises(DataError, match="already holds a model"):
        renew_graphs(older_folder, tmp_path / "new")


def test_serving_imports_no_torch():
    script = (
        "import sys; from blockworld_nlu.cli.main import main; "
        "code = main(['interpret', '--world', sys.argv[1], 'put BMW left of Shell']); "
        "sys.exit(code or 'torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, DEMO_WORLD], check=True, timeout=120)


def test_an_unknown_device():
    with pytest.raises(ModelError, match="auto, cpu, cuda"):
        Interpreter(device="gpu")


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_without_a_gpu_auto_is_the_cpu_and_cuda_is_an_error():
    assert load_model(device="auto").device.type == "cpu"
    with pytest.raises(ModelError, match="'cuda' was asked for"):
        Interpreter(device="cuda")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="this machine has no GPU")
def test_cuda_gives_the_cpu_s_answer(interpreter):
    question = ("put BMW two spaces left of Shell", named("BMW", "Shell"))
    on_cpu = interpreter.interpret(*question)
    assert Interpreter(device="cuda").interpret(*question).moves == on_cpu.moves != ()
