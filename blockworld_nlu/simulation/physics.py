"""A simulated cell: joint commands in, joint states and the blocks' places out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import mujoco
import numpy as np

from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.simulation.scene import LEAD_SECONDS, STEP_SECONDS, build
from blockworld_nlu.simulation.servo import Point, Servo
from blockworld_nlu.simulation.shape import Shape
from blockworld_nlu.simulation.suction import Suction
from blockworld_nlu.world.state import World, yaw_of_quaternion

_SHAPES = {
    int(mujoco.mjtGeom.mjGEOM_SPHERE): "sphere",
    int(mujoco.mjtGeom.mjGEOM_CYLINDER): "cylinder",
}


class Physics:
    """The arm starts at home. `tool_command` is the last value that the tool was sent."""

    def __init__(self, arm: ArmModel, world: World) -> None:
        self._arm, self._world, tool = arm, world, arm.description.tool
        self.model = model = build(arm, world).compile()
        self.data = data = mujoco.MjData(model)
        self.tool_command = tool.release
        # By name, which is no arm's own order: joint_state_broadcaster promises none.
        self._names = sorted([*arm.description.joints, *(finger.joint for finger in arm.fingers)])
        self._joints = [model.joint(name).qposadr[0] for name in self._names]
        self._blocks = [model.body(f"block {n}").id for n in range(len(world.blocks))]
        self._servo = Servo(arm.description.joints, arm.home)
        self.suction = Suction(model, data, self._blocks, world.block_size)
        data.qpos[: arm.model.nq] = arm.qpos(arm.home, tool.release)
        mujoco.mj_forward(model, data)

    def follow(self, names: Sequence[str], points: Sequence[Point], delay: float = 0.0) -> None:
        """A trajectory that starts so many seconds from now. Raises ValueError."""
        data, own = self.data, self._arm.indices
        state = Point(data.time, data.qpos[own], data.qvel[own])
        self._servo.accept(names, points, data.time + delay, state)

    def advance(self, steps: int) -> None:
        """By so many of STEP_SECONDS."""
        data, tool, count = self.data, self._arm.description.tool, len(self._arm.indices)
        if tool.is_gripper:
            data.ctrl[count] = self.tool_command
        else:
            self.suction.update(
                abs(self.tool_command - tool.hold) < abs(self.tool_command - tool.release)
            )
        positions, velocities = self._servo.set_points(data.time + STEP_SECONDS * np.arange(steps))
        # With that lead, a motor's damping acts on its error in velocity, and it does not lag.
        for targets in positions + LEAD_SECONDS * velocities:
            data.ctrl[:count] = targets
            mujoco.mj_step(self.model, data, round(STEP_SECONDS / self.model.opt.timestep))

    def joint_states(self) -> tuple[list[str], list[float], list[float]]:
        """Names, positions and velocities."""
        data = self.data
        return self._names, data.qpos[self._joints].tolist(), data.qvel[self._joints].tolist()

    def shapes(self) -> Iterator[Shape]:
        """The arm's, as they stand now. A mesh is given as the box around it."""
        model, data = self.model, self.data
        for geom in np.flatnonzero(model.geom_conaffinity == 0):
            kind = _SHAPES.get(model.geom_type[geom], "box")
            turn = np.zeros(4)
            mujoco.mju_mat2Quat(turn, data.geom_xmat[geom])
            values = (
                data.geom_xpos[geom],
                turn,
                2 * model.geom_aabb[geom, 3:],
                model.geom_rgba[geom],
            )
            yield Shape(kind, *(value.tolist() for value in values))

    def world(self, noise: float = 0.0, rng: np.random.Generator | None = None) -> World:
        """`noise` is the standard deviation of a centre and of a turned corner, in metres."""
        errors = np.zeros((len(self._blocks), 4))
        if noise and rng:
            errors = rng.normal(0, noise, errors.shape)
        corner = self._world.block_size / math.sqrt(2)
        positions = (self.data.xpos[self._blocks] + errors[:, :3]).tolist()
        blocks = tuple(
            replace(block, position=tuple(position), yaw=yaw_of_quaternion(*turn) + error / corner)
            for block, position, turn, error in zip(
                self._world.blocks,
                positions,
                self.data.xquat[self._blocks].tolist(),
                errors[:, 3].tolist(),
                strict=True,
            )
        )
        return replace(self._world, blocks=blocks)
