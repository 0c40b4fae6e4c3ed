"""A URDF, checked against its arm file and made into one that MuJoCo reads."""

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.errors import ArmError

TOOL_POINT = "blockworld_tool_point"
_ORIGIN = "blockworld_origin"
# Links are kept for their names, and careless inertias are mended.
_COMPILER = {
    "fusestatic": "false",
    "strippath": "false",
    "balanceinertia": "true",
    "boundmass": "0.001",
    "boundinertia": "1e-6",
}


class Mimic(NamedTuple):
    """A joint whose position is `multiplier` times the tool's joint's, plus `offset`."""

    joint: str
    multiplier: float
    offset: float


class Urdf(NamedTuple):
    """`xml` stands in the world's frame, and has the link TOOL_POINT. `speeds` are by joint."""

    xml: str
    speeds: tuple[float, ...]
    mimics: tuple[Mimic, ...]


def read_urdf(arm: ArmDescription) -> Urdf:
    """Raises OSError, ParseError, ValueError or ArmError."""
    robot = ElementTree.parse(arm.urdf).getroot()
    if any("xacro" in element.tag for element in robot.iter()):
        raise ArmError("it has xacro macros: expand them with `xacro` first")
    for element in robot.iter():  # MuJoCo would nail a link of this name to the origin
        for key in ("name", "link"):
            if element.tag in ("link", "parent") and element.get(key) == "world":
                element.set(key, "world_link")
    joints = {joint.get("name", ""): joint for joint in robot.findall("joint")}
    root = _check_chain(arm, robot, joints)
    for link in robot.findall("link"):
        for visual in link.findall("visual"):
            link.remove(visual)
    for mesh in robot.findall("link/collision/geometry/mesh"):
        mesh.set("filename", str(_locate(mesh.get("filename", ""), arm.urdf)))
    speeds = tuple(_limit(joints[name]) for name in arm.joints)
    mimics = tuple(
        Mimic(name, float(mimic.get("multiplier", 1)), float(mimic.get("offset", 0)))
        for name, joint in joints.items()
        if (mimic := joint.find("mimic")) is not None and mimic.get("joint") == arm.tool.joint
    )
    SubElement(robot, "link", name=_ORIGIN)
    SubElement(robot, "link", name=TOOL_POINT)
    _fix(robot, _ORIGIN, root, arm.base.position, arm.base.rpy)
    _fix(robot, arm.tool.frame, TOOL_POINT, (0, 0, arm.tool.length), (0, 0, arm.tool.yaw))
    for own in robot.findall("mujoco"):
        robot.remove(own)
    SubElement(SubElement(robot, "mujoco"), "compiler", _COMPILER)
    return Urdf(ElementTree.tostring(robot, encoding="unicode"), speeds, mimics)


def _check_chain(arm: ArmDescription, robot: Element, joints: dict[str, Element]) -> str:
    """Returns the root link."""
    link, links = arm.tool.frame, [link.get("name", "") for link in robot.findall("link")]
    if link not in links:
        raise ArmError(f"tool.frame {link!r} is not one of its links: {', '.join(links)}")
    if arm.tool.is_gripper and arm.tool.joint not in joints:
        raise ArmError(f"tool.joint {arm.tool.joint!r} is not one of its joints")
    leading_to = {_link(joint, "child"): name for name, joint in joints.items()}
    moving: list[str] = []
    while name := leading_to.pop(link, None):
        if joints[name].get("type") != "fixed":
            moving.insert(0, name)
        link = _link(joints[name], "parent")
    if sorted(moving) != sorted(arm.joints):
        raise ArmError(f"`joints` must be those that move {arm.tool.frame}: {', '.join(moving)}")
    return link


def _link(joint: Element, end: str) -> str:
    element = joint.find(end)
    return "" if element is None else element.get("link", "")


def _limit(joint: Element) -> float:
    """Its top speed. An endless joint gets ends, since drivers wrap its angle at half a turn."""
    limit = joint.find("limit")
    if limit is None:
        limit = SubElement(joint, "limit")
    if joint.get("type") == "continuous":
        joint.set("type", "revolute")
        limit.attrib.update(lower=str(-math.pi), upper=str(math.pi))
    return float(limit.get("velocity", 0)) or math.inf


def _fix(
    robot: Element, parent: str, child: str, xyz: Iterable[float], rpy: Iterable[float]
) -> None:
    joint = SubElement(robot, "joint", name=f"{parent}_to_{child}", type="fixed")
    SubElement(joint, "parent", link=parent)
    SubElement(joint, "child", link=child)
    SubElement(joint, "origin", xyz=" ".join(map(str, xyz)), rpy=" ".join(map(str, rpy)))


def _locate(address: str, urdf: Path) -> Path:
    """A package is a folder above the URDF, or is installed in a sourced workspace."""
    folder = urdf.resolve().parent
    if address.startswith("package://"):
        prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
        folders = [*folder.parents, *(Path(prefix, "share") for prefix in prefixes)]
    else:
        folders = [folder]
    for place in folders:
        if (path := place / address.split("://")[-1]).is_file():
            return path
    raise ArmError(f"the mesh {address} is not found: is its workspace sourced?")
