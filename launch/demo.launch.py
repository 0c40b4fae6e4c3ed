"""The blockworld_nlu node with a simulated arm, and RViz on request."""

from launch import LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    IncludeLaunchDescription,
    Shutdown,
)
from launch.conditions import IfCondition
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.substitutions import FindPackageShare


def shared_file(*parts: str) -> PathJoinSubstitution:
    return PathJoinSubstitution([FindPackageShare("blockworld_nlu"), *parts])


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument("world", default_value="", description="A YAML or JSON world."),
            DeclareLaunchArgument(
                "arm", default_value="auto", description="auto, instant or an arm file."
            ),
            DeclareLaunchArgument("rviz", default_value="false", description="Start RViz too."),
            # This declares namespace and params_file.
            IncludeLaunchDescription(
                PythonLaunchDescriptionSource(shared_file("launch", "nlu.launch.py"))
            ),
            Node(
                package="blockworld_nlu",
                executable="sim_cell",
                namespace=LaunchConfiguration("namespace"),
                arguments=[[f"--{name}=", LaunchConfiguration(name)] for name in ("world", "arm")],
                parameters=[LaunchConfiguration("params_file")],
                output="screen",
                on_exit=Shutdown(),
            ),
            Node(
                package="rviz2",
                executable="rviz2",
                namespace=LaunchConfiguration("namespace"),
                arguments=["-d", shared_file("config", "demo.rviz")],
                condition=IfCondition(LaunchConfiguration("rviz")),
            ),
        ]
    )
