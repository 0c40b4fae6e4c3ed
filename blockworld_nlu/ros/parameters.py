"""The nodes' parameters: their defaults, descriptions and limits. All are read once, at start."""

import difflib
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


def declare(node: Node, kind: type[Settings]) -> Settings:
    """Declare each field as a read-only parameter. Raises BlockworldError for a bad value."""
    values: dict[str, Any] = {}
    for entry in fields(kind):
        limits, expected = entry.metadata["limits"], type(entry.default)
        constraint = {str: "text", bool: "true or false", int: "a whole number", float: "a number"}[
            expected
        ]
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
