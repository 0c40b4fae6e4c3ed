"""An arm and its tool behind ros2_control's standard controllers."""

import time
from collections.abc import Callable
from typing import NamedTuple

from rclpy.action import ActionClient
from rclpy.duration import Duration
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from rclpy.validate_topic_name import validate_topic_name
from sensor_msgs.msg import JointState
from std_msgs.msg import Float64MultiArray
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from blockworld_nlu.arm.description import TOPIC, ArmDescription, Tool
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.joints import Joints
from blockworld_nlu.arm.trajectory import Trajectory
from blockworld_nlu.errors import ArmError
from blockworld_nlu.ros.conversions import seconds_of
from blockworld_nlu.ros.world_feed import WorldFeed
from blockworld_nlu.world.state import World


class _ToolLink(NamedTuple):
    send: Callable[[float], object]
    is_heard: Callable[[], bool]


class RosHardware:
    def __init__(self, node: Node, arm: ArmDescription, world_timeout: float) -> None:
        for name in (arm.trajectory_topic, arm.joint_states_topic, arm.tool.name):
            try:
                validate_topic_name(name)
            except InvalidTopicNameException as error:
                raise ArmError(f"in the arm file: {error}") from error
        self.joints = Joints(arm)
        self._arm = arm
        self._feed = WorldFeed(node, world_timeout, on_message=lambda: None)
        # Volatile, so that a controller which starts later never replays an old command.
        self._trajectories = node.create_publisher(JointTrajectory, arm.trajectory_topic, 1)
        self._tool = (_by_topic if arm.tool.interface == TOPIC else _by_action)(node, arm.tool)
        node.create_subscription(
            JointState, arm.joint_states_topic, self._hear, qos_profile_sensor_data
        )

    def ready_world(self) -> World:
        """The world, if all that a move needs is there. Raises MoveError."""
        arm, world = self._arm, self._feed.current()
        if not isinstance(world, World):
            raise MoveError(Fault.NO_WORLD, world.message)
        if (frame := self._feed.header.frame_id) != arm.base.frame:
            news = f"The world state is in the frame {frame!r}, and the arm in {arm.base.frame!r}."
            raise MoveError(Fault.NO_WORLD, news)
        if self.joints.unheard:
            raise self.joints.silence()
        for name, is_heard in (
            (self._trajectories.topic_name, self._trajectories.get_subscription_count()),
            (arm.tool.name, self._tool.is_heard()),
        ):
            if not is_heard:
                raise MoveError(Fault.NO_CONTROLLER, f"No controller listens on {name}.")
        return world

    def follow(self, trajectory: Trajectory) -> None:
        points = [
            JointTrajectoryPoint(
                positions=positions,
                velocities=velocities,
                time_from_start=Duration(seconds=seconds).to_msg(),
            )
            for seconds, positions, velocities in trajectory.rows()
        ]
        # A zero stamp means "on arrival", whatever the two machines' clocks say.
        self._trajectories.publish(JointTrajectory(joint_names=self._arm.joints, points=points))

    def command_tool(self, value: float) -> None:
        self._tool.send(value)

    def sighting(self) -> tuple[World, float] | None:
        world = self._feed.current()
        return (world, self._feed.age or 0.0) if isinstance(world, World) else None

    def _hear(self, state: JointState) -> None:
        seconds = seconds_of(state.header.stamp) or time.monotonic()
        self.joints.note(state.name, state.position, state.velocity, seconds)


def _by_topic(node: Node, tool: Tool) -> _ToolLink:
    publisher = node.create_publisher(Float64MultiArray, tool.name, 1)
    return _ToolLink(
        lambda value: publisher.publish(Float64MultiArray(data=[value])),
        lambda: publisher.get_subscription_count() > 0,
    )


def _by_action(node: Node, tool: Tool) -> _ToolLink:
    """The goal's end is ignored, and it is never canceled, which would slacken the grip.

    A gripper that holds a block has stalled, and by default its controller aborts the goal then.
    """
    try:
        from control_msgs import action

        kind = getattr(action, tool.interface)
    except (ImportError, AttributeError) as error:
        raise ArmError(f"tool.interface {tool.interface} needs control_msgs: {error}") from error
    client = ActionClient(node, kind, tool.name)

    def send(position: float) -> None:
        goal = kind.Goal()
        if isinstance(goal.command, JointState):
            goal.command.name, goal.command.position = [tool.joint], [position]
            goal.command.effort = [tool.effort] if tool.effort else []
        else:
            goal.command.position, goal.command.max_effort = position, tool.effort
        client.send_goal_async(goal)

    return _ToolLink(send, client.server_is_ready)
