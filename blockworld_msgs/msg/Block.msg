# One block on the table. Only id and pose are required.

# A handle, unique in the world. Language never sees it.
string id
# What people call the block. Any text.
string name
# Other names for it.
string[] aliases
# A colour word, such as "red".
string color
# "cube", or "prism", on which nothing can rest. Empty means "cube".
string shape
# The block's centre, in metres, in the world state's frame. Only the yaw of the orientation is used.
geometry_msgs/Pose pose
