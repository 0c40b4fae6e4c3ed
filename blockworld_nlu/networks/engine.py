"""What runs the passes. On a CPU, torch spends most of a command between its many small steps."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

import numpy as np
import onnxruntime

from blockworld_nlu.networks.encoding import NamedArrays

if TYPE_CHECKING:
    from blockworld_nlu.networks.model import Model

# A batch that outgrows the processor's cache gets slower again. Geometry has tables of pairs.
_MOST_COMMANDS, _MOST_PAIRS_OF_BLOCKS = 32, 8000


class Engine(Protocol):
    def inputs(self, name: str, given: NamedArrays) -> Collection[str]:
        """Which of the arrays `given` the pass reads."""

    def run(self, name: str, given: NamedArrays) -> NamedArrays:
        """One pass, on one batch."""


class OnnxEngine:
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

    def inputs(self, name: str, given: NamedArrays) -> Collection[str]:
        return self._passes[name][1]

    def run(self, name: str, given: NamedArrays) -> NamedArrays:
        session, inputs, outputs = self._passes[name]
        results = session.run(outputs, {key: given[key] for key in inputs})
        return dict(zip(outputs, results, strict=True))


class TorchEngine:
    def __init__(self, model: "Model") -> None:
        # Only now: torch takes seconds to import, and serving seldom needs it.
        from blockworld_nlu.networks.passes import run_pass

        self._model, self._run_pass = model, run_pass

    def inputs(self, name: str, given: NamedArrays) -> Collection[str]:
        return given.keys()

    def run(self, name: str, given: NamedArrays) -> NamedArrays:
        return self._run_pass(self._model, name, given)


def run_each(engine: Engine, name: str, commands: Sequence[NamedArrays]) -> None:
    """Add a pass's results to each command's arrays. Those of one shape run as a batch."""
    alike: dict[object, list[NamedArrays]] = defaultdict(list)
    for known in commands:
        alike[known["matches"].shape, known["heads"].size if "heads" in known else 0].append(known)
    for group in alike.values():
        blocks = group[0]["matches"].shape[2]
        size = min(_MOST_COMMANDS, _MOST_PAIRS_OF_BLOCKS // blocks**2 or 1)
        for start in range(0, len(group), size):
            _run_batch(engine, name, group[start : start + size])


def _run_batch(engine: Engine, name: str, batch: Sequence[NamedArrays]) -> None:
    if len(batch) == 1:
        batch[0].update(engine.run(name, batch[0]))
        return
    inputs = engine.inputs(name, batch[0])
    results = engine.run(name, {key: np.concatenate([k[key] for k in batch]) for key in inputs})
    for known, *rows in zip(batch, *(array[:, None] for array in results.values()), strict=True):
        known.update(zip(results, rows, strict=True))
