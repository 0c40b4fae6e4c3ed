"""Arm files and URDFs, as people have them."""

import struct

import numpy as np
import pytest
from arms import FILES, arm_file

from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.kinematics import Kinematics
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.errors import ArmError

URDF = FILES["suction"].with_suffix(".urdf").read_text()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"home": [0, 0]}, "home has 2 positions for 6 joints"),
        ({"home": [0, 0, 0, 0, 0, 0]}, "elbow must be between 0.05 and 2.85"),
        ({"joints": ["waist"], "home": [0]}, "must be those that move cup: waist, shoulder"),
        ({"limits": {"tool_sped": 1}}, "did you mean 'tool_speed'"),
        ({"limits": {"joint_speed": 0}}, "joint_speed must be above 0"),
        ({"base": {"position": [0, float("nan"), 0]}}, r"position\[1\] must be"),
        ({"tool": {"frame": "tool0"}}, "'tool0' is not one of its links: base, "),
        ({"tool": {"kind": "magnet"}}, "suction or gripper, not 'magnet'"),
        ({"tool": {"kind": "gripper"}}, "a gripper needs tool.joint"),
        ({"urdf": "absent.urdf"}, "No such file"),
    ],
)
def test_a_mistake_is_named(tmp_path, changes, cause):
    with pytest.raises(ArmError, match=cause):
        ArmModel(load_arm(arm_file(tmp_path, **changes)))


def with_urdf(folder, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "robot.urdf").write_text(text)
    return ArmModel(load_arm(arm_file(folder, urdf="robot.urdf")))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (URDF[:500], "robot.urdf: "),
        ('<robot xmlns:xacro="http://ros.org/wiki/xacro"><xacro:ur/></robot>', "expand them"),
        (
            URDF.replace('box size="0.04 0.04 0.012"', 'mesh filename="package://a/b.stl"'),
            "a/b.stl",
        ),
    ],
    ids=["cut short", "xacro", "no mesh"],
)
def test_a_bad_urdf(tmp_path, text, cause):
    with pytest.raises(ArmError, match=cause):
        with_urdf(tmp_path, text)


def test_a_urdf_with_a_world_link_meshes_and_an_endless_joint(tmp_path):
    corners = [(0, 0, 0), (0.01, 0, 0), (0, 0.01, 0), (0, 0, 0.01)]
    faces = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]
    triangles = (struct.pack("<12fH", 0, 0, 0, *np.take(corners, f, 0).flat, 0) for f in faces)
    (tmp_path / "my_arm").mkdir()
    (tmp_path / "my_arm/flange.stl").write_bytes(struct.pack("<80xI", 4) + b"".join(triangles))
    text = URDF.replace('box size="0.04 0.04 0.012"', 'mesh filename="package://my_arm/flange.stl"')
    text = text.replace('"tool_roll" type="revolute"', '"tool_roll" type="continuous"')
    text = text.replace(
        '<link name="base">',
        '<link name="world"/><joint name="bolt" type="fixed"><parent link="world"/>'
        '<child link="base"/><origin xyz="0 0 0.1"/></joint><link name="base"><visual>'
        '<geometry><mesh filename="package://elsewhere/base.dae"/></geometry></visual>',
    )
    arm = with_urdf(tmp_path / "my_arm/urdf", text)
    assert arm.upper[-1] == pytest.approx(np.pi)
    assert Kinematics(arm).pose(arm.home).position == pytest.approx((0.417, 0, 0.535), abs=1e-3)


def test_the_slower_of_the_two_speed_limits_holds(tmp_path):
    arm = ArmModel(load_arm(arm_file(tmp_path, limits={"joint_speed": 3.5})))
    assert arm.speeds.tolist() == [3, 3, 3, 3.5, 3.5, 3.5]
