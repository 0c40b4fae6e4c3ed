"""An arm as MuJoCo holds it, for the planner and the simulator alike."""

from typing import Any
from xml.etree.ElementTree import ParseError

import mujoco
import numpy as np
from numpy.typing import NDArray

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.arm.urdf import Mimic, read_urdf
from blockworld_nlu.errors import ArmError

Array = NDArray[np.float64]


class ArmModel:
    """A posture is the joints' positions, in the arm file's order. Raises ArmError."""

    def __init__(self, description: ArmDescription) -> None:
        self.description = description
        try:
            urdf = read_urdf(description)
            self._spec = mujoco.MjSpec.from_string(urdf.xml)
            self.model = model = self._spec.compile()
        except (ArmError, OSError, ParseError, ValueError) as error:
            raise ArmError(f"URDF {description.urdf}: {error}") from error
        tool = description.tool
        self.fingers = (Mimic(tool.joint, 1, 0), *urdf.mimics) if tool.is_gripper else ()
        self.home = np.array(description.home)
        self.speeds = np.minimum(urdf.speeds, description.limits.joint_speed)
        joints = [model.joint(name) for name in description.joints]
        # Of the posture, in `qpos`. Bodies that are added to the model come after the arm's.
        self.indices = np.array([joint.qposadr[0] for joint in joints])
        self.lower, self.upper = np.array([joint.range for joint in joints]).T
        for name, position, low, high in zip(
            description.joints, self.home, self.lower, self.upper, strict=True
        ):
            if not low < position < high:
                raise ArmError(f"home: {name} must be between {low:g} and {high:g}, not {position}")

    def new_spec(self) -> Any:
        """A copy of the arm, to add a scene to."""
        return self._spec.copy()

    def qpos(self, posture: Array, tool_position: float = 0.0) -> Array:
        """Every joint of the model, with the fingers' joint at `tool_position`."""
        positions: Array = self.model.qpos0.copy()
        positions[self.indices] = posture
        for name, multiplier, offset in self.fingers:
            positions[self.model.joint(name).qposadr] = multiplier * tool_position + offset
        return positions


def upright(yaw: float) -> list[float]:
    """The quaternion of a turn about z, scalar first."""
    return [np.cos(yaw / 2), 0.0, 0.0, np.sin(yaw / 2)]
