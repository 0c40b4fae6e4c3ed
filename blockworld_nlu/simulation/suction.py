"""A suction cup: it seals on a face that it lies flat on, and holds up to a force."""

from typing import Any

import mujoco
import numpy as np

from blockworld_nlu.arm.urdf import TOOL_POINT
from blockworld_nlu.simulation.scene import SEAL

# How far the cup's lip gives, and how far it reaches from the tool point.
_BELLOWS_METRES, _LIP_METRES = 0.004, 0.008
_SQUARE = np.cos(np.radians(8))


class Suction:
    """Once the seal is torn, the cup must be switched off and on again."""

    def __init__(self, model: Any, data: Any, blocks: list[int], block_size: float) -> None:
        self.newtons = 30.0
        self._model, self._data, self._blocks, self._half = model, data, blocks, block_size / 2
        self._seal, self._cup = model.equality(SEAL).id, data.body(TOOL_POINT)
        self._torn = False

    def update(self, is_on: bool) -> None:
        data = self._data
        if not is_on:
            data.eq_active[self._seal] = self._torn = False
        elif data.eq_active[self._seal]:
            self._torn = self._pull() > self.newtons
            data.eq_active[self._seal] = not self._torn
        elif not self._torn:
            for block in self._blocks:
                if self._lies_on(data.body(block)):
                    self._weld(data.body(block))
                    break

    def _pull(self) -> float:
        """Away from the cup, in newtons."""
        data = self._data
        is_equality = data.efc_type == mujoco.mjtConstraint.mjCNSTR_EQUALITY
        force = data.efc_force[is_equality & (data.efc_id == self._seal)][:3]
        return float(force @ self._cup.xmat[2::3]) if len(force) else 0.0

    def _lies_on(self, block: Any) -> bool:
        axes = block.xmat.reshape(3, 3)
        point, along = (self._cup.xpos - block.xpos) @ axes, self._cup.xmat[2::3] @ axes
        face = np.abs(along).argmax()
        return bool(
            abs(along[face]) > _SQUARE
            and abs(point[face] * np.sign(along[face]) + self._half) < _BELLOWS_METRES
            and np.abs(np.delete(point, face)).max() < max(self._half - _LIP_METRES, self._half / 2)
        )

    def _weld(self, block: Any) -> None:
        """Just as it lies."""
        inverse, turn = np.zeros(4), np.zeros(4)
        mujoco.mju_negQuat(inverse, self._cup.xquat)
        mujoco.mju_mulQuat(turn, inverse, block.xquat)
        offset = (block.xpos - self._cup.xpos) @ self._cup.xmat.reshape(3, 3)
        self._model.eq_obj2id[self._seal] = block.id
        self._model.eq_data[self._seal, :10] = [0, 0, 0, *offset, *turn]
        self._data.eq_active[self._seal] = True
