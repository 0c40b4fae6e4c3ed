"""The latest world state, and whether it is fit to act on."""

import time
from collections.abc import Callable

from blockworld_msgs.msg import WorldState
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Header

from blockworld_nlu.errors import WorldError
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.conversions import seconds_of, world_from_message
from blockworld_nlu.world.state import World

# A best-effort subscriber matches publishers of both kinds.
WORLD_QOS = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)


class WorldFeed:
    """`arrived` is the monotonic time of the latest message. `timeout` is in seconds."""

    def __init__(self, node: Node, timeout: float, on_message: Callable[[], None]) -> None:
        self.arrived = 0.0
        self._clock = node.get_clock()
        self._timeout = timeout
        self._on_message = on_message
        self._message: WorldState | None = None
        self._parsed: World | Objection | None = None
        self._topic = node.create_subscription(
            WorldState, "world_state", self._receive, WORLD_QOS
        ).topic_name

    @property
    def header(self) -> Header:
        return self._message.header if self._message else Header()

    @property
    def age(self) -> float | None:
        """Seconds since the table was seen, by the stamp or by arrival, whichever is longer."""
        if self._message is None:
            return None
        return max(time.monotonic() - self.arrived, self._age_by_stamp())

    def clear(self) -> None:
        self._message = self._parsed = None

    def current(self) -> World | Objection:
        if self._message is None:
            return Objection(Reason.NO_WORLD, f"No world state has arrived on {self._topic}.")
        by_arrival, by_stamp = time.monotonic() - self.arrived, self._age_by_stamp()
        if (age := max(by_arrival, by_stamp)) > self._timeout:
            arriving = by_arrival <= self._timeout
            hint = " It is arriving with old stamps: check clocks and use_sim_time." * arriving
            return Objection(Reason.STALE_WORLD, f"The world state is {age:.1f} s old.{hint}")
        if (ahead := -by_stamp) > self._timeout:
            news = f"The world state is stamped {ahead:.1f} s ahead: check clocks and use_sim_time."
            return Objection(Reason.STALE_WORLD, news)
        # Parsed on demand, since most of a camera's messages are never used.
        if self._parsed is None:
            try:
                self._parsed = world_from_message(self._message)
            except WorldError as error:
                self._parsed = Objection(Reason.BAD_WORLD, f"Bad world state: {error}.")
        return self._parsed

    def _age_by_stamp(self) -> float:
        stamp = seconds_of(self.header.stamp)
        return float(self._clock.now().nanoseconds / 1e9 - stamp) if stamp else 0.0

    def _receive(self, message: WorldState) -> None:
        self._message, self._parsed, self.arrived = message, None, time.monotonic()
        self._on_message()
