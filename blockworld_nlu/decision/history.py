"""The moves that were made, so that they can be undone."""

from collections import deque
from collections.abc import Sequence

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.plan import in_turn
from blockworld_nlu.decision.wording import as_sentence
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.physics import IN_PLACE_IN_BLOCKS, check_moves
from blockworld_nlu.world.state import Move, World

MAX_COMMANDS = 100


class History:
    def __init__(self) -> None:
        # For each command, each move with the move that reverses it.
        self._commands: deque[list[tuple[Move, Move]]] = deque(maxlen=MAX_COMMANDS)

    def add(self, moves: Sequence[Move], world: World) -> None:
        """`world` is the one before them."""
        pairs = []
        for planned in in_turn(moves, world):
            block = planned.world.get(planned.move.block)
            pairs.append((planned.move, Move(block.id, block.position, block.yaw)))
        self._commands.append(pairs)

    def drop(self, count: int) -> None:
        """So many moves of the last command have been undone."""
        del self._commands[-1][-count:]
        if not self._commands[-1]:
            self._commands.pop()

    def undo(self, world: World) -> Answer:
        if not self._commands:
            return Answer.refusing(Objection(Reason.NOTHING_TO_UNDO, "There is no move to undo."))
        pairs = self._commands[-1]
        left = {made.block: made.position for made, _ in pairs}
        if world.displaced(left, IN_PLACE_IN_BLOCKS):
            news = "I cannot undo that: a block is no longer where I left it."
            return Answer.refusing(Objection(Reason.WORLD_CHANGED, news))
        moves = tuple(back for _, back in reversed(pairs))
        if obstacle := check_moves(world, moves):
            news = f"I cannot undo that. {obstacle.message}"
            return Answer(Status.REFUSED, obstacle.reason, news, 1.0, proposal=moves)
        return Answer(Status.OK, Reason.NONE, f"{as_sentence(in_turn(moves, world))}.", 1.0, moves)
