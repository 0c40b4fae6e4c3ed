# Words of a command, and the block that they were taken for.

# It moves.
string SOURCE="source"
# The place is measured from it.
string REFERENCE="reference"
# It only helps to say which block other words mean, as B does in "the block on B".
string LANDMARK="landmark"

# The words.
string text
# Where they begin in the command, in Unicode code points from 0.
uint32 start
# Where they end: one past their last code point.
uint32 end
# The id of the block. Empty if the words fit none.
string block_id
# One of the constants above.
string role
# The step of the command that they belong to, from 0.
uint32 step
