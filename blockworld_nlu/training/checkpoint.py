"""The state of a training run at the end of an epoch."""

import hashlib
import json
import pickle
from pathlib import Path
from typing import Any

import torch

from blockworld_nlu.errors import DataError


class Checkpoint:
    """Only a run with the same `identity` may take it up."""

    def __init__(self, folder: Path, identity: object) -> None:
        self.path = folder / "checkpoint.pt"
        self._identity = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
        folder.mkdir(parents=True, exist_ok=True)

    def save(self, epoch: int, parts: dict[str, Any]) -> None:
        states = {name: part.state_dict() for name, part in parts.items()}
        partial = self.path.with_suffix(".partial")
        torch.save({"identity": self._identity, "epoch": epoch, **states}, partial)
        partial.replace(self.path)

    def restore(self, parts: dict[str, Any]) -> int:
        """Returns the number of epochs done."""
        if not self.path.exists():
            return 0
        try:
            saved = torch.load(self.path, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, pickle.UnpicklingError) as error:
            raise DataError(f"{self.path} is damaged: delete it to start again") from error
        if saved["identity"] != self._identity:
            raise DataError(
                f"{self.path} is from a run with other settings or data: "
                "repeat those, or choose another folder"
            )
        for name, part in parts.items():
            part.load_state_dict(saved[name])
        return int(saved["epoch"])
