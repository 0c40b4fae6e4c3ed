"""Exporting a model's passes as ONNX graphs."""

import io
import warnings

import torch
from torch import Tensor, nn

from blockworld_nlu.grounding.concepts import Descriptions
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.engine import Arrays, engine_for
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.passes import PASSES
from blockworld_nlu.networks.reading import Reading
from blockworld_nlu.world.state import Block, Table, World

# Its numbers of tokens and blocks differ from each other and from every fixed size, so that a
# dimension's size tells whether it varies.
_COMMAND = "put B7 two spaces left of B9 and then put B8 on B7 " + "please " * 24
_WORLD = World(
    0.05, Table((0, 3), (0, 1)), tuple(Block(f"{n}", (n / 10, 0.5, 0), f"B{n}") for n in range(29))
)
_BY_MENTION = (*Descriptions._fields, "settled", "chances")
_OF_MENTIONS = {name: (1, 2) if name == "relations" else (1,) for name in _BY_MENTION}


def export_graphs(model: Model) -> dict[str, bytes]:
    """Traces each pass on the inputs that a sample command gives it."""
    run, inputs = engine_for(model), {}

    def record(name: str, given: Arrays) -> Arrays:
        inputs[name] = dict(given)
        return run(name, given)

    tokens = Matcher(model.vocabulary.counts).match(_COMMAND, _WORLD)
    Reading(record, model.vocabulary, tokens, _WORLD).next_step(_WORLD, None)
    varying = {len(tokens) + 1: "tokens", len(_WORLD.blocks): "blocks"}
    return {name: _export(model, name, given, varying) for name, given in inputs.items()}


class _Pass(nn.Module):
    def __init__(self, model: Model, name: str, inputs: list[str]) -> None:
        super().__init__()
        self.model, self._name, self._inputs = model, name, inputs

    def named(self, *tensors: Tensor) -> dict[str, Tensor]:
        return dict(PASSES[self._name](self.model, dict(zip(self._inputs, tensors, strict=True))))

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.named(*tensors).values())


def _export(model: Model, name: str, given: Arrays, varying: dict[int, str]) -> bytes:
    module, graph = _Pass(model, name, list(given)).eval(), io.BytesIO()
    tensors = tuple(torch.from_numpy(array.copy()) for array in given.values())
    axes = {
        key: {axis: varying[size] for axis, size in enumerate(array.shape) if size in varying}
        | dict.fromkeys(_OF_MENTIONS.get(key, ()), "mentions")
        for key, array in given.items()
    }
    with warnings.catch_warnings(), torch.no_grad():
        # The tracer warns of every constant. A test holds the graphs to torch's answers.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module,
            tensors,
            graph,  # type: ignore[arg-type]
            input_names=list(given),
            output_names=list(module.named(*tensors)),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()
