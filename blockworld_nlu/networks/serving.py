"""A model made ready to answer, on whatever runs it fastest."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from blockworld_nlu.networks.engine import Engine, OnnxEngine, TorchEngine
from blockworld_nlu.networks.stored import StoredModel, check_device, read_folder

if TYPE_CHECKING:
    from blockworld_nlu.networks.model import Model


class Served:
    """Takes a folder, by default the shipped one, or a model in torch. Raises ModelError.

    `auto` is the CPU: a command is hundreds of tiny operations, and a GPU is slow to start each.
    There a model's graphs run it, and torch is not even imported.
    """

    def __init__(self, model: "str | Path | Model | None", device: str) -> None:
        self.model: StoredModel | Model
        if model is None or isinstance(model, str | os.PathLike):
            check_device(device)
            self.model, self.device = read_folder(model), "cuda" if device == "cuda" else "cpu"
        else:
            self.model, self.device = model, str(model.device)
        self.engine: Engine
        if self.model.graphs and self.device == "cpu":
            self.engine = OnnxEngine(self.model.graphs)
        else:
            self.engine = TorchEngine(self.in_torch())

    def in_torch(self) -> "Model":
        if isinstance(self.model, StoredModel):
            # Only now: torch takes seconds to import.
            from blockworld_nlu.networks.model import build_model

            self.model = build_model(self.model, self.device)
        return self.model
