"""The experiment behind docs/teaching.md: teach a site's wording, and score it on new worlds.

The examples, the worlds and the right answers are made here, apart from the code that teaches.
"""

import argparse
import contextlib
import io
import json
import math
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from blockworld_nlu import Block, Interpreter, Table, World
from blockworld_nlu.cli import options
from blockworld_nlu.cli.main import main as blockworld
from blockworld_nlu.training.cases import Verdict, judge_cases
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.disguise import NEW_NAMES
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.world.files import as_plain
from blockworld_nlu.world.physics import check_moves
from blockworld_nlu.world.state import Move
from blockworld_nlu.world.view import Floats, View

_OPERATORS = Path(__file__).with_name("operator_commands.jsonl")
_TAUGHT_NAMES = "Adidas BMW Esso Heineken Nvidia Pepsi Shell Texaco Toyota".split()
_RIGHT, _AWAY = np.eye(2)
_COLOURS = "red green blue yellow orange purple white".split()
# Texts around a taught command that must not move the arm.
_HOLDS = ("do not {}", "why did you {}?", "{} tomorrow", "{}, no, cancel that", "never {}")


@dataclass(frozen=True)
class Scene:
    """In steps, as the speaker sees them: the places of A, B and C, and the table's reach."""

    a: Floats
    b: Floats
    c: Floats
    reach: Floats
    n: int


# Of each move: the block (0 for A), its place, and its level.
Rule = Callable[[Scene], list[tuple[int, Floats, int]]]


def _by_b(right: float, away: float, level: int = 0) -> Rule:
    return lambda s: [(0, np.add(s.b, (right, away)), level)]


SITES: dict[str, dict[str, Rule]] = {
    # The design was chosen on these.
    "port": {
        "put {A} to port of {B}": _by_b(-1, 0),
        "put {A} to starboard of {B}": _by_b(1, 0),
        "move {A} to the port side of {B}": _by_b(-1, 0),
        "place {A} on the starboard side of {B}": _by_b(1, 0),
    },
    "dock": {"dock {A} at {B}": _by_b(0, -1)},
    # These were first run once it was fixed. "flank" then failed, and was used to mend it.
    "home": {"send {A} home": lambda s: [(0, s.reach * (-1, -1), 0)]},
    "saddle": {"saddle {B} with {A}": _by_b(0, 0, level=1)},
    "stream": {
        "index {A} {n} stations upstream": lambda s: [(0, s.a + s.n * _AWAY, 0)],
        "index {A} {n} stations downstream": lambda s: [(0, s.a - s.n * _AWAY, 0)],
    },
    "flank": {"flank {B} with {A} and {C}": lambda s: [(0, s.b - _RIGHT, 0), (2, s.b + _RIGHT, 0)]},
    "behind": {"put {A} behind {B}": _by_b(0, -1)},
}


def _world(rng: random.Random, names: Sequence[str]) -> World:
    """Of any scale, seen from any side. Its blocks have names, numbers or colours."""
    size = rng.uniform(0.02, 0.1)
    x, y, depth, width = *(rng.uniform(-1, 1) for _ in "xy"), *(rng.uniform(10, 20) for _ in "xy")
    table = Table((x, x + depth * size), (y, y + width * size), rng.uniform(0, 0.8))
    labels = [{"name": name} for name in names] + [{"color": colour} for colour in _COLOURS]
    labels += [{"name": str(number)} for number in range(1, 8)]
    blocks: list[Block] = []
    for label in rng.sample(labels, rng.randint(3, 9)):
        place = tuple(rng.uniform(low + size, high - size) for low, high in (table.x, table.y))
        if all(math.dist(place, block.position[:2]) > 1.5 * size for block in blocks):
            position = (place[0], place[1], table.z + size / 2)
            blocks.append(Block(f"b{len(blocks)}", position, **label))  # type: ignore[arg-type]
    view = rng.randrange(4) * math.pi / 2
    return World(size, table, tuple(blocks), size * rng.uniform(0, 0.2), speaker_yaw=view)


