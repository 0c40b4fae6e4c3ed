"""Who may use the console. The page can move an arm, so every request passes through here."""

import hmac
import ipaddress

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# A browser cannot set a WebSocket's headers, so its token comes as a second subprotocol.
SUBPROTOCOL = "blockworld"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def guard(token: str | None) -> Middleware:
    """Without a token, only loopback names are served."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "")
        # Another site's name may resolve to this machine, but that site cannot know a token.
        if token is None and not is_loopback(_name_in(host)):
            raise web.HTTPForbidden(text="Open the console by a loopback name, such as localhost.")
        if request.headers.get(hdrs.ORIGIN) not in (None, f"http://{host}", f"https://{host}"):
            raise web.HTTPForbidden(text="Another site may not use the console.")
        if token and request.path.startswith("/api/") and not _has_token(request, token):
            raise web.HTTPUnauthorized(
                text="Open the whole address that the console printed, with its token.",
                headers={hdrs.WWW_AUTHENTICATE: "Bearer"},
            )
        # No form can send this type, and no script may send it to another origin unasked.
        if request.method == hdrs.METH_POST and request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType(text="The body must be application/json.")
        return await handler(request)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _name_in(host: str) -> str:
    """Any port will do, since an SSH tunnel may change it."""
    name, colon, port = host.lower().rpartition(":")
    return (name if colon and port.isdecimal() else host.lower()).strip("[]")


def _has_token(request: web.Request, token: str) -> bool:
    offers = (
        request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer "),
        request.headers.get(hdrs.SEC_WEBSOCKET_PROTOCOL, "").removeprefix(f"{SUBPROTOCOL},"),
    )
    return any(offer.isascii() and hmac.compare_digest(offer.strip(), token) for offer in offers)
