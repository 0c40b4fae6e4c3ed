# News of one command: any number of progress states, then exactly one final state.

# Progress: it has arrived, and waits for its turn.
string RECEIVED="received"
# Progress: one of its moves has gone to the arm.
string MOVING="moving"
# Final: it was carried out.
string SUCCEEDED="succeeded"
# Final: nothing moved. The message is a question, which the next command may answer.
string UNSURE="unsure"
# Final: nothing moved.
string REFUSED="refused"
# Final: it was stopped. The arm may have moved.
string CANCELED="canceled"
# Final: the arm did not finish the moves. It may have moved.
string FAILED="failed"

# When this status was sent, and the frame of the moves.
std_msgs/Header header
# The same in every status of one command. Counts from 1 when the node starts.
uint64 command_id
# The text, exactly as it was received.
string command
# One of the constants above.
string state
# True in the last status of a command, and only there.
bool is_final
# A stable code for why the command was not carried out. Otherwise empty.
string reason
# A sentence for a person.
string message
# The arm's latest phase while the state is MOVING, if it has reported one.
string phase
# The probability that the reading is right, from 0 to 1.
float64 confidence
# The best reading, whether or not it was carried out. Empty if there is none.
Move[] moves
# The reply that the message waits for: "yes_or_no", "which" or "where". Empty for none.
string asks
# When the reading is impossible, the nearest moves that are not, which the message offers.
Move[] alternative
# The words of that reading which mean blocks.
Link[] links
# How many of the moves have been made.
uint32 moves_made
