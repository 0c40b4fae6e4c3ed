"""The MuJoCo model of an arm with its motors, a table, and blocks that are free to move."""

from typing import Any

import mujoco

from blockworld_nlu.arm.model import ArmModel, upright
from blockworld_nlu.arm.urdf import TOOL_POINT
from blockworld_nlu.colors import TABLE, rgb_of, shares
from blockworld_nlu.world.state import World

STEP_SECONDS = 0.002
# A motor's damping over its stiffness, in seconds: critical at 200 radians a second.
LEAD_SECONDS = 2 / 200
SEAL = "seal"
_STIFFNESS = (2 / LEAD_SECONDS) ** 2
_ROTOR_INERTIA, _FINGER_INERTIA = 0.3, 0.2
_WOOD_DENSITY = 600
_GRIP_NEWTONS = 15.0
_PAINTS = (0xE8E8E4, 0x3C78B4)


def build(arm: ArmModel, world: World) -> Any:
    """Motor n drives the arm file's joint n, and the next the fingers. Block n is `block n`."""
    spec = arm.new_spec()
    # A block slips between moving fingers, at a speed that is in proportion to the time step.
    spec.option.timestep = step = STEP_SECONDS / (4 if arm.fingers else 1)
    # As hard as the step allows, so that a stack sinks by micrometres.
    hard = {"solref": [2 * step, 1], "solimp": [0.99, 0.999, 0.001, 0.5, 2]}
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 10
    for number, body in enumerate(spec.bodies[1:]):
        body.gravcomp = 1
        for geom in body.geoms:
            geom.conaffinity = 0  # links that meet at a joint overlap
            geom.solref, geom.solimp = hard.values()
            geom.rgba = [*shares(_PAINTS[number % 2]), 1]
    _add_motors(spec, arm, hard)
    spec.worldbody.add_geom(
        type=mujoco.mjtGeom.mjGEOM_PLANE,
        size=[(high - low) / 2 for low, high in (world.table.x, world.table.y)] + [1],
        pos=[*world.table.centre, world.table.z],
        rgba=[*shares(TABLE), 1],
        **hard,
    )
    spec.worldbody.add_light(pos=[*world.table.centre, world.table.z + 3], dir=[0, 0, -1])
    for number, block in enumerate(world.blocks):
        name = f"block {number}"
        body = spec.worldbody.add_body(name=name, pos=block.position, quat=upright(block.yaw))
        body.add_freejoint(name=name)
        body.add_geom(
            type=mujoco.mjtGeom.mjGEOM_BOX,
            size=[world.block_size / 2] * 3,
            density=_WOOD_DENSITY,
            rgba=[*shares(rgb_of(block)), 1],
            **hard,
        )
    # The suction cup says which block, when it seals on one.
    spec.add_equality(
        name=SEAL,
        type=mujoco.mjtEq.mjEQ_WELD,
        objtype=mujoco.mjtObj.mjOBJ_BODY,
        name1=TOOL_POINT,
        active=False,
        solref=[5 * STEP_SECONDS, 1],
    )
    return spec


def _add_motors(spec: Any, arm: ArmModel, hard: dict[str, list[float]]) -> None:
    tool = arm.description.tool
    for name in arm.description.joints:
        spec.joint(name).armature = _ROTOR_INERTIA
        inertia = arm.model.joint(name).M0[0] + _ROTOR_INERTIA
        _add_motor(spec, name, _STIFFNESS * inertia)
    for name, multiplier, offset in arm.fingers:
        spec.joint(name).armature = _FINGER_INERTIA
        if name != tool.joint:
            linkage = spec.add_equality(
                type=mujoco.mjtEq.mjEQ_JOINT,
                objtype=mujoco.mjtObj.mjOBJ_JOINT,
                name1=name,
                name2=tool.joint,
                **hard,
            )
            linkage.data[:5] = [offset, multiplier, 0, 0, 0]
    if tool.is_gripper:
        # The fingers press with the same force whatever the linkage that drives them.
        effort = _GRIP_NEWTONS * tool.opening / abs(tool.release - tool.hold)
        motor = _add_motor(spec, tool.joint, _STIFFNESS * _FINGER_INERTIA)
        motor.forcerange = [-effort, effort]
        spec.joint(tool.joint).damping[0] = effort / abs(tool.release - tool.hold) / 3


def _add_motor(spec: Any, joint: str, stiffness: float) -> Any:
    motor = spec.add_actuator(name=joint, target=joint, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    motor.set_to_position(kp=stiffness, kv=stiffness * LEAD_SECONDS)
    return motor
