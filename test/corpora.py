"""Tiny corpora of our own, in the file formats of the real ones."""

import gzip
import json

SIDE = 0.1524
STEP = 1.0936 * SIDE


def write_corpora(folder):
    (folder / "bisk").mkdir(parents=True)
    start = [[-0.5, 0.1, 0.4], [0.2, 0.1, -0.3], [0.7, 0.1, 0.6], [-0.8, 0.1, -0.7]]
    left, on_top = [0.2 - STEP, 0.1, -0.3], [0.2, 0.1 + SIDE, -0.3]
    sets = {
        "": [
            ("logo", left, ["put Adidas left of BMW", "Adidas goes west of BMW"] * 10),
            ("digit", left, ["put 1 left of 2", "move block 1 to the left of block 2"] * 10),
        ],
        "_v2": [("logo", on_top, ["put Adidas on BMW"] * 5)],
        "_blank": [("blank", on_top, ["stack the upper left block on the middle one"] * 5)],
    }
    for suffix, sequences in sets.items():
        lines = [
            _sequence(look, [start, [end, *start[1:]]], notes) for look, end, notes in sequences
        ]
        for split in ("train", "dev", "test")[: 2 if suffix else 3]:
            path = folder / "bisk" / f"{split}set{suffix}.json.gz"
            path.write_bytes(gzip.compress("".join(lines).encode()))
    _write_treebank(folder / "dukes")
    return folder


def _sequence(decoration, states, notes):
    notes = [
        {"type": "A0", "start": 0, "finish": 1, "notes": notes},
        {"type": "A1", "start": 0, "finish": 1, "notes": ["tidy up"]},
    ]
    fields = {"decoration": decoration, "side_length": SIDE, "states": states, "notes": notes}
    return json.dumps(fields) + "\n"


def _write_treebank(folder):
    """Each group has a red prism on the table, on a blue cube, and in the gripper."""
    folder.mkdir()
    layouts, commands = [], []
    for group in range(20):
        for image, gripper, red in ((1, "O", "7 0 0"), (2, "O", "2 5 1"), (3, "C", "7 0 4")):
            layouts.append(f"{group + 1} {image}\n0 0 7 {gripper}\n2 5 0 B 1\n{red} R 2")
        said = ("put the pyramid on the blue cube", "put red in the far right corner", "lift red")
        for scene, text in enumerate((*said, "let go of it"), start=8 * group + 1):
            commands.append(f"{len(commands)}\t{scene}\t{text}\n")
    (folder / "configuration.txt").write_text("\n\n".join(layouts) + "\n")
    (folder / "commands.txt").write_text("".join(commands))
