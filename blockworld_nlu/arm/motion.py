"""Following trajectories and waiting, tick by tick, with an eye on the joint states."""

from collections.abc import Callable, Iterator

from blockworld_nlu.arm.description import ArmDescription
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.hardware import TICK, Hardware
from blockworld_nlu.arm.tracking import Tracker
from blockworld_nlu.arm.trajectory import Trajectory

# Each item is a tick to wait.
Ticks = Iterator[None]
_FINGER_SECONDS = 5.0


class Motion:
    """Time is counted in ticks, so that a pause of this process is not blamed on the arm."""

    def __init__(self, arm: ArmDescription, hardware: Hardware) -> None:
        self._arm, self._hardware, self._joints = arm, hardware, hardware.joints
        self._tracker: Tracker | None = None
        self._silent_seconds = 0.0

    def next_reading(self) -> Ticks:
        """Until every joint has been heard of anew. Raises MoveError."""
        self._joints.listen()
        self._silent_seconds = 0.0
        while True:
            yield
            self._silent_seconds += TICK
            if not self._joints.unheard:
                return
            if self._silent_seconds > self._arm.limits.joint_states_timeout:
                raise self._joints.silence()

    def wait(self, seconds: float) -> Ticks:
        while seconds > 0:
            yield from self.next_reading()
            seconds -= self._silent_seconds

    def until_fingers(self, narrowest: float, widest: float) -> Ticks:
        """Until they are between those widths, in metres. Raises MoveError."""
        seconds = 0.0
        while not narrowest < self._joints.finger_width < widest:
            yield from self.next_reading()
            if (seconds := seconds + self._silent_seconds) > _FINGER_SECONDS:
                news = f"The gripper's joint {self._arm.tool.joint} does not follow its command."
                raise MoveError(Fault.JOINT_STALLED, news)

    def follow(self, *legs: Trajectory, watch: Callable[[], None] = lambda: None) -> Ticks:
        """One leg at a time, so that the arm stops at the end of it should this process die.

        `watch` is called at each reading on the way.
        """
        for leg in legs:
            self._tracker = Tracker(self._arm, leg, self._joints.posture)
            self._hardware.follow(leg)
            yield from self.next_reading()
            while not self._tracker.has_arrived(self._joints.posture, self._silent_seconds):
                watch()
                yield from self.next_reading()
            self._tracker = None

    def brake(self) -> float:
        """Stop the arm if it is under way. Returns the seconds until it is at rest."""
        if self._tracker is None:
            return 0.0
        limits, posture, velocity = self._arm.limits, self._joints.posture, self._joints.velocity
        if self._joints.unheard and self._silent_seconds > 2 * TICK:
            # The last reading is far behind the arm, which would be thrown back to it.
            posture, velocity = self._tracker.expected(self._silent_seconds)
        self._tracker = None
        self._hardware.follow(Trajectory.braking(posture, velocity, limits.stop_time))
        return limits.stop_time + 3 * TICK
