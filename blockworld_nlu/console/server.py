"""The HTTP side: the page's files, its actions, and a WebSocket of what it shows."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from blockworld_nlu.console import guards
from blockworld_nlu.console.address import Address
from blockworld_nlu.console.cell import Action, Cell, Json, field
from blockworld_nlu.console.teaching import Teaching
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.records import MAX_FILE_BYTES, parse_json

# Room for a world file in base64.
MAX_BODY_BYTES = 2 * MAX_FILE_BYTES
MAX_PAGES = 32
_STATIC = Path(__file__).resolve().parent / "static"
_HEARTBEAT_SECONDS = 20


@asynccontextmanager
async def serving(cell: Cell, address: Address, examples: Path) -> AsyncIterator[None]:
    """Taught examples are appended to `examples`."""
    routes = _Routes(cell, Teaching(cell, examples).actions())
    app = web.Application(middlewares=[guards.guard(address.token)], client_max_size=MAX_BODY_BYTES)
    app.on_response_prepare.append(guards.add_headers)
    app.router.add_get("/api/board", routes.board)
    app.router.add_post("/api/{action}", routes.act)
    app.router.add_get("/{name:[a-z.]*}", routes.file)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, address.listener).start()
        yield
    finally:
        await runner.cleanup()


class _Routes:
    def __init__(self, cell: Cell, actions: Mapping[str, Action]) -> None:
        self._cell = cell
        self._actions: dict[str, Action] = {"preview": self._preview, "command": self._command}
        self._actions |= {**actions, **cell.actions()}
        self._files = {path.name: path for path in _STATIC.iterdir()}
        self._pages = 0

    async def file(self, request: web.Request) -> web.FileResponse:
        if path := self._files.get(request.match_info["name"] or "index.html"):
            return web.FileResponse(path)
        raise web.HTTPNotFound

    async def act(self, request: web.Request) -> web.Response:
        if (action := self._actions.get(request.match_info["action"])) is None:
            raise web.HTTPNotFound(text="This console has no such action.")
        try:
            body = parse_json(await request.read())
            if not isinstance(body, dict):
                raise ValueError("it must be a JSON object")
        except (ValueError, RecursionError) as error:
            raise web.HTTPBadRequest(text=f"Bad request: {error!a}") from error
        try:
            return web.json_response(await action(body) or {})
        except BlockworldError as error:
            raise web.HTTPBadRequest(text=str(error).encode(errors="replace").decode()) from error

    async def board(self, request: web.Request) -> web.WebSocketResponse:
        if self._pages >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"{MAX_PAGES} pages are open already.")
        page = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS,
            protocols=[guards.SUBPROTOCOL],
            compress=False,
            max_msg_size=1000,
        )
        await page.prepare(request)
        self._count_pages(+1)
        sending = asyncio.create_task(self._send_changes(page))
        try:
            async for _ in page:  # it says nothing, but only a reader sees it close
                pass
        finally:
            sending.cancel()
            self._count_pages(-1)
        return page

    async def _send_changes(self, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            async for news in self._cell.board.changes():
                await page.send_str(news)

    def _count_pages(self, change: int) -> None:
        self._pages += change
        if 0 in (self._pages, self._pages - change):
            self._cell.watch(self._pages > 0)

    async def _preview(self, body: Json) -> Json | None:
        return await self._cell.preview(_text_in(body))

    async def _command(self, body: Json) -> None:
        # A button answers the question that its page showed, never one that has taken its place.
        if "question" in body and body["question"] != self._cell.logbook.question:
            raise BlockworldError("That question is no longer open.")
        await self._cell.submit(_text_in(body))


def _text_in(body: Json) -> str:
    text: str = field(body, "command", str)
    # DDS would cut the text at a NUL, and cannot carry half of a character.
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in set(text)):
        raise BlockworldError("The command holds a character that is not text.")
    return text
