"""What every open page shows, in named parts."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from blockworld_nlu.world.files import as_plain
from blockworld_nlu.world.state import World

_FRAME_SECONDS = 1 / 30


class Board:
    """Only a part's latest value counts, so a slow page skips frames and nothing piles up."""

    def __init__(self) -> None:
        self._parts: dict[str, Any] = {}
        self._readers: set[asyncio.Event] = set()

    def post(self, **parts: Any) -> None:
        """Each value must be a new object, which is never changed afterwards."""
        self._parts |= parts
        for reader in self._readers:
            reader.set()

    async def changes(self) -> AsyncIterator[str]:
        """A JSON object of all the parts, and then of those that are new, without end."""
        changed = asyncio.Event()
        sent: dict[str, Any] = {}
        self._readers.add(changed)
        try:
            while True:
                changed.clear()
                news = {k: v for k, v in self._parts.items() if k not in sent or sent[k] is not v}
                sent |= news
                if news:
                    yield json.dumps(news, default=as_scene)
                await asyncio.sleep(_FRAME_SECONDS)
                await changed.wait()
        finally:
            self._readers.remove(changed)


def as_scene(world: World) -> dict[str, Any]:
    """The world as its file holds it, and what the page would otherwise have to work out."""
    labels = [block.label for block in world.blocks]
    return {"world": as_plain(world), "labels": labels, "step": world.step}
