"""The networks with their vocabulary, in torch."""

from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import nn

from blockworld_nlu.errors import ModelError
from blockworld_nlu.grounding.concepts import ConceptLabeler
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.networks.location import LocationNetwork
from blockworld_nlu.networks.source import SourceNetwork
from blockworld_nlu.networks.step import StepNetwork
from blockworld_nlu.networks.stored import (
    MANIFEST,
    Architecture,
    Calibration,
    StoredModel,
    check_device,
    read_folder,
    write_folder,
)


class Model(nn.Module):
    def __init__(self, architecture: Architecture, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.architecture = architecture
        self.vocabulary = vocabulary
        self.calibration = Calibration()
        self.checksum = ""
        # The passes in ONNX, by name. Empty them whenever the weights change.
        self.graphs: dict[str, bytes] = {}
        sizes = architecture.embedding, architecture.hidden, architecture.dropout
        self.source = SourceNetwork(len(vocabulary), *sizes)
        self.concepts = ConceptLabeler(2 * architecture.hidden, architecture.embedding)
        self.step = StepNetwork(*sizes)
        self.location = LocationNetwork(2 * architecture.hidden)

    @property
    def device(self) -> torch.device:
        return self.source.words.weight.device


def choose_device(name: str) -> torch.device:
    """For training, where `auto` takes a GPU if there is one."""
    check_device(name)
    if name != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if name == "cuda":
        cause = "no GPU was found" if torch.version.cuda else "this PyTorch is built without CUDA"
        raise ModelError(f"device 'cuda' was asked for, but {cause}: use 'cpu' or 'auto'")
    return torch.device("cpu")


def save_model(model: Model, folder: Path, training: dict[str, Any]) -> None:
    """`training` records how the model was made."""
    weights = safetensors.torch.save({k: v.cpu() for k, v in model.state_dict().items()})
    stored = StoredModel(
        model.architecture, model.vocabulary, model.calibration, weights, model.graphs
    )
    write_folder(stored, folder, training)


def load_model(folder: str | Path | None = None, device: str = "auto") -> Model:
    """Load and verify a model folder, by default the shipped one. Raises ModelError."""
    return build_model(read_folder(folder), device)


def build_model(stored: StoredModel, device: str) -> Model:
    """Raises ModelError."""
    target = choose_device(device)
    # The weights that it starts with are random, and must not disturb a caller's seed.
    with torch.random.fork_rng(devices=[]):
        model = Model(stored.architecture, stored.vocabulary)
    try:
        model.load_state_dict(safetensors.torch.load(stored.weights))
    except RuntimeError as error:
        raise ModelError(f"the model's weights do not fit its {MANIFEST}: {error}") from error
    model.calibration, model.checksum = stored.calibration, stored.checksum
    model.graphs = dict(stored.graphs)
    return model.to(target).eval()
