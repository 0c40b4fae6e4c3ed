"""Following the world state for the console, at no cost while no page is open."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from blockworld_msgs.msg import WorldState
from rclpy.node import Node

from blockworld_nlu.errors import WorldError
from blockworld_nlu.ros.conversions import world_from_message
from blockworld_nlu.ros.process import steady_timer
from blockworld_nlu.ros.world_feed import WORLD_QOS
from blockworld_nlu.world.state import World

# A camera may be faster than any page needs.
_FRAME_SECONDS = 0.025
_CHECK_SECONDS = 0.5
_STALE_SECONDS = 2.0
# In blocks, and in radians: under a pixel on the page.
_UNSEEN = 0.005


def looks_alike(one: World, other: World) -> bool:
    """Blocks at rest still tremble, and a page should not spend all day drawing that."""
    if len(one.blocks) != len(other.blocks) or replace(one, blocks=()) != replace(other, blocks=()):
        return False
    return all(
        math.dist(a.position, b.position) < _UNSEEN * one.block_size
        and abs(a.yaw - b.yaw) < _UNSEEN
        and replace(a, position=b.position, yaw=b.yaw) == b
        for a, b in zip(one.blocks, other.blocks, strict=True)
    )


class Watch:
    """Between `start` and `stop`, it tells `on_sight` the last good world, and any trouble."""

    def __init__(self, node: Node, on_sight: Callable[[World | None, str], None]) -> None:
        self._node, self._on_sight = node, on_sight
        self._subscription = None
        self._message: WorldState | None = None
        self._world: World | None = None
        self._fault = ""
        self._arrived = self._told = 0.0
        self._timer = steady_timer(node, _CHECK_SECONDS, self._tell)
        self._timer.cancel()

    def start(self) -> None:
        self._subscription = self._node.create_subscription(
            WorldState, "world_state", self._hear, WORLD_QOS
        )
        self._timer.reset()

    def stop(self) -> None:
        self._timer.cancel()
        self._node.destroy_subscription(self._subscription)
        self._message = self._world = None
        self._fault = ""
        self._on_sight(None, "")

    def world(self) -> World | None:
        """The present one, if it is known."""
        if self._message is not None:
            message, self._message = self._message, None
            try:
                self._world, self._fault = world_from_message(message), ""
            except WorldError as error:
                self._fault = f"Bad world state: {error}."
        return None if self._trouble() else self._world

    def _trouble(self) -> str:
        if self._world is None:
            return self._fault or "No world state has arrived."
        stale = time.monotonic() - self._arrived > _STALE_SECONDS
        return (
            "The world state has stopped arriving: this picture is old." if stale else self._fault
        )

    def _hear(self, message: WorldState) -> None:
        self._message, self._arrived = message, time.monotonic()
        if self._arrived - self._told >= _FRAME_SECONDS:
            self._tell()

    def _tell(self) -> None:
        self._told = time.monotonic()
        self.world()
        self._on_sight(self._world, self._trouble())
