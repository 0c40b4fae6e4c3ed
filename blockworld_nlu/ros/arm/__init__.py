"""The parts of the nodes that serve `MoveBlock`."""
