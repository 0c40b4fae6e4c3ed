<?xml version="1.0"?>
<package format="3">
  <name>blockworld_nlu</name>
  <version>0.2.0</version>
  <description>Command a robot arm to move blocks, in plain English.</description>
  <maintainer email="maintainers@example.com">The blockworld_nlu maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- rosdep has no usable keys for torch, Hunspell or MuJoCo: see requirements/runtime.txt. -->
  <exec_depend>action_msgs</exec_depend>
  <exec_depend>blockworld_msgs</exec_depend>
  <exec_depend>builtin_interfaces</exec_depend>
  <exec_depend>control_msgs</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>lifecycle_msgs</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>
  <exec_depend>trajectory_msgs</exec_depend>
  <exec_depend>vision_msgs</exec_depend>
  <exec_depend>visualization_msgs</exec_depend>

  <test_depend>launch_testing</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>rosgraph_msgs</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
