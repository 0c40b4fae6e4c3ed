# Words of a command that were read as others.

# The words.
string text
# Where they begin in the command, in Unicode code points from 0.
uint32 start
# Where they end: one past their last code point.
uint32 end
# What they were taken for.
string read_as
# False if the correction is in doubt.
bool sure
