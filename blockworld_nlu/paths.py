"""Where the files that ship beside the code are."""

import sys
from pathlib import Path


def shipped(folder: str) -> Path:
    """`models` or `config`: in a checkout's root, or under `share/` in the prefix that holds us."""
    package = Path(__file__).resolve().parent
    if (package.parent / "package.xml").is_file():
        return package.parent / folder
    places = [p / "share" / package.name / folder for p in (*package.parents, Path(sys.prefix))]
    return next((place for place in places if place.is_dir()), places[-1])


DEMO_WORLD = shipped("config") / "demo_world.yaml"
DEMO_ARM = shipped("config") / "arms" / "suction_arm.yaml"
