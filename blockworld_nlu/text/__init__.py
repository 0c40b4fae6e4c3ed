"""From characters to words: tokens, numbers and spelling."""
