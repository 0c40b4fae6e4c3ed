"""A console's server on a thread of the test, and a client for any console."""

import asyncio
import contextlib
import http.client
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import aiohttp
import pytest

from blockworld_nlu.console.address import listen
from blockworld_nlu.console.server import serving

PATIENCE = 60


class Client:
    def __init__(self, url):
        self.url, parts = url, urlsplit(url)
        self.port, self.token = parts.port, parts.fragment.removeprefix("token=")
        self.origin = f"http://127.0.0.1:{self.port}"

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            headers = {"Content_Type": "application/json", **headers}
            connection.request(
                method, path, body, {name.replace("_", "-"): v for name, v in headers.items()}
            )
            response = connection.getresponse()
            return response.status, response.read().decode(), response.headers

    def ask(self, action, **body):
        status, text, _ = self.send("POST", f"/api/{action}", json.dumps(body))
        assert status == 200, text
        return json.loads(text)

    def refusal(self, action, **body):
        status, text, _ = self.send("POST", f"/api/{action}", json.dumps(body))
        assert status == 400, text
        return text

    def board(self, until=lambda board: True, **options):
        """Stays open, as a page does, until the board is as wanted."""

        async def read():
            board = {}
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self.origin}/api/board", **options) as page,
            ):
                while True:
                    board |= await page.receive_json()
                    if until(board):
                        return board

        # On a thread, since the browser's driver keeps a loop running on this one.
        with ThreadPoolExecutor() as thread:
            return thread.submit(asyncio.run, asyncio.wait_for(read(), PATIENCE)).result()

    def block(self, block_id):
        blocks = self.board()["scene"]["world"]["blocks"]
        return next((block for block in blocks if block["id"] == block_id), None)


@contextlib.contextmanager
def served(cell, examples, host="127.0.0.1"):
    address, loop, ended = listen(host, 0, False), asyncio.new_event_loop(), asyncio.Event()

    async def serve():
        async with serving(cell, address, examples):
            await ended.wait()

    with contextlib.closing(loop), ThreadPoolExecutor() as thread:
        client, serves = Client(address.url), thread.submit(loop.run_until_complete, serve())
        try:
            yield client
        finally:
            loop.call_soon_threadsafe(ended.set)
            serves.result()


@contextlib.contextmanager
def chromium():
    api = pytest.importorskip("playwright.sync_api", reason="needs requirements/tools.txt")
    paths = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if (path := next(paths, None)) is None:
        pytest.skip("needs chromium on PATH")
    api.expect.set_options(timeout=1000 * PATIENCE)
    with api.sync_playwright() as driver:
        flags = ["--disable-gpu", "--disable-quic"]
        with contextlib.closing(
            driver.chromium.launch(executable_path=path, args=flags)
        ) as browser:
            yield browser


@contextlib.contextmanager
def opened(browser, url, **options):
    """A page, in which no script may fail."""
    options = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce", **options}
    with contextlib.closing(browser.new_context(**options)) as context:
        context.set_default_timeout(1000 * PATIENCE)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        yield page
        assert not errors


def expect(page, selector):
    from playwright import sync_api

    return sync_api.expect(page.locator(selector))


def top_of(page, block_id):
    """The centre of its top face and its width, in pixels."""
    box = page.locator(f"#blocks [data-block='{block_id}'] .top").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def drag(page, block_id, to, right=0.0):
    """To so many block widths right of the block `to`."""
    (x, y, _), (goal_x, goal_y, width) = top_of(page, block_id), top_of(page, to)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(goal_x + right * width, goal_y + 3, steps=3)
    page.mouse.up()
