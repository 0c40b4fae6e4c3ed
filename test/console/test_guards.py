import json

import aiohttp
import pytest
from console.client import served

from blockworld_nlu import BlockworldError
from blockworld_nlu.console.address import TOKEN_VARIABLE, listen
from blockworld_nlu.console.server import MAX_BODY_BYTES

MOVE = json.dumps({"command": "put BMW left of Shell"})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Host": "site.example", "Origin": "http://site.example"}, 403),
        ({"Host": "localhost.site.example"}, 403),
        ({"Host": "127.0.0.1.site.example:80"}, 403),
        ({"Host": ""}, 403),
        ({"Content_Type": "text/plain"}, 415),
        ({"Content_Type": "application/x-www-form-urlencoded"}, 415),
    ],
)
def test_another_site_cannot_command(console, headers, status):
    assert console.send("POST", "/api/command", MOVE, **headers)[0] == status
    assert console.board()["history"] == []


@pytest.mark.parametrize("host", ["localhost:9000", "[::1]:9000", "127.0.0.1"])
def test_a_tunnel_may_change_the_port(console, host):
    assert console.send("POST", "/api/command", MOVE, Host=host, Origin=f"http://{host}")[0] == 200


def test_another_site_cannot_watch(console):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        console.board(origin="http://site.example")
    assert console.send("GET", "/", Host="site.example")[0] == 403


def test_every_response_forbids_frames_and_foreign_scripts(console):
    for path, status in (("/", 200), ("/main.js", 200), ("/../server.py", 404), ("/..", 404)):
        found, _, headers = console.send("GET", path)
        policy = headers["Content-Security-Policy"]
        assert found == status and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_any_other_address_needs_its_token(sandbox, examples):
    with served(sandbox, examples, host="0.0.0.0") as console:
        assert len(console.token) >= 32
        for offer in ("", "Bearer ", "Bearer é", f"Bearer {console.token[:-1]}"):
            assert console.send("POST", "/api/command", MOVE, Authorization=offer)[0] == 401
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            console.board(protocols=["blockworld", "wrong"])
        right = {"Authorization": f"Bearer {console.token}", "Host": "bench.example"}
        assert console.send("POST", "/api/command", MOVE, **right, Origin="null")[0] == 403
        assert console.send("POST", "/api/command", MOVE, **right)[0] == 200
        assert len(console.board(protocols=["blockworld", console.token])["history"]) == 1


def test_a_chosen_token_guards_loopback_too(sandbox, examples, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "short")
    with pytest.raises(BlockworldError, match="16 or more"):
        listen("127.0.0.1", 0, False)
    monkeypatch.setenv(TOKEN_VARIABLE, "a-long-enough-token")
    with served(sandbox, examples) as console:
        assert console.token == "a-long-enough-token"
        assert console.send("POST", "/api/command", MOVE)[0] == 401


def test_a_busy_port_and_an_empty_host(console):
    with pytest.raises(BlockworldError, match=f"cannot listen on 127.0.0.1:{console.port}"):
        listen("127.0.0.1", console.port, or_any_port=False)
    with listen("", console.port, or_any_port=True).listener as other:
        assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != console.port


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        b'{"command": 1}',
        rb'{"command": "a\u0000"}',
        rb'{"command": "\ud800"}',
    ],
    ids=range(7),
)
def test_a_bad_body_is_named(console, body):
    status, text, _ = console.send("POST", "/api/command", body)
    assert status == 400 and ("request" in text or "not text" in text)


def test_size_limits(console):
    assert console.send("POST", "/api/command", b" " * (MAX_BODY_BYTES + 1))[0] == 413
    console.ask("command", command="x" * 100_000)
    (entry,) = console.board()["history"]
    assert entry["reason"] == "too_long" and len(entry["command"]) < 3000
