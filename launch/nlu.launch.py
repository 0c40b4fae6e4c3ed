"""The blockworld_nlu node alone, for a stack that has its own world state and arm controller."""

from pathlib import Path

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import FindPackageShare


def require_params_file(context: LaunchContext) -> None:
    # launch only warns, and would start the node with every safety setting at its default.
    path = LaunchConfiguration("params_file").perform(context)
    if not Path(path).is_file():
        raise FileNotFoundError(f"params_file {path!r} is not a file")


def generate_launch_description() -> LaunchDescription:
    defaults = PathJoinSubstitution([FindPackageShare("blockworld_nlu"), "config", "params.yaml"])
    use_sim_time = ParameterValue(LaunchConfiguration("use_sim_time"), value_type=bool)
    return LaunchDescription(
        [
            DeclareLaunchArgument("namespace", default_value="", description="For every name."),
            DeclareLaunchArgument(
                "params_file", default_value=defaults, description="Like config/params.yaml."
            ),
            DeclareLaunchArgument(
                "use_sim_time", default_value="false", description="Take the time from /clock."
            ),
            DeclareLaunchArgument(
                "console", default_value="false", description="Serve the browser console too."
            ),
            OpaqueFunction(function=require_params_file),
            Node(
                package="blockworld_nlu",
                executable="nlu_node",
                namespace=LaunchConfiguration("namespace"),
                parameters=[LaunchConfiguration("params_file"), {"use_sim_time": use_sim_time}],
                output="screen",
                on_exit=Shutdown(),
            ),
            # The robot goes on without it, so its exit does not end the launch.
            Node(
                package="blockworld_nlu",
                executable="console_node",
                namespace=LaunchConfiguration("namespace"),
                parameters=[LaunchConfiguration("params_file")],
                output="screen",
                condition=IfCondition(LaunchConfiguration("console")),
            ),
        ]
    )
