# One block's move, as read from a command.

# The id of the block.
string block_id
# Where its centre ends, in metres, in the world state's frame.
geometry_msgs/Point position
# Its final yaw, in radians.
float64 yaw
