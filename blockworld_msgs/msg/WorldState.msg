# The whole table at one moment: the fields of a world file. Publish it at 1 Hz or more.

# The frame of every position (z up), and when the table was seen. A zero stamp means "on arrival".
std_msgs/Header header
# The edge of a block, in metres. Required: 0 is refused.
float64 block_size
# The clearance between neighbours, in metres. Negative means 0.0936 * block_size.
float64 gap -1.0
# False for a flat board, where "on top of" means north.
bool stacking true
# Where the speaker looks, in radians about z. 0 is along +x.
float64 speaker_yaw
# "speaker", or "robot", which swaps "in front of" and "behind". Empty means "speaker".
string perspective
# The most blocks in a stack. 0 means no limit.
uint32 max_stack
# Areas where no block is put.
Area[] keep_out
# The work area. Required.
Table table
# Every block, in any order.
Block[] blocks
