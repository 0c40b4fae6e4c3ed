"""Between ROS messages and the core's types. Numbers become floats here, as rclpy requires."""

import math
from operator import attrgetter

from blockworld_msgs import msg
from builtin_interfaces.msg import Duration, Time
from geometry_msgs.msg import Point, Pose, Quaternion
from std_msgs.msg import Header

from blockworld_nlu.decision.answer import Link
from blockworld_nlu.errors import WorldError
from blockworld_nlu.world.state import Area, Block, Move, Position, Table, World, yaw_of_quaternion

_QUATERNION_NORM_TOLERANCE = 0.1
_COMPONENTS = attrgetter("w", "x", "y", "z")


def world_from_message(state: msg.WorldState) -> World:
    """Raises WorldError."""
    return World(
        block_size=state.block_size,
        table=Table(*_intervals(state.table), state.table.z),
        blocks=tuple(
            Block(
                id=block.id,
                position=position_of(block.pose),
                name=block.name.strip(),
                aliases=tuple(block.aliases),
                color=block.color.strip(),
                shape=block.shape.lower() or "cube",
                yaw=yaw_of(block.pose, f"block {block.id!r}"),
            )
            for block in state.blocks
        ),
        gap=None if state.gap < 0 else state.gap,
        stacking=state.stacking,
        speaker_yaw=state.speaker_yaw,
        perspective=state.perspective.lower() or "speaker",
        max_stack=state.max_stack or None,
        keep_out=tuple(Area(*_intervals(area)) for area in state.keep_out),
    )


def world_to_message(world: World, header: Header) -> msg.WorldState:
    return msg.WorldState(
        header=header,
        block_size=float(world.block_size),
        gap=-1.0 if world.gap is None else float(world.gap),
        stacking=world.stacking,
        speaker_yaw=float(world.speaker_yaw),
        perspective=world.perspective,
        max_stack=world.max_stack or 0,
        keep_out=[msg.Area(**_bounds(area)) for area in world.keep_out],
        table=msg.Table(**_bounds(world.table), z=float(world.table.z)),
        blocks=[
            msg.Block(
                id=block.id,
                name=block.name,
                aliases=list(block.aliases),
                color=block.color,
                shape=block.shape,
                pose=pose_at(block.position, block.yaw),
            )
            for block in world.blocks
        ],
    )


def moves_to_messages(moves: tuple[Move, ...]) -> list[msg.Move]:
    return [
        msg.Move(block_id=move.block, position=point_at(move.position), yaw=float(move.yaw))
        for move in moves
    ]


def links_to_messages(links: tuple[Link, ...]) -> list[msg.Link]:
    return [
        msg.Link(
            text=link.text,
            start=link.span[0],
            end=link.span[1],
            block_id=link.block or "",
            role=str(link.role),
            step=link.step,
        )
        for link in links
    ]


def seconds_of(time: Time | Duration) -> float:
    return float(time.sec + time.nanosec / 1e9)


def point_at(position: Position) -> Point:
    x, y, z = map(float, position)
    return Point(x=x, y=y, z=z)


def pose_at(position: Position, yaw: float = 0.0) -> Pose:
    orientation = Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2))
    return Pose(position=point_at(position), orientation=orientation)


def position_of(pose: Pose) -> Position:
    point = pose.position
    return point.x, point.y, point.z


def yaw_of(pose: Pose, owner: str) -> float:
    """Raises WorldError, naming the pose's `owner`, if the orientation is no rotation."""
    quaternion = _COMPONENTS(pose.orientation)
    norm = math.hypot(*quaternion)
    if not abs(norm - 1) <= _QUATERNION_NORM_TOLERANCE:
        raise WorldError(f"{owner}: the orientation is not a unit quaternion (length {norm:g})")
    return yaw_of_quaternion(*quaternion)


def _intervals(area: msg.Area) -> tuple[tuple[float, float], tuple[float, float]]:
    return (float(area.x[0]), float(area.x[1])), (float(area.y[0]), float(area.y[1]))


def _bounds(area: Area) -> dict[str, list[float]]:
    return {"x": [float(edge) for edge in area.x], "y": [float(edge) for edge in area.y]}
