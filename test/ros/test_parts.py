"""The pieces that need no running node."""

import math
import re
from dataclasses import asdict, replace
from pathlib import Path

import pytest
import yaml
from blockworld_msgs.action import MoveBlock
from geometry_msgs.msg import Pose, Quaternion
from std_msgs.msg import Header
from worlds import block, world_of

from blockworld_nlu import Area, Reason, WorldError
from blockworld_nlu.arm.faults import Fault
from blockworld_nlu.ros import parameters
from blockworld_nlu.ros.console_node import ConsoleSettings
from blockworld_nlu.ros.conversions import world_from_message, world_to_message, yaw_of
from blockworld_nlu.ros.nlu.repeat_filter import RepeatFilter

ROOT = Path(__file__).parents[2]


def test_a_world_survives_the_wire():
    world = world_of(
        block("A", 1, 0, aliases=("spare",), color="red", shape="prism"),
        stacking=False,
        speaker_yaw=1,
        perspective="robot",
        max_stack=3,
        keep_out=(Area((0, 1), (0, 0.1)),),
    )
    for variant in (world, replace(world, gap=None, max_stack=None), replace(world, gap=0)):
        assert world_from_message(world_to_message(variant, Header())) == variant


def test_the_yaw_of_a_cube_on_its_side():
    # Pitched by 90 degrees, then turned by 0.4.
    cos, sin = math.cos(0.2) / math.sqrt(2), math.sin(0.2) / math.sqrt(2)
    pose = Pose(orientation=Quaternion(x=-sin, y=cos, z=sin, w=cos))
    assert yaw_of(pose, "A") == pytest.approx(0.4)


def test_a_bad_quaternion():
    with pytest.raises(WorldError, match="A: the orientation is not a unit quaternion"):
        yaw_of(Pose(orientation=Quaternion(w=0.0)), "A")


def test_the_repeat_filter_keeps_a_record_for_each_text():
    repeats = RepeatFilter(2.5).repeats
    arrivals = [("a", 0), ("b", 1), ("a", 2), ("a", 4), ("b", 4), ("a", 6.4), ("a", 9)]
    assert [repeats(*arrival) for arrival in arrivals] == [0, 0, 1, 2, 0, 3, 0]


def test_the_parameter_file_holds_every_default():
    config = yaml.safe_load((ROOT / "config/params.yaml").read_text())
    defaults = {
        "blockworld_nlu": parameters.NluSettings(),
        "sim_arm": parameters.ArmSettings(),
        "arm_controller": parameters.ControllerSettings(),
        "physics_sim": parameters.PhysicsSettings(),
        "perception_adapter": parameters.PerceptionSettings(),
        "blockworld_console": ConsoleSettings(),
    }
    assert config == {
        f"/**/{node}": {"ros__parameters": yaml.safe_load(yaml.safe_dump(asdict(settings)))}
        for node, settings in defaults.items()
    }


def test_every_fault_has_an_error_code_of_its_own():
    codes = {getattr(MoveBlock.Result, fault.name) for fault in Fault}
    assert codes == set(range(1, len(Fault) + 1))


def test_every_field_of_every_interface_has_a_comment():
    paths = list(ROOT.glob("blockworld_msgs/*/*"))
    assert paths
    for path in paths:
        lines = path.read_text().splitlines()
        for before, line in zip(["", *lines], lines, strict=False):
            assert before.startswith("#") or not re.match(r"\w", line), (path.name, line)


def test_every_reason_is_documented():
    page = (ROOT / "docs/commands.md").read_text() + (ROOT / "docs/ros.md").read_text()
    assert [reason for reason in Reason if reason and f"`{reason}`" not in page] == []
