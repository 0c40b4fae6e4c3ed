"""Between postures and the tool's poses. The tool always points down when it works."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import mink
import numpy as np

from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.model import ArmModel, Array
from blockworld_nlu.arm.urdf import TOOL_POINT

_METRES, _RADIANS = 2e-5, 2e-4
_MOST_ITERATIONS = 60
# Of a joint in one iteration. Short steps keep the elbow and the wrist on their sides.
_MOST_STEP = 0.3
# Of a joint between neighbours on a path. More means a singularity, where the arm would whip round.
_MOST_JUMP = 0.35
_MARGIN_TO_LIMITS = 0.01


class ToolPose(NamedTuple):
    """`yaw` is the heading of the tool's x axis. `tilt` is how far it is from pointing down."""

    position: Array
    yaw: float
    tilt: float = 0.0


class Kinematics:
    def __init__(self, arm: ArmModel) -> None:
        self._arm = arm
        self._configuration = mink.Configuration(arm.model)
        self._task = mink.FrameTask(TOOL_POINT, "body", position_cost=1.0, orientation_cost=0.3)
        self._limits = [
            mink.ConfigurationLimit(arm.model, min_distance_from_limits=_MARGIN_TO_LIMITS)
        ]
        # Fingers halfway, or their limits would bind.
        tool = arm.description.tool
        self._fingers = (tool.hold + tool.release) / 2

    def pose(self, posture: Array) -> ToolPose:
        self._configuration.update(self._arm.qpos(posture, self._fingers))
        body = self._configuration.data.body(TOOL_POINT)
        axes = body.xmat.reshape(3, 3)
        tilt = math.acos(np.clip(-axes[2, 2], -1, 1))
        return ToolPose(body.xpos.copy(), math.atan2(axes[1, 0], axes[0, 0]), tilt)

    def solve(self, pose: ToolPose, near: Array) -> Array:
        """The posture that is reached from `near`. Raises MoveError."""
        configuration, task = self._configuration, self._task
        # Half a turn about x, then the yaw.
        down = [0.0, math.cos(pose.yaw / 2), math.sin(pose.yaw / 2), 0.0]
        task.set_target(mink.SE3(np.concatenate([down, pose.position])))
        configuration.update(self._arm.qpos(near, self._fingers))
        for _ in range(_MOST_ITERATIONS):
            error = np.abs(task.compute_error(configuration))
            if error[:3].max() < _METRES and error[3:].max() < _RADIANS:
                return np.take(configuration.q, self._arm.indices)
            try:
                step = mink.solve_ik(configuration, [task], 1.0, "daqp", 1e-5, limits=self._limits)
            except mink.NoSolutionFound:
                break
            configuration.integrate_inplace(step, _MOST_STEP / max(_MOST_STEP, *np.abs(step)))
        raise _unreachable(pose)

    def trace(self, poses: Iterable[ToolPose], start: Array) -> Array:
        """The postures, after `start` itself, that take the tool through poses close together."""
        postures = [start]
        for pose in poses:
            postures.append(self.solve(pose, postures[-1]))
            if np.abs(postures[-1] - postures[-2]).max() > _MOST_JUMP:
                raise _unreachable(pose)
        return np.array(postures)


def _unreachable(pose: ToolPose) -> MoveError:
    place = "x {:.3f}, y {:.3f}, z {:.3f}".format(*pose.position)
    return MoveError(Fault.UNREACHABLE, f"The arm cannot point its tool down at {place}.")