def _called(rng: random.Random, block: Block) -> str:
    if block.name.isdigit():
        return f"block {block.name}"
    forms = ("{}", "{}", "the {} block") if block.name else ("the {} block", "the {} one", "{}")
    return rng.choice(forms).format(block.name or block.color)


def _example(
    rng: random.Random, wording: str, rule: Rule, names: Sequence[str], slip: float
) -> dict[str, Any]:
    """A possible one. `slip` is the standard deviation of the hand, in steps along each axis."""
    while True:
        world, count = _world(rng, names), rng.randint(2, 4)
        if len(world.blocks) < 3:
            continue
        view = View(world)
        exact, dragged = [], []
        for block, place, level in rule(Scene(*view.places[:3], view.reach, count)):  # type: ignore[call-arg]
            z, error = (
                world.resting_z + level * world.block_size,
                [rng.gauss(0, slip) for _ in "xy"],
            )
            exact.append(Move(f"b{block}", (*view.to_world(place), z), 0.0))
            dragged.append(Move(f"b{block}", (*view.to_world(place + np.array(error)), z), 0.0))
        if not check_moves(world, exact):
            called = {key: _called(rng, b) for key, b in zip("ABC", world.blocks, strict=False)}
            command, moves = wording.format(n=count, **called), as_plain(tuple(dragged))
            return {"world": as_plain(world), "command": command, "moves": moves}


def _write(path: Path, lines: Sequence[dict[str, Any]]) -> Path:
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path


def write_site(folder: Path, site: str, count: int, slip: float, seed: int) -> tuple[Path, Path]:
    """The examples to teach, and cases with other blocks and worlds."""
    rng, wordings = random.Random(f"{site}/{seed}"), list(SITES[site].items())
    taught = [
        _example(rng, *wordings[n % len(wordings)], _TAUGHT_NAMES, slip) for n in range(count)
    ]
    cases = []
    for number in range(300):
        case = _example(rng, *rng.choice(wordings), NEW_NAMES, slip=0)
        case["expect"] = {"moves": case.pop("moves")}
        if number >= 200:
            case |= {
                "command": rng.choice(_HOLDS).format(case["command"]),
                "expect": {"hold": True},
            }
        cases.append(case)
    return _write(folder / "examples.jsonl", taught), _write(folder / "cases.jsonl", cases)


def _tally(interpreter: Interpreter, path: Path) -> str:
    cases = Counter((case.is_hold, case.verdict) for case in judge_cases(interpreter, path))
    moves = " / ".join(str(cases[False, verdict]) for verdict in Verdict)
    return f"{moves} | {cases[True, Verdict.WRONG_MOVE]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options.add_data(parser)
    parser.add_argument("--sites", nargs="+", choices=SITES, default=list(SITES))
    parser.add_argument("--examples", type=options.positive, default=10)
    parser.add_argument("--slip", type=float, default=0.15, help="of the hand, in steps")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dev = read_corpus(arguments.data, "labelled", "dev")

    def general(interpreter: Interpreter) -> str:
        distance = Figures.of(score(interpreter, dev)).mean_distance
        return f"{distance:.3f} | {_tally(interpreter, _OPERATORS)}"

    shipped = Interpreter()
    print("Moves are right / held / wrong. Each is followed by the holds that moved the arm.")
    print("| site | before | holds | after | holds | dev distance | operators | holds | CPU s |")
    print(f"| untaught | | | | | {general(shipped)} | |", flush=True)
    for site in arguments.sites:
        with tempfile.TemporaryDirectory() as name:
            folder, started = Path(name), time.process_time()
            sample = arguments.examples, arguments.slip, arguments.seed
            examples, cases = write_site(folder, site, *sample)
            with contextlib.redirect_stdout(io.StringIO()):
                failed = blockworld(["teach", str(examples), "--output", str(folder / "model")])
            seconds = time.process_time() - started
            if failed:
                print(f"| {site} | not taught |", flush=True)
                continue
            taught = Interpreter(folder / "model")
            scores = f"{_tally(shipped, cases)} | {_tally(taught, cases)} | {general(taught)}"
            print(f"| {site} | {scores} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
