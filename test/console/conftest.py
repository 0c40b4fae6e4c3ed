import pytest
from console.client import served

from blockworld_nlu.console.address import TOKEN_VARIABLE
from blockworld_nlu.console.sandbox import Sandbox
from blockworld_nlu.console.world_file import WorldFile

WORLD = """\
# Bench 2
block_size: 0.05  # measured
gap: 0.005
table: {x: [0.2, 0.8], y: [-0.3, 0.3]}
blocks:
  - {id: b1, name: BMW, position: [0.40, 0.10, 0.025]}  # chipped
  - {id: b2, name: Shell, position: [0.55, -0.05, 0.025]}
  # The stack
  - id: b3
    color: red
    position: [0.7, -0.2, 0.025]
  - {id: b4, name: Mercedes, position: [0.7, -0.2, 0.075]}
"""


@pytest.fixture(autouse=True)
def _no_token(monkeypatch):
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)


@pytest.fixture
def world_path(tmp_path):
    (path := tmp_path / "bench.yaml").write_text(WORLD)
    return path


@pytest.fixture
def examples(tmp_path):
    return tmp_path / "taught" / "examples.jsonl"


@pytest.fixture
def sandbox(interpreter, world_path):
    file = WorldFile(world_path)
    return Sandbox(interpreter, file.saved, file)


@pytest.fixture
def console(sandbox, examples):
    with served(sandbox, examples) as client:
        yield client
