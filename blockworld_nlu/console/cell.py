"""What the page is attached to: a table of its own, or a running node."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from blockworld_nlu.console.board import Board
from blockworld_nlu.console.logbook import Logbook
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.world.state import World

Json = dict[str, Any]
# Takes a request's body. A BlockworldError is shown to the user.
Action = Callable[[Json], Awaitable[Json | None]]


class Cell(ABC):
    """Only the server's thread may use it."""

    def __init__(self) -> None:
        self.board = Board()
        self.logbook = Logbook(self.board)
        self.world: World | None = None

    def show(self, world: World | None) -> None:
        self.world = world
        self.board.post(scene=world)

    @abstractmethod
    async def preview(self, text: str) -> Json:
        """The JSON form of the answer that the text would get."""

    @abstractmethod
    async def submit(self, text: str) -> None:
        """Its outcome goes to the logbook."""

    def actions(self) -> Mapping[str, Action]:
        """What else the page may ask of it, by name."""
        return {}

    def watch(self, watched: bool) -> None:  # noqa: B027
        """The first page has opened, or the last has closed."""


def field(body: Json, name: str, kind: type[Any]) -> Any:
    if type(value := body.get(name)) is not kind:
        raise BlockworldError(f"The request needs {name!r}, as {kind.__name__}.")
    return value
