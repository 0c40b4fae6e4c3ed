"""An arm file: what a URDF does not say about an arm. Metres, radians and seconds."""

import math
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from blockworld_nlu.errors import ArmError
from blockworld_nlu.records import FileKind, flag, keyword, list_of, number, record, text
from blockworld_nlu.world.state import SHAPES, Position

SUCTION, GRIPPER = "suction", "gripper"
TOPIC = "topic"
INTERFACES = (TOPIC, "GripperCommand", "ParallelGripperCommand")


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise ArmError(message)


@dataclass(frozen=True)
class Base:
    """The pose of the URDF's root link in the world state's frame."""

    frame: str = "world"
    position: Position = (0.0, 0.0, 0.0)
    rpy: tuple[float, float, float] = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Limits:
    """The defaults are slow, for a first move. A URDF's lower joint speeds prevail."""

    joint_speed: float = 0.5
    joint_acceleration: float = 1.0
    tool_speed: float = 0.25
    stop_time: float = 0.05
    # Between the arm and whatever it must not touch.
    clearance: float = 0.002
    # Between a carried block and the tallest stack.
    transit_clearance: float = 0.03
    path_tolerance: float = 0.03
    goal_tolerance: float = 0.002
    stall_time: float = 1.0
    joint_states_timeout: float = 0.3
    camera_lag: float = 0.5

    def __post_init__(self) -> None:
        for name in (entry.name for entry in fields(self)):
            value = getattr(self, name)
            _require(0 < value < math.inf, f"limits.{name} must be above 0, not {value}")


@dataclass(frozen=True)
class Tool:
    """The tool point is `length` along the z axis of the link `frame`, turned by `yaw` about it.

    There, z points out of the tool, and fingers close along y.
    """

    kind: str
    frame: str
    # The topic or the action, by `interface`.
    name: str
    # What to command: a cup's on and off, or a gripper's joint when it is shut and wide open.
    hold: float
    release: float
    interface: str = TOPIC
    length: float = 0.0
    yaw: float = 0.0
    settle_time: float = 0.5
    shapes: tuple[str, ...] = ("cube",)
    joint: str = ""
    opening: float = 0.0
    grasp_depth: float = 0.0
    effort: float = 0.0

    def __post_init__(self) -> None:
        for name, values, choices in (
            ("kind", [self.kind], (SUCTION, GRIPPER)),
            ("interface", [self.interface], INTERFACES),
            ("shapes", self.shapes, SHAPES),
        ):
            for value in values:
                known = " or ".join(choices)
                _require(value in choices, f"tool.{name} must be {known}, not {value!r}")
        _require(self.hold != self.release, "tool.hold and tool.release must differ")
        _require(self.settle_time >= 0, "tool.settle_time must be 0 or more")
        if self.is_gripper:
            _require(bool(self.joint), "a gripper needs tool.joint")
            _require(self.opening > 0, "a gripper needs a tool.opening above 0")
            _require(self.grasp_depth > 0, "a gripper needs a tool.grasp_depth above 0")
        else:
            _require(self.interface == TOPIC, f"a suction cup's tool.interface must be {TOPIC}")

    @property
    def is_gripper(self) -> bool:
        return self.kind == GRIPPER

    def ready_for(self, block_size: float) -> float:
        """The command that lets go. Fingers open no wider than they must, to fit among blocks."""
        if not self.is_gripper:
            return self.release
        return self.hold + (self.release - self.hold) * min(1.25 * block_size / self.opening, 1)

    def width_at(self, position: float) -> float:
        """The gap between the fingers when their joint is there."""
        return self.opening * (position - self.hold) / (self.release - self.hold)


@dataclass(frozen=True)
class ArmDescription:
    """`home` is a posture clear of the table. Every plan keeps to its kind, such as elbow up."""

    urdf: Path
    joints: tuple[str, ...]
    home: tuple[float, ...]
    tool: Tool
    base: Base = field(default_factory=Base)
    limits: Limits = field(default_factory=Limits)
    park: bool = True
    trajectory_topic: str = "joint_trajectory_controller/joint_trajectory"
    joint_states_topic: str = "joint_states"

    def __post_init__(self) -> None:
        _require(
            len(self.home) == len(self.joints),
            f"home has {len(self.home)} positions for {len(self.joints)} joints",
        )

    def simulated(self) -> "ArmDescription":
        """With topics of its own, so that a rehearsal can never drive the real controllers."""
        return replace(
            self,
            trajectory_topic="sim/joint_trajectory_controller/joint_trajectory",
            joint_states_topic="sim/joint_states",
            tool=replace(self.tool, name="sim/tool_controller/commands", interface=TOPIC),
        )


def load_arm(path: str | Path) -> ArmDescription:
    """Raises ArmError, with the file's name and the cause."""
    arm: ArmDescription = FileKind("arm", _arm, ArmError).load(path)
    return replace(arm, urdf=Path(path).expanduser().parent / arm.urdf.expanduser())


def _finite(value: object, where: str) -> float:
    result = number(value, where)
    _require(math.isfinite(result), f"{where} must be finite, not {result}")
    return result


_TOOL_NUMBERS = "hold release length yaw settle_time opening grasp_depth effort".split()
_arm = record(
    ArmDescription,
    urdf=lambda value, where: Path(text(value, where)),
    joints=list_of(text),
    home=list_of(_finite),
    tool=record(
        Tool,
        kind=keyword,
        shapes=list_of(keyword),
        **dict.fromkeys(("frame", "name", "interface", "joint"), text),
        **dict.fromkeys(_TOOL_NUMBERS, _finite),
    ),
    base=record(Base, frame=text, position=list_of(_finite, 3), rpy=list_of(_finite, 3)),
    limits=record(Limits, **{entry.name: number for entry in fields(Limits)}),
    park=flag,
    trajectory_topic=text,
    joint_states_topic=text,
)
