cmake_minimum_required(VERSION 3.16)
project(blockworld_msgs)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Area.msg
  msg/Block.msg
  msg/CommandStatus.msg
  msg/LikelyPlace.msg
  msg/Link.msg
  msg/Move.msg
  msg/Respelling.msg
  msg/Table.msg
  msg/WorldState.msg
  srv/Interpret.srv
  action/ExecuteCommand.action
  action/MoveBlock.action
  DEPENDENCIES action_msgs geometry_msgs std_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
