"""Where the console listens, and the token that any address but loopback needs."""

import errno
import os
import re
import secrets
import socket
from dataclasses import dataclass

from blockworld_nlu.console.guards import is_loopback
from blockworld_nlu.errors import BlockworldError

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8642
# In the environment, since anyone can read a command line or a ROS parameter.
TOKEN_VARIABLE = "BLOCKWORLD_CONSOLE_TOKEN"


@dataclass(frozen=True)
class Address:
    listener: socket.socket
    token: str | None

    @property
    def url(self) -> str:
        """The token is in the fragment, which a browser never sends."""
        host, port = self.listener.getsockname()[:2]
        host = socket.gethostname() if host in ("0.0.0.0", "::") else host
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{port}/" + (f"#token={self.token}" if self.token else "")


def listen(host: str, port: int, or_any_port: bool) -> Address:
    """Port 0 is any free one. Raises BlockworldError."""
    token = os.environ.get(TOKEN_VARIABLE) or None
    if token and not re.fullmatch(r"[\w-]{16,}", token, re.ASCII):
        raise BlockworldError(f"{TOKEN_VARIABLE} must be 16 or more letters, digits, - or _")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # An empty host would mean every address.
        listener = socket.create_server((host or DEFAULT_HOST, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        if or_any_port and port and getattr(error, "errno", None) == errno.EADDRINUSE:
            return listen(host, 0, or_any_port=False)
        raise BlockworldError(f"the console cannot listen on {host}:{port}: {error}") from error
    # Judged by what was bound, whatever its name.
    if not is_loopback(listener.getsockname()[0]):
        token = token or secrets.token_urlsafe(24)
    return Address(listener, token)
