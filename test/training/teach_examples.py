"""Before-and-after examples for the tests of teaching."""

import json
import math
import random

from blockworld_nlu import Block, Table, World
from blockworld_nlu.world.files import as_plain
from blockworld_nlu.world.view import View


def table(seed, names=("Esso", "Shell", "7")):
    """Each seed has its own scale, view and places. The blocks are a, the red b, and c."""
    rng = random.Random(seed)
    size = rng.uniform(0.02, 0.1)
    blocks = tuple(
        Block(
            key,
            (size * (x + rng.uniform(-1, 1)), size * (y + rng.uniform(-1, 1)), size / 2),
            name,
            color="red" * (key == "b"),
        )
        for key, name, (x, y) in zip("abc", names, [(-5, -4), (4, -3), (-2, 5)], strict=True)
    )
    edges = (-size * rng.uniform(10, 14), size * rng.uniform(10, 14))
    return World(size, Table(edges, edges), blocks, speaker_yaw=seed % 4 * math.pi / 2)


def by_b(right, away, level=0):
    return lambda a, b, c: [("a", b[0] + right, b[1] + away, level)]


def example(world, command, rule, slip=0.0):
    """`rule` takes the places of a, b and c in the view, and lists (id, right, away, level)."""
    view, rng, moves = View(world), random.Random(world.block_size), []
    for block, right, away, level in rule(*view.places):
        xy = view.to_world((right + rng.gauss(0, slip), away + rng.gauss(0, slip)))
        position = [*xy, world.resting_z + level * world.block_size]
        moves.append({"block": block, "position": position, "yaw": 0.0})
    return {"world": as_plain(world), "command": command, "moves": moves}


def write(folder, lines):
    path = folder / "examples.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path
