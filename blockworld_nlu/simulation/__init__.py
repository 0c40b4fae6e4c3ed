"""An arm and its blocks in MuJoCo, behaving as ros2_control hardware does. It needs no ROS."""
