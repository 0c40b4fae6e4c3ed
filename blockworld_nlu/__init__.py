"""Command a robot arm to move blocks, in plain English. This API needs no ROS."""

from importlib import import_module
from typing import TYPE_CHECKING

from blockworld_nlu.decision.answer import Answer, Asks, Link, Role, Status
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.errors import BlockworldError, ModelError, WorldError
from blockworld_nlu.reasons import Reason
from blockworld_nlu.world.files import load_world, parse_world
from blockworld_nlu.world.state import Area, Block, Move, Table, World

if TYPE_CHECKING:
    from blockworld_nlu.decision.conversation import Conversation
    from blockworld_nlu.decision.interpreter import Interpreter
else:

    def __getattr__(name: str) -> object:
        # Importing the runtime takes a moment, which the arm and `--help` need not spend.
        if name in ("Conversation", "Interpreter"):
            return getattr(import_module(f"blockworld_nlu.decision.{name.lower()}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Answer",
    "Area",
    "Asks",
    "Block",
    "BlockworldError",
    "Conversation",
    "Interpreter",
    "Link",
    "ModelError",
    "Move",
    "Order",
    "Reason",
    "Role",
    "Status",
    "Table",
    "World",
    "WorldError",
    "load_world",
    "parse_world",
]
