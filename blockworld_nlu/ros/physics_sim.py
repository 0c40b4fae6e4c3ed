"""The `physics_sim` node: an arm in MuJoCo, in real time, behind ros2_control's interfaces."""

import sys
import time
from collections.abc import Sequence

import numpy as np
from blockworld_msgs.msg import WorldState
from rclpy.parameter import Parameter
from sensor_msgs.msg import JointState
from std_msgs.msg import Float64MultiArray, Header
from trajectory_msgs.msg import JointTrajectory
from visualization_msgs.msg import MarkerArray

from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.paths import DEMO_ARM, DEMO_WORLD
from blockworld_nlu.ros.conversions import seconds_of, world_to_message
from blockworld_nlu.ros.markers import draw_shapes
from blockworld_nlu.ros.parameters import PhysicsSettings, declare
from blockworld_nlu.ros.process import WindingDownNode, run, steady_timer
from blockworld_nlu.simulation.physics import Physics
from blockworld_nlu.simulation.scene import STEP_SECONDS
from blockworld_nlu.simulation.servo import Point
from blockworld_nlu.world.files import load_world
from blockworld_nlu.world.state import World

_JOINT_STATES_SECONDS = 0.01
# Time beyond this is lost when the process is held up, so that the arm never leaps.
_MOST_STEPS = 25


class PhysicsSim(WindingDownNode):
    def __init__(self, overrides: Sequence[Parameter] = ()) -> None:
        super().__init__("physics_sim", parameter_overrides=list(overrides))
        self._settings = settings = declare(self, PhysicsSettings)
        self._arm = arm = load_arm(settings.arm_file or DEMO_ARM).simulated()
        self._physics = Physics(ArmModel(arm), load_world(settings.world_file or DEMO_WORLD))
        self._rng = np.random.default_rng()
        self._stepped = time.monotonic()
        self._joint_states = self.create_publisher(JointState, arm.joint_states_topic, 10)
        self._worlds = self.create_publisher(WorldState, "world_state", 1)
        self._markers = self.create_publisher(MarkerArray, "arm_markers", 1)
        self.create_subscription(JointTrajectory, arm.trajectory_topic, self._follow, 10)
        self.create_subscription(Float64MultiArray, arm.tool.name, self._command_tool, 10)
        steady_timer(self, _JOINT_STATES_SECONDS, self._publish_joints)
        steady_timer(self, 1 / settings.publish_rate, self._publish_world)

    @property
    def world(self) -> World:
        """Without noise."""
        return self._physics.world()

    def _catch_up(self) -> None:
        if steps := int((time.monotonic() - self._stepped) / STEP_SECONDS):
            self._stepped += steps * STEP_SECONDS
            self._physics.advance(min(steps, _MOST_STEPS))

    def _header(self) -> Header:
        return Header(stamp=self.get_clock().now().to_msg(), frame_id=self._arm.base.frame)

    def _publish_joints(self) -> None:
        self._catch_up()
        names, positions, velocities = self._physics.joint_states()
        self._joint_states.publish(
            JointState(header=self._header(), name=names, position=positions, velocity=velocities)
        )

    def _publish_world(self) -> None:
        world = self._physics.world(self._settings.noise, self._rng)
        self._worlds.publish(world_to_message(world, self._header()))
        if self._markers.get_subscription_count():
            self._markers.publish(draw_shapes(self._physics.shapes(), self._arm.base.frame))

    def _follow(self, trajectory: JointTrajectory) -> None:
        self._catch_up()
        stamp = seconds_of(trajectory.header.stamp)
        delay = stamp - self.get_clock().now().nanoseconds / 1e9 if stamp else 0.0
        points = [
            Point(seconds_of(point.time_from_start), point.positions, point.velocities)
            for point in trajectory.points
        ]
        try:
            self._physics.follow(trajectory.joint_names, points, delay)
        except ValueError as error:
            self.get_logger().error(f"Ignored a trajectory: {error}.")

    def _command_tool(self, command: Float64MultiArray) -> None:
        if len(command.data) == 1 and np.isfinite(command.data[0]):
            self._physics.tool_command = command.data[0]
        else:
            self.get_logger().error("Ignored a command for the tool: it takes one finite number.")


def main() -> int:
    return run(lambda: [PhysicsSim()])


if __name__ == "__main__":
    sys.exit(main())
