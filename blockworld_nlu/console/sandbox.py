"""A table with no robot: commands take effect at once, and blocks can be edited by hand."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from itertools import count
from pathlib import Path

from blockworld_nlu.console.cell import Action, Cell, Json, field
from blockworld_nlu.console.world_file import WorldFile, dump_world
from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.conversation import Conversation
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.preview import STOPPING, preview
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.reasons import Reason
from blockworld_nlu.world.clearing import free_place
from blockworld_nlu.world.files import WORLD_FILE, as_plain, parse_block
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import Block, Move, World

_UNNAMED_FILE = "world.yaml"


class Sandbox(Cell):
    """Saving goes to `file`, and only while the table is the one that came from it."""

    world: World

    def __init__(self, interpreter: Interpreter, world: World, file: WorldFile | None) -> None:
        super().__init__()
        self.interpreter = interpreter
        self._file = file
        self.board.post(robot=False, trouble="")
        self.begin(world, str(file.path) if file else "", from_file=file is not None)

    def begin(
        self, world: World, title: str, last_moved: str | None = None, from_file: bool = False
    ) -> None:
        """Put another table in this one's place, with nothing to undo."""
        self._conversation = Conversation(self.interpreter)
        self._conversation.last_moved = last_moved
        self._first, self._title, self._source = world, title, self._file if from_file else None
        self.logbook.forget(last_moved)
        self.show(world)

    def show(self, world: World | None) -> None:
        super().show(world)
        source = self._source
        edited = world != (source.saved if source else self._first)
        abilities = {"can_save": bool(source), "can_reload": bool(self._file)}
        self.board.post(file={"title": self._title, "edited": edited, **abilities})

    async def preview(self, text: str) -> Json:
        return preview(self._conversation, text, self.world).to_dict()

    async def submit(self, text: str) -> None:
        before = self.world
        if as_reply(text) is Reply.STOP:
            self._conversation.forget()
            answer = replace(STOPPING, message="Nothing is moving.")
        else:
            answer = self._conversation.answer(text, before)
            self._conversation.note_moves(answer.moves, before)
            self.show(reduce(World.after, answer.moves, before))
        self.logbook.report(self.logbook.begin(text), _as_status(answer), before)

    def actions(self) -> Mapping[str, Action]:
        blocks = {"add": self._add, "change": self._change, "remove": self._remove}
        files = {"save": self._save, "reload": self._reload, "open": self._open}
        return {**blocks, **files, "download": self._download}

    async def _add(self, body: Json) -> Json:
        world = self.world
        number = next(n for n in count(len(world.blocks) + 1) if not world.find(f"b{n}"))
        # Beside the table at first, so that it is in no place's way.
        block = Block(f"b{number}", (world.table.x[0], world.table.y[0], world.resting_z))
        world = replace(world, blocks=(*world.blocks, block))
        move = free_place(world, block, (*world.table.centre, world.resting_z), 0.0, ())
        if move is None:
            raise BlockworldError("The table has no free place.")
        self._edited(world.after(move))
        return {"id": block.id}

    async def _change(self, body: Json) -> None:
        """`changes` holds keys of a world file's block."""
        world, old = self.world, self._block_in(body)
        new = parse_block({**as_plain(old), **field(body, "changes", dict), "id": old.id})
        move = Move(old.id, new.position, new.yaw)
        moved = move != Move(old.id, old.position, old.yaw)
        if (moved or new.shape != old.shape) and (obstacle := check_move(world, move)):
            raise BlockworldError(obstacle.message)
        edited = replace(world, blocks=tuple(new if b is old else b for b in world.blocks))
        if moved:
            self._conversation.note_move_by_hand(move, world)
        self._edited(edited)

    async def _remove(self, body: Json) -> None:
        world, block = self.world, self._block_in(body)
        obstacle = check_move(world, Move(block.id, block.position, block.yaw))
        if obstacle and obstacle.reason is Reason.COVERED:
            raise BlockworldError(obstacle.message)
        self._edited(replace(world, blocks=tuple(b for b in world.blocks if b is not block)))

    def _block_in(self, body: Json) -> Block:
        if block := self.world.find(field(body, "id", str)):
            return block
        raise BlockworldError("That block is no longer on the table.")

    def _edited(self, world: World) -> None:
        self._conversation.forget()
        self.logbook.forget()
        self.show(world)

    async def _save(self, body: Json) -> Json:
        if self._source is None:
            raise BlockworldError("This table is not from a --world file. Download it instead.")
        backup = self._source.save(self.world)
        self.show(self.world)
        kept = f" A comment did not fit, so the old file is kept as {backup}." if backup else ""
        return {"message": f"Saved {self._source.path}.{kept}"}

    async def _reload(self, body: Json) -> None:
        if self._file is None:
            raise BlockworldError("The console was started without a --world file.")
        self.begin(self._file.load(), str(self._file.path), from_file=True)

    async def _open(self, body: Json) -> None:
        """The browser sends the file's content, so no request can name a path on this machine."""
        name = field(body, "name", str)
        try:
            content = base64.b64decode(field(body, "base64", str))
        except ValueError as error:
            raise BlockworldError(f"The file did not arrive whole: {error}.") from error
        self.begin(WORLD_FILE.parse(content, name), name)

    async def _download(self, body: Json) -> Json:
        if source := self._source:
            name, content = source.path.name, source.content_for(self.world)
        else:
            name, content = _UNNAMED_FILE, dump_world(self.world, Path(_UNNAMED_FILE))
        return {"name": name, "base64": base64.b64encode(content).decode()}


def _as_status(answer: Answer) -> Json:
    """As the node would report it."""
    state = "succeeded" if answer.status is Status.OK else str(answer.status)
    return answer.to_dict() | {
        "state": state,
        "is_final": True,
        "asks": str(answer.asks),
        "moves": as_plain(answer.best_reading),
        "moves_made": len(answer.moves),
    }
