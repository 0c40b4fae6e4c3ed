"""The `sim_cell` program: a simulated arm and its table, in physics where the world allows."""

import argparse
import sys

from rclpy.parameter import Parameter

from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.paths import DEMO_ARM, DEMO_WORLD
from blockworld_nlu.ros.arm_controller import ArmController
from blockworld_nlu.ros.physics_sim import PhysicsSim
from blockworld_nlu.ros.process import WindingDownNode, run
from blockworld_nlu.ros.sim_arm import SimArm
from blockworld_nlu.simulation.fit import misfit
from blockworld_nlu.world.files import load_world

AUTO, INSTANT = "auto", "instant"


def parse_arguments(description: str | None) -> tuple[argparse.Namespace, list[str]]:
    """Ours, and those that are left for ROS."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--world", metavar="FILE", help="default: the demo's world")
    parser.add_argument(
        "--arm",
        default=AUTO,
        help=f"an arm file, {INSTANT}, or {AUTO}: the suction arm if it suits the world",
    )
    return parser.parse_known_args()


def build_cell(
    world_file: str | None, arm: str
) -> tuple[SimArm | PhysicsSim, list[WindingDownNode]]:
    """The node that has the world, and all the nodes."""
    world = [Parameter("world_file", value=world_file)] if world_file else []
    if arm == AUTO:
        arm = str(DEMO_ARM)
        if reason := misfit(ArmModel(load_arm(arm)), load_world(world_file or DEMO_WORLD)):
            print(f"Blocks will jump to their places, with no physics: {reason}.", flush=True)
            arm = INSTANT
    if arm == INSTANT:
        instant = SimArm(world)
        return instant, [instant]
    shared = [Parameter("arm_file", value=arm), Parameter("simulated", value=True)]
    physics = PhysicsSim([shared[0], *world])
    return physics, [physics, ArmController(shared)]


def main() -> int:
    arguments, for_ros = parse_arguments(__doc__)
    return run(lambda: build_cell(arguments.world, arguments.arm)[1], [sys.argv[0], *for_ros])


if __name__ == "__main__":
    sys.exit(main())
