"""A command with all that it is read against, and what is done to it before it is read."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.state import World

MAX_COMMAND_CHARACTERS = 2000
_EMPTY_WORLD = Objection(Reason.BAD_WORLD, "The world has no blocks.")
# Of commands that are read side by side. Each word holds a few kilobytes until all are answered.
_MOST_CHARACTERS_AT_ONCE = 100_000
_FIXED_ORDER = attrgetter("name", "aliases", "color", "position")


class Order(NamedTuple):
    """The arguments of `Interpreter.interpret`."""

    command: str
    world: World
    last_moved: str | None = None
    choices: Mapping[int, str] | None = None


def check_command(command: str) -> Objection | None:
    """The faults that need no world to be seen."""
    if len(command) > MAX_COMMAND_CHARACTERS:
        return Objection(
            Reason.TOO_LONG,
            f"The command is past the limit of {MAX_COMMAND_CHARACTERS:,} characters.",
        )
    if not command.strip():
        return Objection(Reason.EMPTY_COMMAND, "The command is empty.")
    return None


def check_order(order: Order) -> Objection | None:
    return check_command(order.command) or (None if order.world.blocks else _EMPTY_WORLD)


def in_parts(orders: Sequence[Order]) -> Iterator[Sequence[Order]]:
    start = characters = 0
    for end, order in enumerate(orders, start=1):
        characters += len(order.command)
        if characters > _MOST_CHARACTERS_AT_ONCE or end == len(orders):
            yield orders[start:end]
            start, characters = end, 0


def in_fixed_order(order: Order) -> Order:
    """Ties are broken by the order of the blocks, which must not be the list's."""
    return Order(order.command, order.world.sorted(_FIXED_ORDER), order.last_moved, order.choices)
