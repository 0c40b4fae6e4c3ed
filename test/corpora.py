"""A tiny corpus of our own, in the file format of the real one."""

import gzip
import json

SIDE = 0.1524
STEP = 1.0936 * SIDE


def write_corpus(folder):
    start = [[-0.5, 0.1, 0.4], [0.2, 0.1, -0.3], [0.7, 0.1, 0.6], [-0.8, 0.1, -0.7]]
    states = [start, [[0.2 - STEP, 0.1, -0.3], *start[1:]]]
    sequences = [
        {
            "decoration": decoration,
            "side_length": SIDE,
            "states": states,
            "notes": [
                {"type": "A0", "start": 0, "finish": 1, "notes": notes},
                {"type": "A1", "start": 0, "finish": 1, "notes": ["tidy up"]},
            ],
        }
        for decoration, notes in (
            ("logo", ["put Adidas left of BMW", "Adidas goes west of BMW"] * 10),
            ("digit", ["put 1 left of 2", "move block 1 to the left of block 2"] * 10),
        )
    ]
    (folder / "bisk").mkdir(parents=True)
    for split in ("train", "dev", "test"):
        content = "".join(json.dumps(sequence) + "\n" for sequence in sequences)
        (folder / "bisk" / f"{split}set.json.gz").write_bytes(gzip.compress(content.encode()))
    return folder
