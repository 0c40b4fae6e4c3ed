"""Whether the arm, its tool or its load would touch anything, by the URDF's collision shapes."""

import math
from collections.abc import Iterator

import mujoco
import numpy as np

from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.model import ArmModel, Array, upright
from blockworld_nlu.arm.trajectory import path_through
from blockworld_nlu.arm.urdf import TOOL_POINT
from blockworld_nlu.world.physics import TOLERANCE_IN_BLOCKS
from blockworld_nlu.world.state import Block, World

# Of any joint between two checks: a few millimetres at the end of a tabletop arm.
_RADIANS_APART = 0.004
# Between a carried block and its neighbours.
_LOAD_METRES = 0.0003
_BOX = mujoco.mjtGeom.mjGEOM_BOX


class Scene:
    """The arm among the blocks of `world`, about to move `source`. A prism counts as its cube.

    With `load_yaw`, the source is in the tool, turned so far from it. Otherwise it is where it is.
    """

    def __init__(
        self, arm: ArmModel, world: World, source: Block, load_yaw: float | None = None
    ) -> None:
        self._arm, tool, half = arm, arm.description.tool, world.block_size / 2
        self._clearance = arm.description.limits.clearance
        self._tool_position = tool.ready_for(world.block_size)
        spec = arm.new_spec()
        for geom in spec.geoms:
            geom.margin = self._clearance
        table = spec.worldbody.add_geom(
            type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1], pos=[0, 0, world.table.z]
        )
        obstacles = [(table, "the table")]
        for block in world.blocks:
            if block.id != source.id:
                box = spec.worldbody.add_geom(
                    type=_BOX, size=[half] * 3, pos=block.position, quat=upright(block.yaw)
                )
                obstacles.append((box, block.label))
        # The source touches the tool and what it rests on, so it is shrunk by the cameras' noise.
        core = half - TOLERANCE_IN_BLOCKS * world.block_size
        if load_yaw is None:
            moved = spec.worldbody.add_geom(
                type=_BOX, size=[core] * 3, pos=source.position, quat=upright(source.yaw)
            )
        else:
            # Not its sides, though: the least overlap catches a neighbour's edge.
            moved = spec.body(TOOL_POINT).add_geom(
                type=_BOX,
                size=[half + _LOAD_METRES, half + _LOAD_METRES, core],
                pos=[0, 0, half - tool.grasp_depth],
                quat=upright(-load_yaw),  # the tool's z is down
            )
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self._obstacles = {geom.id: label for geom, label in obstacles}
        self._labels = {**self._obstacles, moved.id: source.label}
        # Links that overlap at home always do, as at a joint, and a low base is in the table.
        self._touching = {
            pair for pair in self._hits(arm.home) if not pair & self._labels.keys() - {table.id}
        }

    def check(self, postures: Array, leaving: bool = False) -> None:
        """Of the whole path through them. Raises MoveError.

        What touches at the start of a leg that is `leaving` straight up may go on touching.
        """
        allowed = self._touching.union(self._hits(postures[0]) if leaving else ())
        travel = np.abs(np.diff(postures, axis=0)).max(axis=1).sum()
        shares = np.linspace(0, 1, math.ceil(travel / _RADIANS_APART) + 1)
        for posture in path_through(postures)(shares):
            for pair in self._hits(posture):
                if pair not in allowed:
                    raise self._error(pair)

    def _hits(self, posture: Array) -> Iterator[frozenset[int]]:
        model, data = self._model, self._data
        data.qpos = self._arm.qpos(posture, self._tool_position)
        mujoco.mj_kinematics(model, data)
        mujoco.mj_collision(model, data)
        for geoms, distance in zip(data.contact.geom.tolist(), data.contact.dist, strict=True):
            pair = frozenset(geoms)
            needs_room = pair & self._obstacles.keys() and pair - self._labels.keys()
            if distance < (self._clearance if needs_room else 0):
                yield pair

    def _error(self, pair: frozenset[int]) -> MoveError:
        model = self._model
        first, second = sorted(pair, key=lambda g: (g in self._obstacles, g in self._labels))
        fingers = {model.joint(finger.joint).bodyid[0] for finger in self._arm.fingers}
        is_finger = model.body_weldid[model.geom_bodyid[first]] in fingers
        if is_finger and second in self._obstacles:
            news = f"The fingers have no room beside {self._labels[second]}."
            return MoveError(Fault.NO_GRASP, news)
        one, other = (
            self._labels.get(geom) or f"the link {model.body(model.geom_bodyid[geom]).name}"
            for geom in (first, second)
        )
        return MoveError(Fault.COLLISION, f"On the way, {one} would hit {other}.")
