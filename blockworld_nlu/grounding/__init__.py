"""From words to the blocks that they name."""
