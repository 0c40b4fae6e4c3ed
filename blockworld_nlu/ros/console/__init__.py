"""The parts of the node that attaches the console to a robot."""
