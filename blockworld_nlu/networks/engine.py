"""What runs the passes. On a CPU, torch spends most of a command between its many small steps."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray

from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.passes import PASSES

# Each has a first dimension of 1, the batch.
Arrays = dict[str, NDArray[Any]]
# Takes the name of a pass, and its inputs among others.
Engine = Callable[[str, Arrays], Arrays]


def engine_for(model: Model) -> Engine:
    """ONNX Runtime where the model has graphs and is on the CPU, and otherwise torch."""
    if model.graphs and model.device.type == "cpu":
        return _OnnxEngine(model.graphs)

    @torch.inference_mode()
    def run(name: str, given: Arrays) -> Arrays:
        tensors = {key: torch.from_numpy(array).to(model.device) for key, array in given.items()}
        return {key: tensor.cpu().numpy() for key, tensor in PASSES[name](model, tensors).items()}

    return run


class _OnnxEngine:
    def __init__(self, graphs: Mapping[str, bytes]) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one command is too little work to share
        options.enable_mem_pattern = False  # it would be planned anew for each shape
        options.log_severity_level = 3
        self._passes = {}
        for name, graph in graphs.items():
            session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            inputs, outputs = session.get_inputs(), session.get_outputs()
            self._passes[name] = session, [i.name for i in inputs], [o.name for o in outputs]

    def __call__(self, name: str, given: Arrays) -> Arrays:
        session, inputs, outputs = self._passes[name]
        results = session.run(outputs, {key: np.ascontiguousarray(given[key]) for key in inputs})
        return dict(zip(outputs, results, strict=True))
