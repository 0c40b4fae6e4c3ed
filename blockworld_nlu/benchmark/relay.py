"""The least that an rclpy node can do to turn a `command` into a `move_block` goal."""

from contextlib import suppress

import rclpy
from blockworld_msgs.action import MoveBlock
from rclpy.action import ActionClient
from rclpy.executors import ExternalShutdownException
from std_msgs.msg import String


def main() -> None:
    rclpy.init()
    node = rclpy.create_node("relay")
    # Under names of its own, so that it can never take the place of the real node.
    arm, goal = ActionClient(node, MoveBlock, "~/move_block"), MoveBlock.Goal(block_id="b0")
    node.create_subscription(String, "~/command", lambda _: arm.send_goal_async(goal), 10)
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)


if __name__ == "__main__":
    main()
