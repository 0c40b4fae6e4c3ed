"""Seeded commands for the arm's benchmark, each with the goal that geometry gives it."""

import itertools
import math
import random
from typing import NamedTuple

from blockworld_nlu.world.footprint import Footprint
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import Block, Move, Table, World

KINDS = ("flat", "tight", "stack", "turned")
_NAMES = "Adidas BMW Esso Heineken HP Mercedes Nvidia Pepsi Shell Starbucks Target Toyota".split()
_SIDES = {"left of": (0, 1), "right of": (0, -1), "behind": (1, 0), "in front of": (-1, 0)}
_WAYS = {"left": (0, 1), "right": (0, -1), "away from me": (1, 0), "toward me": (-1, 0)}
_LEAST_ROOM_METRES = 0.002


class Task(NamedTuple):
    kind: str
    command: str
    move: Move


def first_world(rng: random.Random) -> World:
    """Twelve blocks, spread over the whole of the demo's table."""
    cells = list(itertools.product((0.24, 0.37, 0.5, 0.63, 0.76), (-0.26, -0.13, 0, 0.13, 0.26)))
    places = rng.sample(cells, len(_NAMES))
    blocks = (Block(name, (*xy, 0.025), name) for name, xy in zip(_NAMES, places, strict=True))
    return World(0.05, Table((0.2, 0.8), (-0.3, 0.3)), tuple(blocks), gap=0.005, max_stack=4)


def draw(rng: random.Random, world: World, kind: str) -> Task:
    """Of a few possible tasks, the one with the most neighbours or the tallest stack."""
    tasks = (_propose(rng, world, kind) for _ in range(1000))
    possible = list(itertools.islice((task for task in tasks if _is_possible(world, task)), 4))
    if not possible:  # as when every free block is askew, and fits beside none
        return draw(rng, world, "turned")
    if kind == "tight":
        return max(possible, key=lambda task: _neighbours(world, task.move))
    if kind == "stack":
        return max(possible, key=lambda task: round(task.move.position[2], 2))
    return possible[0]


def _propose(rng: random.Random, world: World, kind: str) -> Task:
    source, other = rng.sample(world.blocks, 2)
    name, yaw, z = source.name, source.yaw, world.resting_z
    x, y, _ = (other if kind in ("tight", "stack") else source).position
    if kind == "flat":
        (way, (dx, dy)), centimetres = rng.choice([*_WAYS.items()]), rng.randint(6, 50)
        command = f"move {name} {centimetres} cm {way}"
        x, y = x + dx * centimetres / 100, y + dy * centimetres / 100
    elif kind == "tight":
        side, (dx, dy) = rng.choice([*_SIDES.items()])
        command, x, y = f"put {name} {side} {other.name}", x + dx * world.step, y + dy * world.step
    elif kind == "stack":
        command, z = f"put {name} on top of {other.name}", other.position[2] + world.block_size
    else:
        # A turned block is turned square again, so that blocks go on fitting side by side.
        askew = round(math.degrees(math.remainder(yaw, math.pi / 2)))
        degrees = -askew or rng.choice((-90, -45, -30, 15, 30, 45, 90, 180))
        command = f"rotate {name} {abs(degrees)} degrees {'counter' * (degrees > 0)}clockwise"
        yaw, z = yaw + math.radians(degrees), source.position[2]
    return Task(kind, command, Move(source.id, (x, y, z), yaw))


def _is_possible(world: World, task: Task) -> bool:
    move = task.move
    source = world.get(move.block)
    is_idle = task.kind != "turned" and math.dist(source.position, move.position) < 0.01
    # A turned block may overhang either end of the move.
    in_the_way = any(
        Footprint.at(world, end.position[:2], end.yaw).overlap(Footprint.of_block(world, block))
        > -_LEAST_ROOM_METRES
        for end in (source, move)
        for block in world.blocks
        if block is not source and block.position[2] > end.position[2] - world.block_size / 2
    )
    return not (is_idle or in_the_way or check_move(world, move))


def _neighbours(world: World, move: Move) -> int:
    return sum(
        math.dist(block.position[:2], move.position[:2]) < 1.1 * world.step
        for block in world.blocks
        if block.id != move.block
    )
