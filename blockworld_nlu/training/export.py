"""Exporting a model's passes as ONNX graphs. As a program, it renews those of a model folder."""

import argparse
import io
import json
import sys
import warnings
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from blockworld_nlu.errors import BlockworldError, DataError
from blockworld_nlu.grounding.concepts import Descriptions
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.encoding import NamedArrays, scene_arrays
from blockworld_nlu.networks.engine import TorchEngine
from blockworld_nlu.networks.model import Model, load_model, save_model
from blockworld_nlu.networks.passes import PASSES
from blockworld_nlu.networks.reading import read_words
from blockworld_nlu.networks.stored import MANIFEST
from blockworld_nlu.training.translations import OPSET, short_translations
from blockworld_nlu.world.state import Block, Table, World
from blockworld_nlu.world.view import View

# Its numbers of tokens and blocks differ from each other and from every fixed size, so that a
# dimension's size tells whether it varies.
_COMMAND = "put B7 two spaces left of B9 and then put B8 on B7 " + "please " * 24
_WORLD = World(
    0.05, Table((0, 3), (0, 1)), tuple(Block(f"{n}", (n / 10, 0.5, 0), f"B{n}") for n in range(29))
)
_BY_MENTION = (*Descriptions._fields, "real", "settled", "chances", "step_beliefs")
_OF_MENTIONS = {name: (1, 2) if name == "relations" else (1,) for name in _BY_MENTION}


def export_graphs(model: Model) -> dict[str, bytes]:
    """Traces each pass on the inputs that a sample command gives it."""
    engine, tokens = TorchEngine(model), Matcher(model.vocabulary.counts).match(_COMMAND, _WORLD)
    (reading,) = read_words(engine, model.vocabulary, [(tokens, _WORLD)])
    known = reading.known | scene_arrays(View(_WORLD), None)
    known |= engine.run("labels", known)
    varying = {len(tokens) + 1: "tokens", len(_WORLD.blocks): "blocks"}
    return {name: _export(model, name, known, varying) for name in PASSES}


def renew_graphs(folder: Path, output: Path) -> None:
    """Copy a model into a new folder, with this release's graphs. Raises BlockworldError."""
    if (output / MANIFEST).exists():
        raise DataError(f"{output} already holds a model: choose another folder")
    model = load_model(folder, "cpu")
    model.graphs = export_graphs(model)
    save_model(model, output, json.loads((folder / MANIFEST).read_bytes())["training"])


class _Pass(nn.Module):
    def __init__(self, model: Model, name: str, inputs: list[str]) -> None:
        super().__init__()
        self.model, self._name, self._inputs = model, name, inputs

    def named(self, *tensors: Tensor) -> dict[str, Tensor]:
        return dict(PASSES[self._name](self.model, dict(zip(self._inputs, tensors, strict=True))))

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.named(*tensors).values())


def _export(model: Model, name: str, known: NamedArrays, varying: dict[int, str]) -> bytes:
    outputs = TorchEngine(model).run(name, known).keys()
    given = {key: array for key, array in known.items() if key not in outputs}
    module, graph = _Pass(model, name, list(given)).eval(), io.BytesIO()
    tensors = tuple(torch.from_numpy(np.concatenate([array, array])) for array in given.values())
    axes = {
        key: {axis: varying[size] for axis, size in enumerate(array.shape) if size in varying}
        | dict.fromkeys(_OF_MENTIONS.get(key, ()), "mentions")
        | {0: "batch"}
        for key, array in given.items()
    }
    with warnings.catch_warnings(), torch.no_grad(), short_translations():
        # The tracer warns of every constant. A test holds the graphs to torch's answers.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module,
            tensors,
            graph,  # type: ignore[arg-type]
            input_names=list(given),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=OPSET,
            dynamo=False,
        )
    return graph.getvalue()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Copy a model, with this release's graphs.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("output", type=Path)
    try:
        renew_graphs(**vars(parser.parse_args()))
    except (BlockworldError, OSError) as error:
        sys.exit(f"error: {error}")
