"""From the networks' reading to an answer: move, ask or refuse."""
