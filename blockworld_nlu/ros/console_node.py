"""The `blockworld_console` node: the browser console, attached to a running `blockworld_nlu`."""

import asyncio
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from blockworld_nlu.console.address import DEFAULT_HOST, DEFAULT_PORT, listen
from blockworld_nlu.console.server import serving
from blockworld_nlu.console.teaching import DEFAULT_EXAMPLES
from blockworld_nlu.ros.console.cell import RobotCell
from blockworld_nlu.ros.parameters import declare, setting
from blockworld_nlu.ros.process import WindingDownNode, run


@dataclass(frozen=True)
class ConsoleSettings:
    host: str = setting(DEFAULT_HOST, "The address to listen on. Any but loopback needs a token.")
    port: int = setting(DEFAULT_PORT, "If it is busy or 0, any free one is taken.", (0, 65535))
    examples_file: str = setting(DEFAULT_EXAMPLES, "Where taught examples are appended.")


class ConsoleNode(WindingDownNode):
    """`url` is the page's address, with the token if there is one.

    The server has a thread of its own, so that no page can hold up the executor.
    """

    def __init__(self) -> None:
        super().__init__("blockworld_console")
        settings = self._settings = declare(self, ConsoleSettings)
        self._address = listen(settings.host, settings.port, or_any_port=True)
        self.url = self._address.url
        if settings.port not in (0, self._address.listener.getsockname()[1]):
            self.get_logger().warning(f"Port {settings.port} is busy: the console took another.")
        self._loop = asyncio.new_event_loop()
        self._cell = RobotCell(self, self._loop)
        self._ended = asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._serve()], daemon=True
        )
        self._thread.start()

    def wind_down(self) -> None:
        self._loop.call_soon_threadsafe(self._ended.set)

    @property
    def busy(self) -> bool:
        return self._thread.is_alive()

    async def _serve(self) -> None:
        async with serving(self._cell, self._address, Path(self._settings.examples_file)):
            await self._ended.wait()


def main() -> int:
    def build() -> list[WindingDownNode]:
        node = ConsoleNode()
        # Not logged, since /rosout would carry the token to the whole network.
        print(f"The console is at {node.url}", flush=True)
        return [node]

    return run(build)


if __name__ == "__main__":
    sys.exit(main())
