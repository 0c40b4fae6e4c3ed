"""Carries out one command's moves: a goal, then a look at the table, then the next goal."""

import time
from collections.abc import Callable

from blockworld_msgs.msg import CommandStatus

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.nlu.arm_client import Arm, Motion, goal_for
from blockworld_nlu.ros.nlu.underway import Underway
from blockworld_nlu.ros.world_feed import WorldFeed
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import World

_NO_NEWS = Objection(Reason.STALE_WORLD, "No world state shows the table after the last move.")


class Mover:
    """`on_end` gets each command once, with None for success. `patience` is in seconds."""

    def __init__(
        self,
        arm: Arm,
        feed: WorldFeed,
        patience: float,
        on_end: Callable[[Underway, Objection | None], None],
    ) -> None:
        self.underway: Underway | None = None
        # When the arm last came to rest, and whether the world has shown the result since.
        self.rested, self._seen = 0.0, True
        self._arm, self._feed, self._patience, self._on_end = arm, feed, patience, on_end
        self._moving = False

    def world_at_rest(self) -> World | Objection:
        """Cameras lag, and a command must not be read against the table before the last move."""
        world = self._feed.current()
        is_new = self._seen or self._feed.arrived > self.rested
        return world if is_new or isinstance(world, Objection) else _NO_NEWS

    def begin(self, underway: Underway) -> None:
        self.underway = underway
        # Reading a long command takes a moment, in which the world may have gone stale.
        self._send(underway, self._feed.current())

    def stop(self, cause: Objection) -> None:
        if not (underway := self.underway):
            return
        underway.stopping = underway.stopping or cause
        if self._moving and self._arm.motion:
            self._arm.motion.cancel()
        elif underway.moves_left:
            self._end(underway, cause)

    def advance(self) -> None:
        """Go on from a move once the world shows it. Call this on any news, and often."""
        if not (underway := self.underway) or self._moving:
            return
        world = self._feed.current()
        fault = world if isinstance(world, Objection) else underway.mismatch(world)
        if fault is None:
            self._seen = True
            if underway.moves_left:
                self._send(underway, world)
            else:
                self._end(underway, None)
        elif time.monotonic() - self.rested > self._patience:
            is_silent = time.monotonic() - self._feed.arrived > self._patience / 2
            self._end(underway, _NO_NEWS if is_silent else fault)

    def _send(self, underway: Underway, world: World | Objection) -> None:
        move, job = underway.moves_left[0], underway.job
        fault = world if isinstance(world, Objection) else check_move(world, move)
        if fault := fault or self._arm.hindrance:
            self._end(underway, fault)
            return
        assert isinstance(world, World)
        self._moving = True
        self._arm.motion = Motion(
            self._arm,
            goal_for(world.get(move.block), move, self._feed.header),
            on_phase=lambda phase: job.report(CommandStatus.MOVING, underway.message, phase=phase),
            on_end=lambda objection: self._moved(underway, objection),
        )
        job.report(CommandStatus.MOVING, underway.message)

    def _moved(self, underway: Underway, objection: Objection | None) -> None:
        self._moving, self.rested, self._seen = False, time.monotonic(), False
        if objection is None:
            underway.note_move()
        elif objection.reason is Reason.STOPPED:
            objection = underway.stopping or objection
        if objection or (underway.stopping and underway.moves_left):
            self._end(underway, objection or underway.stopping)
        self.advance()

    def _end(self, underway: Underway, objection: Objection | None) -> None:
        self.underway = None
        self._on_end(underway, objection)
