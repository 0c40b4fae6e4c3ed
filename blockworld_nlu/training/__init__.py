"""Corpus, simulator, training and evaluation. Nothing that serves users imports this."""
