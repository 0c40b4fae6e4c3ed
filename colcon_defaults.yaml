# colcon does not look below a package.xml, so it must be told of blockworld_msgs.
build: &both
  base-paths: [., blockworld_msgs]
list: *both
test: *both
