"""The `arm_controller` node: `MoveBlock` for any arm that runs under ros2_control."""

import sys
from collections.abc import Sequence

from blockworld_msgs.action import MoveBlock
from rclpy.parameter import Parameter
from std_srvs.srv import Trigger

from blockworld_nlu.arm.controller import Controller
from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.hardware import TICK
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.ros.arm.hardware import RosHardware
from blockworld_nlu.ros.arm.move_server import MoveServer, read_goal
from blockworld_nlu.ros.parameters import ControllerSettings, declare
from blockworld_nlu.ros.process import run
from blockworld_nlu.world.state import World


class ArmController(MoveServer):
    """It sends nothing to the arm or the tool until it has a goal."""

    def __init__(self, overrides: Sequence[Parameter] = ()) -> None:
        super().__init__("arm_controller", overrides)
        self._settings = settings = declare(self, ControllerSettings)
        if not settings.arm_file:
            raise BlockworldError("the parameter arm_file must name the arm's YAML file")
        arm = load_arm(settings.arm_file)
        self._arm = arm.simulated() if settings.simulated else arm
        model = ArmModel(self._arm)
        self._hardware = RosHardware(self, self._arm, settings.world_timeout)
        self._controller = Controller(model, self._hardware)
        if self.get_clock().ros_time_is_active:
            self.pace = self.get_clock()
        self.create_service(Trigger, "~/release", self._release)
        self.serve()

    async def carry_out(self, request: MoveBlock.Goal) -> None:
        world = await self._ready_world()
        source, move = read_goal(request, world, self._arm.base.frame)
        try:
            for phase in self._controller.move(world, source, move):
                await self.wait(TICK)
                self.enter(phase)
        except MoveError as error:
            if error.fault is not Fault.CANCELED:
                self.get_logger().warning(str(error))
            raise
        finally:
            # The goal ends with the arm at rest, so that the next is planned from where it is.
            await self.wait(self._controller.motion.brake())

    async def _ready_world(self) -> World:
        """Discovery takes a moment, so what is missing may yet come."""
        for _ in range(round(self._settings.world_timeout / TICK)):
            try:
                return self._hardware.ready_world()
            except MoveError:
                await self.wait(TICK)
                self.enter("")
        return self._hardware.ready_world()

    def _release(self, request: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        if self.busy:
            return Trigger.Response(success=False, message="A move is running: stop it first.")
        self._controller.release()
        return Trigger.Response(success=True, message="The tool was told to let go.")


def main() -> int:
    return run(lambda: [ArmController()])


if __name__ == "__main__":
    sys.exit(main())
