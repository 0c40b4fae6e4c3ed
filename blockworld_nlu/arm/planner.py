"""The whole of a move, checked before any of it is made: down, up, over and down again."""

import math
from dataclasses import dataclass

import numpy as np

from blockworld_nlu.arm.collisions import Scene
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.kinematics import Kinematics, ToolPose
from blockworld_nlu.arm.model import ArmModel, Array
from blockworld_nlu.arm.trajectory import Trajectory, path_through
from blockworld_nlu.world.state import Block, Move, Position, World

# Between the poses of a path that are solved for. A spline joins them.
_METRES_APART, _RADIANS_APART = 0.02, 0.15
# A block is let go this far up, so that it is never pressed into what is under it.
_DROP = np.array([0, 0, 0.0005])
# Beyond this tilt the tool is not at work among blocks, so it need not rise straight out.
_WORKING_TILT = 0.05
# What a person can best act on comes first.
_TELLING = (Fault.NO_GRASP, Fault.COLLISION, Fault.UNREACHABLE)


@dataclass(frozen=True)
class Plan:
    """Each leg starts where the last ends. `approach` is empty for a block that is held already."""

    approach: tuple[Trajectory, ...]
    lift: Trajectory
    transit: Trajectory
    lower: Trajectory
    retreat: tuple[Trajectory, ...]


class Planner:
    def __init__(self, arm: ArmModel) -> None:
        self._arm = arm
        self.kinematics = Kinematics(arm)
        self._home = self.kinematics.pose(arm.home)

    def plan(self, world: World, source: Block, move: Move, start: Array, held: bool) -> Plan:
        """From the posture `start`. Raises MoveError."""
        tool = self._arm.description.tool
        if source.shape not in tool.shapes:
            raise MoveError(Fault.NO_GRASP, f"The tool cannot hold a {source.shape}.")
        if tool.is_gripper and tool.opening < 1.1 * world.block_size:
            raise MoveError(Fault.NO_GRASP, "The gripper does not open wide enough.")
        errors = []
        for yaw in [None] if held else self._grasp_yaws(source):
            try:
                return self._plan(world, source, move, start, yaw)
            except MoveError as error:
                errors.append(error)
        raise min(errors, key=lambda error: _TELLING.index(error.fault))

    def grip_point(self, world: World, centre: Position) -> Array:
        """Where the tool is when it holds a block there."""
        rise = world.block_size / 2 - self._arm.description.tool.grasp_depth
        return np.add(centre, (0, 0, rise))

    def _grasp_yaws(self, source: Block) -> list[float]:
        """Square to the block, with the wrist nearest its home first."""
        home = self._home
        easy = home.yaw + self._bearing(source.position) - self._bearing(home.position)
        yaws = [source.yaw + quarter * math.pi / 2 for quarter in range(4)]
        return sorted(yaws, key=lambda yaw: abs(math.remainder(yaw - easy, math.tau)))

    def _plan(
        self, world: World, source: Block, move: Move, start: Array, yaw: float | None
    ) -> Plan:
        """`yaw` is the tool's at the grasp, or None if it holds the block now."""
        arm, here = self._arm, self.kinematics.pose(start)
        place = self.grip_point(world, move.position) + _DROP
        pick = here.position if yaw is None else self.grip_point(world, source.position)
        tops = [block.position[2] for block in world.blocks if block.id != source.id]
        over_all = self.grip_point(world, (0, 0, max(tops, default=-math.inf) + world.block_size))
        height = max(over_all[2], place[2], -math.inf if yaw is None else pick[2])
        height += arm.description.limits.transit_clearance

        approach, grasp = [], start
        if yaw is not None:
            empty = Scene(arm, world, source)
            if here.tilt < _WORKING_TILT and here.position[2] < height - _DROP[2]:
                approach.append(self._vertical(start, height))
                empty.check(approach[0], leaving=True)
            above = self.kinematics.solve(ToolPose(np.array([*pick[:2], height]), yaw), arm.home)
            approach.append(np.array([approach[-1][-1] if approach else start, above]))
            approach.append(self._vertical(above, pick[2]))
            grasp = approach[-1][-1]
            _check(empty, approach[-2:])
        lift = self._vertical(grasp, height) if yaw is None else approach[-1][::-1]
        turn = math.remainder(move.yaw - source.yaw, math.tau)
        transit = self._arc(lift[-1], place, turn)
        lower = self._vertical(transit[-1], place[2])
        load_yaw = source.yaw - (here.yaw if yaw is None else yaw)
        loaded = Scene(arm, world, source, load_yaw)
        loaded.check(lift, leaving=True)
        _check(loaded, [transit, lower])
        retreat = [lower[::-1]]
        if arm.description.park:
            retreat.append(np.array([lower[0], arm.home]))
        after = world.after(move)
        _check(Scene(arm, after, after.get(source.id)), retreat)
        return Plan(
            approach=tuple(map(self._timed, approach)),
            lift=self._timed(lift),
            transit=self._timed(transit),
            lower=self._timed(lower),
            retreat=tuple(map(self._timed, retreat)),
        )

    def _vertical(self, start: Array, height: float) -> Array:
        (x, y, z), yaw, _ = self.kinematics.pose(start)
        heights = _steps(z, height, abs(height - z) / _METRES_APART)
        return self.kinematics.trace((ToolPose(np.array([x, y, h]), yaw) for h in heights), start)

    def _arc(self, start: Array, end: Array, turn: float) -> Array:
        """Level, and round the base, since a straight line may pass over it."""
        base = np.array(self._arm.description.base.position[:2])
        position, yaw, _ = self.kinematics.pose(start)
        first, last = (
            np.array([math.dist(point[:2], base), self._bearing(point), heading])
            for point, heading in ((position, yaw), (end, yaw + turn))
        )
        out, around, _ = np.abs(last - first)
        metres = math.hypot(out, around * max(first[0], last[0]))
        count = max(metres / _METRES_APART, (around + abs(turn)) / _RADIANS_APART)
        poses = (
            ToolPose(np.array([*(base + reach * _unit(bearing)), position[2]]), heading)
            for reach, bearing, heading in _steps(first, last, count)
        )
        return self.kinematics.trace(poses, start)

    def _bearing(self, point: Array | Position) -> float:
        """Seen from the base, within half a turn of the tool's at home."""
        base = self._arm.description.base.position
        home, bearing = (
            math.atan2(y - base[1], x - base[0]) for x, y, _ in (self._home.position, point)
        )
        return home + math.remainder(bearing - home, math.tau)

    def _timed(self, postures: Array) -> Trajectory:
        probes = path_through(postures)(np.linspace(0, 1, 21))
        points = [self.kinematics.pose(posture).position for posture in probes]
        fastest = np.linalg.norm(np.diff(points, axis=0), axis=1).max() * (len(probes) - 1)
        return Trajectory.through(postures, self._arm, fastest)


def _check(scene: Scene, legs: list[Array]) -> None:
    for postures in legs:
        scene.check(postures)


def _steps(first: Array | float, last: Array | float, count: float) -> Array:
    """Evenly from after `first` up to `last`."""
    return np.linspace(first, last, max(math.ceil(count), 3) + 1)[1:]


def _unit(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])
