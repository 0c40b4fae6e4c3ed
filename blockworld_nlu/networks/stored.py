"""The folder that stores a model. Reading it needs no torch."""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from blockworld_nlu.defaults import DEVICES
from blockworld_nlu.errors import ModelError
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.paths import shipped

FORMAT_VERSION = 1
# Raise this whenever a pass changes. Graphs of another version are ignored, and torch runs.
GRAPH_VERSION = 3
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


@dataclass(frozen=True)
class StoredModel:
    """`weights` is in the safetensors format, and `graphs` holds the passes in ONNX, by name."""

    architecture: Architecture
    vocabulary: Vocabulary
    calibration: Calibration
    weights: bytes
    graphs: Mapping[str, bytes]
    checksum: str = ""


def check_device(name: str) -> None:
    if name not in DEVICES:
        raise ModelError(f"device must be one of {', '.join(DEVICES)}, not {name!r}")


def write_folder(model: StoredModel, folder: Path, training: dict[str, Any]) -> None:
    """`training` records how the model was made."""
    manifest = {
        "format_version": FORMAT_VERSION,
        "architecture": asdict(model.architecture),
        "calibration": asdict(model.calibration),
        "graphs": {"version": GRAPH_VERSION, "passes": list(model.graphs)},
        "training": training,
        "word_counts": dict(sorted(model.vocabulary.counts.items())),
    }
    manifest = {"sha256": _checksum(manifest, model.weights, model.graphs), **manifest}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(model.weights)
    for name, graph in model.graphs.items():
        (folder / f"{name}.onnx").write_bytes(graph)
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")


def read_folder(folder: str | Path | None = None) -> StoredModel:
    """Read and verify a model folder, by default the shipped one. Raises ModelError."""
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
        return StoredModel(
            Architecture(**manifest["architecture"]),
            Vocabulary(manifest["word_counts"]),
            Calibration(**manifest["calibration"]),
            weights,
            graphs if manifest["graphs"]["version"] == GRAPH_VERSION else {},
            checksum,
        )
    except OSError as error:
        raise ModelError(f"cannot read the model: {error.filename}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RuntimeError) as error:
        raise ModelError(f"model {folder} is damaged: {MANIFEST}: {error!r}") from error


def _checksum(manifest: dict[str, Any], weights: bytes, graphs: Mapping[str, bytes]) -> str:
    """Covers the manifest too, since one lost word would shift every embedding."""
    parts = (json.dumps(manifest, sort_keys=True).encode(), weights, *graphs.values())
    return hashlib.sha256(b"".join(parts)).hexdigest()
