"""The parts of the `blockworld_nlu` node: from a command's arrival to its one outcome."""
