"""The networks with their vocabulary, and the folder that stores them."""

import hashlib
import json
import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import nn

from blockworld_nlu.defaults import DEVICES
from blockworld_nlu.errors import ModelError
from blockworld_nlu.grounding.concepts import ConceptLabeler
from blockworld_nlu.networks.inputs import Vocabulary
from blockworld_nlu.networks.location import LocationNetwork
from blockworld_nlu.networks.source import SourceNetwork
from blockworld_nlu.networks.step import StepNetwork
from blockworld_nlu.paths import shipped

FORMAT_VERSION = 1
# Raise this whenever a pass changes. Graphs of another version are ignored, and torch runs.
GRAPH_VERSION = 1
MANIFEST, WEIGHTS = "model.json", "weights.safetensors"


@dataclass(frozen=True)
class Architecture:
    embedding: int = 96
    hidden: int = 128
    dropout: float = 0.22


@dataclass(frozen=True)
class Calibration:
    """Platt scaling from the networks' own probability to the chance of being right."""

    slope: float = 1.0
    intercept: float = 0.0

    def __call__(self, probability: float) -> float:
        return 0.5 + 0.5 * math.tanh((self.slope * log_odds(probability) + self.intercept) / 2)


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-5), 1 - 1e-5)
    return math.log(probability / (1 - probability))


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
    if name not in DEVICES:
        raise ModelError(f"device must be one of {', '.join(DEVICES)}, not {name!r}")
    if name != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if name == "cuda":
        cause = "no GPU was found" if torch.version.cuda else "this PyTorch is built without CUDA"
        raise ModelError(f"device 'cuda' was asked for, but {cause}: use 'cpu' or 'auto'")
    return torch.device("cpu")


def save_model(model: Model, folder: Path, training: dict[str, Any]) -> None:
    """`training` records how the model was made."""
    weights = safetensors.torch.save({k: v.cpu() for k, v in model.state_dict().items()})
    manifest = {
        "format_version": FORMAT_VERSION,
        "architecture": asdict(model.architecture),
        "calibration": asdict(model.calibration),
        "graphs": {"version": GRAPH_VERSION, "passes": list(model.graphs)},
        "training": training,
        "word_counts": dict(sorted(model.vocabulary.counts.items())),
    }
    manifest = {"sha256": _checksum(manifest, weights, model.graphs), **manifest}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(weights)
    for name, graph in model.graphs.items():
        (folder / f"{name}.onnx").write_bytes(graph)
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")


def load_model(folder: str | Path | None = None, device: str = "auto") -> Model:
    """Load and verify a model folder, by default the shipped one. Raises ModelError."""
    target = choose_device(device)
    folder = Path(folder).expanduser() if folder else shipped("models")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format_version"] != FORMAT_VERSION:
            raise ModelError(
                f"model {folder} has format version {manifest['format_version']!r}, "
                f"and this release reads version {FORMAT_VERSION}"
            )
        weights = (folder / WEIGHTS).read_bytes()
        graphs = {n: (folder / f"{n}.onnx").read_bytes() for n in manifest["graphs"]["passes"]}
        checksum = manifest.pop("sha256")
        if checksum != _checksum(manifest, weights, graphs):
            raise ModelError(f"model {folder} is damaged: its checksum does not match its files")
        model = Model(Architecture(**manifest["architecture"]), Vocabulary(manifest["word_counts"]))
        model.load_state_dict(safetensors.torch.load(weights))
        model.calibration = Calibration(**manifest["calibration"])
        model.graphs = graphs if manifest["graphs"]["version"] == GRAPH_VERSION else {}
    except OSError as error:
        raise ModelError(f"cannot read the model: {error.filename}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RuntimeError) as error:
        raise ModelError(f"model {folder} is damaged: {MANIFEST}: {error!r}") from error
    model.checksum = checksum
    return model.to(target).eval()


def _checksum(manifest: dict[str, Any], weights: bytes, graphs: dict[str, bytes]) -> str:
    """Covers the manifest too, since one lost word would shift every embedding."""
    parts = (json.dumps(manifest, sort_keys=True).encode(), weights, *graphs.values())
    return hashlib.sha256(b"".join(parts)).hexdigest()
