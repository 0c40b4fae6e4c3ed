"""The Robot Commands Treebank of Dukes (2013): coloured cubes and prisms, named by description."""

import random
from dataclasses import dataclass
from pathlib import Path

from blockworld_nlu.networks.terms import Intent
from blockworld_nlu.training.example import Example
from blockworld_nlu.world.state import Block, Table, World

_COLOURS = dict(
    zip("BCRYGMXW", "blue cyan red yellow green magenta gray white".split(), strict=True)
)
_SIZE, _CELLS = 0.05, 8
_SCENES_IN_GROUP, _GROUPS = 8, 125
# Only its training part is public, so both dev splits are cut from that.
_DEV_GROUPS = frozenset(random.Random(0).sample(range(_GROUPS), 10))
_DEV_SHARE = 0.12
_NOISE = 0.003


@dataclass(frozen=True)
class _Layout:
    holding: bool
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Treebank:
    """Its dev split is of scenes that training never sees, or else of commands drawn at random."""

    new_scenes: bool = False

    def files(self, split: str) -> list[str]:
        return ["dukes/commands.txt", "dukes/configuration.txt"] if split != "test" else []

    def read(self, folder: Path, split: str) -> list[Example]:
        commands, configuration = ((folder / name).read_text("utf-8") for name in self.files(split))
        layouts = dict(map(_layout, configuration.strip().split("\n\n")))
        examples = []
        for line in commands.splitlines():
            number, scene, command = line.split("\t")
            group, image = divmod(int(scene) - 1, _SCENES_IN_GROUP)
            pair = layouts[group + 1, 1], layouts[group + 1, image // 2 + 2]
            before, after = reversed(pair) if image % 2 else pair
            unseen = group in _DEV_GROUPS
            drawn = not unseen and random.Random(number).random() < _DEV_SHARE
            if split == "train":
                # "Pick up the red cube" is no whole move, but it teaches which block is meant.
                wanted = not (unseen or drawn or before.holding)
            else:
                wanted = (unseen if self.new_scenes else drawn) and not before.holding
                wanted = wanted and not after.holding
            if wanted:
                examples.append(_example(command, before, after))
        return examples


def _example(command: str, before: _Layout, after: _Layout) -> Example:
    (old,), (new,) = {*before.blocks} - {*after.blocks}, {*after.blocks} - {*before.blocks}
    edges = (-_CELLS * _SIZE / 2, _CELLS * _SIZE / 2)
    world = World(_SIZE, Table(edges, edges), before.blocks, gap=0.0, perspective="robot")
    source = before.blocks.index(old)
    if after.holding:
        return Example(command, world, (Intent.INCOMPLETE,), source, noise=_NOISE)
    return Example(command, world, source=source, target=new.position, turn=0.0, noise=_NOISE)


def _layout(paragraph: str) -> tuple[tuple[int, int], _Layout]:
    (group, image), gripper, *rows = (line.split() for line in paragraph.strip().splitlines())
    blocks = tuple(
        Block(
            id=f"{x}-{y}-{z}",
            position=(_metres(x, _CELLS / 2), _metres(y, _CELLS / 2), _metres(z, 0)),
            color=_COLOURS[colour],
            shape="prism" if kind == "2" else "cube",
        )
        for x, y, z, colour, kind in rows
    )
    return (int(group), int(image)), _Layout(gripper[3] == "C", blocks)


def _metres(cell: str, origin: float) -> float:
    return (int(cell) + 0.5 - origin) * _SIZE
