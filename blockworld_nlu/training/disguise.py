"""A corpus example as another lab might set it up. No figure should notice."""

import math
import random
import re
from dataclasses import replace
from itertools import cycle

from rapidfuzz import process
from rapidfuzz.distance import OSA

from blockworld_nlu.text.spelling import is_english
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Position, Table

NOISE_IN_BLOCKS = 0.015
# Training never sees these.
NEW_NAMES = (
    "Škoda, São Tomé, crêpe pan, Ærø ferry, jalapeño jar, Łódź, torque wrench, Besançon, "
    "Rio Grande Valley, pâté tin, Nürnberg, oscilloscope probe, Reykjavík, piñata, Hồ Chí Minh, "
    "ball bearing housing, Citroën, maple syrup, Göteborg, Dvořák"
).split(", ")


def disguise(rng: random.Random, example: Example) -> Example:
    """Shift, scale and turn the table, add camera noise, then rename and shuffle the blocks.

    Blocks with digits keep them, since a number in a command may as well be a count.
    """
    assert example.source is not None and example.target is not None
    world = example.world
    scale, yaw = rng.uniform(0.1, 2), rng.randrange(4) * math.pi / 2
    shift_x, shift_y, shift_z = (rng.uniform(-3, 3) for _ in "xyz")
    cos, sin = scale * math.cos(yaw), scale * math.sin(yaw)

    def carry(x: float, y: float, z: float) -> Position:
        return shift_x + cos * x - sin * y, shift_y + sin * x + cos * y, shift_z + scale * z

    command, blocks = _with_names_spelt_right(example), []
    for block, new_name in zip(world.blocks, cycle(rng.sample(NEW_NAMES, len(NEW_NAMES)))):
        name = block.name
        if name and not name.isdigit():
            command, name = _rename(command, name, new_name), new_name
        x, y, z = (
            coordinate + rng.gauss(0, NOISE_IN_BLOCKS * scale * world.block_size)
            for coordinate in carry(*block.position)
        )
        blocks.append(replace(block, name=name, position=(x, y, z), yaw=block.yaw + yaw))
    source = blocks[example.source]
    rng.shuffle(blocks)

    xs, ys, zs = zip(*(carry(*xy, world.table.z) for xy in world.table.corners), strict=True)
    world = replace(
        world,
        block_size=scale * world.block_size,
        table=Table((min(xs), max(xs)), (min(ys), max(ys)), zs[0]),
        gap=world.gap and scale * world.gap,
        blocks=tuple(blocks),
        speaker_yaw=yaw,
    )
    return Example(command, world, source=blocks.index(source), target=carry(*example.target))


def _with_names_spelt_right(example: Example) -> str:
    """A misspelt name must be renamed too, or the command would name a block that is gone."""
    names = [word for block in example.world.blocks for word in block.name.lower().split()]

    def mend(found: re.Match[str]) -> str:
        word = found[0].lower()
        near = process.extractOne(
            word, names, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6)
        )
        return near[0] if near and not is_english(word) else found[0]

    return re.sub(r"[A-Za-z]{3,}", mend, example.command)


def _rename(command: str, old: str, new: str) -> str:
    """Replace the name or one of its words. A nickname stays, and then fits no block."""
    words = [re.sub("s$", "['\u2019]?s", word) for word in old.split()]
    pattern = "|".join([r"[\s-]*".join(words), *words])
    return re.sub(rf"\b(?:{pattern})(?=s?\b)", new, command, flags=re.IGNORECASE)
