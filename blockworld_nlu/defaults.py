"""Settings that the API, the command line and the node share. Importing them loads no torch."""

DEVICES = ("auto", "cpu", "cuda")
MIN_CONFIDENCE = 0.75
CORPORA = ("labelled", "3d", "blank", "treebank", "treebank-new-scenes")
# Those of the shipped model.
SEED = 1
EPOCHS = 26
WORKERS = 2
