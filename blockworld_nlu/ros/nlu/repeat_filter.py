"""Makes one command of a text that keeps arriving, as from `ros2 topic pub`."""

from collections import OrderedDict


class RepeatFilter:
    """A text is new again once `window` seconds pass without it, whatever else arrives."""

    def __init__(self, window: float) -> None:
        self._window = window
        # When each text last came and how often it has repeated, the oldest first.
        self._seen: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def repeats(self, text: str, now: float) -> int:
        """Note an arrival. Returns 0 for a new command, 1 for its first repeat, and so on."""
        while self._seen and now - next(iter(self._seen.values()))[0] >= self._window:
            self._seen.popitem(last=False)
        _, before = self._seen.pop(text, (now, -1))
        self._seen[text] = (now, before + 1)
        return before + 1
