"""The instant arm: it serves `MoveBlock` and publishes the world. A block jumps to its place."""

import sys
from collections.abc import Sequence

from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import WorldState
from rclpy.parameter import Parameter
from std_msgs.msg import Header

from blockworld_nlu.paths import DEMO_WORLD
from blockworld_nlu.ros.arm.move_server import MoveServer, read_goal
from blockworld_nlu.ros.conversions import world_to_message
from blockworld_nlu.ros.parameters import ArmSettings, declare
from blockworld_nlu.ros.process import run, steady_timer
from blockworld_nlu.world.files import load_world

Feedback = MoveBlock.Feedback
PHASES = (
    Feedback.APPROACH,
    Feedback.GRASP,
    Feedback.LIFT,
    Feedback.TRANSIT,
    Feedback.PLACE,
    Feedback.RETREAT,
)


class SimArm(MoveServer):
    """A move that is canceled before its retreat leaves the block where it was."""

    def __init__(self, overrides: Sequence[Parameter] = ()) -> None:
        super().__init__("sim_arm", overrides)
        self._settings = settings = declare(self, ArmSettings)
        self.world = load_world(settings.world_file or DEMO_WORLD)
        self._state = world_to_message(self.world, Header(frame_id=settings.frame_id))
        self._publisher = self.create_publisher(WorldState, "world_state", 1)
        self.serve()
        steady_timer(self, 1 / settings.publish_rate, self._publish)

    async def carry_out(self, request: MoveBlock.Goal) -> None:
        _, move = read_goal(request, self.world, self._settings.frame_id)
        for phase in PHASES:
            self.enter(phase)
            if phase == Feedback.RETREAT:
                self.world = self.world.after(move)
                self._state = world_to_message(self.world, self._state.header)
                self._publish()
            await self.wait(self._settings.move_duration / len(PHASES))

    def _publish(self) -> None:
        self._state.header.stamp = self.get_clock().now().to_msg()
        self._publisher.publish(self._state)


def main() -> int:
    return run(lambda: [SimArm()])


if __name__ == "__main__":
    sys.exit(main())
