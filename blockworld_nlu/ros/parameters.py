"""The nodes' parameters: their defaults, descriptions and limits. All are read once, at start."""

import difflib
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, TypeVar

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node

from blockworld_nlu import defaults
from blockworld_nlu.errors import BlockworldError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

MODES = ("auto", "confirm", "dry_run")
Settings = TypeVar("Settings", bound="DataclassInstance")
_KINDS = {
    str: "text",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    tuple: "a list of three numbers",
}


def setting(
    default: Any,
    description: str,
    limits: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
) -> Any:
    metadata = {"description": description, "limits": limits, "choices": choices}
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class NluSettings:
    model: str = setting("", "A model folder. Empty means the shipped model.")
    device: str = setting("auto", "Where the networks run: auto, cpu or cuda.")
    mode: str = setting(
        "auto", "auto moves when sure, confirm always asks, dry_run never moves.", choices=MODES
    )
    autostart: bool = setting(True, "Configure and activate without a lifecycle manager.")
    min_confidence: float = setting(
        defaults.MIN_CONFIDENCE, "Below this confidence, ask before moving.", (0, 1)
    )
    repeat_window: float = setting(
        2.5, "Seconds without a text before it counts as a new command.", (0, 3600)
    )
    world_timeout: float = setting(
        2.0, "Seconds after which a world state is too old to act on.", (0.01, 3600)
    )
    move_timeout: float = setting(60.0, "Seconds that the arm has for a move.", (0.01, 3600))
    question_timeout: float = setting(
        30.0, "Seconds in which a question can be answered.", (0.01, 3600)
    )
    queue_length: int = setting(10, "The most commands that wait for their turn.", (1, 1000))


@dataclass(frozen=True)
class ArmSettings:
    world_file: str = setting("", "A YAML or JSON world. Empty means the demo's world.")
    frame_id: str = setting("world", "The frame of the published world.")
    publish_rate: float = setting(10.0, "World states a second.", (1, 1000))
    move_duration: float = setting(0.6, "Seconds that a move takes. 0 is instant.", (0, 3600))


@dataclass(frozen=True)
class ControllerSettings:
    arm_file: str = setting("", "The arm's YAML file. Required.")
    simulated: bool = setting(False, "Drive physics_sim, and not the arm file's controllers.")
    world_timeout: float = setting(
        2.0, "Seconds after which a world state is too old to act on.", (0.01, 3600)
    )


@dataclass(frozen=True)
class PhysicsSettings:
    arm_file: str = setting("", "The arm's YAML file. Empty means the demo's arm.")
    world_file: str = setting("", "A YAML or JSON world. Empty means the demo's world.")
    publish_rate: float = setting(30.0, "World states a second.", (1, 1000))
    noise: float = setting(
        0.0, "The standard deviation of a block's position, in metres.", (0, 0.01)
    )


@dataclass(frozen=True)
class PerceptionSettings:
    world_file: str = setting("", "The table, and the names for each class. Required.")
    frame_id: str = setting("world", "The frame of the published world.")
    camera_frame: str = setting("", "The frame of a fixed camera, if detections come in it.")
    camera_position: tuple[float, ...] = setting(
        (0.0, 0.0, 0.0), "Of that frame in frame_id, in metres."
    )
    camera_rpy: tuple[float, ...] = setting((0.0, 0.0, 0.0), "Its roll, pitch and yaw, in radians.")
    min_score: float = setting(0.5, "Below this score, a block has no name.", (0, 1))
    memory: float = setting(0.3, "Seconds for which a block that is not seen is kept.", (0, 3600))


def _is_triple(value: Any) -> bool:
    is_list = isinstance(value, Sequence) and len(value) == 3
    return is_list and all(type(item) in (int, float) and math.isfinite(item) for item in value)


def declare(node: Node, kind: type[Settings]) -> Settings:
    """Declare each field as a read-only parameter. Raises BlockworldError for a bad value."""
    values: dict[str, Any] = {}
    for entry in fields(kind):
        limits, expected = entry.metadata["limits"], type(entry.default)
        constraint = _KINDS[expected]
        constraint += f" from {limits[0]} to {limits[1]}" if limits else ""
        choices = entry.metadata["choices"]
        constraint = f"one of {', '.join(choices)}" if choices else constraint
        descriptor = ParameterDescriptor(
            description=entry.metadata["description"],
            additional_constraints=constraint,
            read_only=True,
            dynamic_typing=True,  # or `move_timeout: 60` would be refused for lack of a ".0"
        )
        value = node.declare_parameter(entry.name, entry.default, descriptor).value
        if expected is float and type(value) is int:
            value = float(value)
        elif expected is tuple and _is_triple(value):
            value = tuple(map(float, value))
        if (
            type(value) is not expected
            or (limits and not limits[0] <= value <= limits[1])
            or (choices and value not in choices)
        ):
            raise BlockworldError(f"parameter {entry.name} must be {constraint}, not {value!r}")
        values[entry.name] = value
    # ROS ignores a misspelt parameter, which would silently leave a safety setting at its default.
    # rclpy has no public way to list what was given. Other names may be meant for other nodes.
    for name in node._parameter_overrides.keys() - values.keys():
        if close := difflib.get_close_matches(name, values, n=1, cutoff=0.85):
            raise BlockworldError(f"unknown parameter {name!r}: did you mean {close[0]!r}?")
    return kind(**values)
