"""The blockworld_nlu node with the simulated arm, and RViz on request."""

from launch import LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    IncludeLaunchDescription,
    OpaqueFunction,
    Shutdown,
)
from launch.conditions import IfCondition
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import FindPackageShare


def shared_file(*parts: str) -> PathJoinSubstitution:
    return PathJoinSubstitution([FindPackageShare("blockworld_nlu"), *parts])


def simulated_arm(context: LaunchContext) -> list[Node]:
    parameters: list[object] = [LaunchConfiguration("params_file")]
    world = LaunchConfiguration("world")
    if world.perform(context):
        # Typed, or launch would read a path with a colon as YAML.
        parameters.append({"world_file": ParameterValue(world, value_type=str)})
    return [
        Node(
            package="blockworld_nlu",
            executable="sim_arm",
            namespace=LaunchConfiguration("namespace"),
            parameters=parameters,
            output="screen",
            on_exit=Shutdown(),
        )
    ]


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument("world", default_value="", description="A YAML or JSON world."),
            DeclareLaunchArgument("rviz", default_value="false", description="Start RViz too."),
            # This declares namespace and params_file.
            IncludeLaunchDescription(
                PythonLaunchDescriptionSource(shared_file("launch", "nlu.launch.py"))
            ),
            OpaqueFunction(function=simulated_arm),
            Node(
                package="rviz2",
                executable="rviz2",
                namespace=LaunchConfiguration("namespace"),
                arguments=["-d", shared_file("config", "demo.rviz")],
                condition=IfCondition(LaunchConfiguration("rviz")),
            ),
        ]
    )
