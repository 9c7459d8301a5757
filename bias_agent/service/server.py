"""Take a port and run the application on it."""

import errno
import os
import socket
import sys

import uvicorn
from fastapi import FastAPI

from bias_agent.errors import ConfigError
from bias_agent.service.guard import is_loopback

_SHORTEST_TOKEN = 16


def token_for(host: str) -> str | None:
    """The token in the environment. Beyond loopback there has to be one."""
    token = os.environ.get("BIAS_AGENT_TOKEN", "").strip()
    if not token and not is_loopback(host):
        raise ConfigError(
            f"--host {host} would let other machines in; set BIAS_AGENT_TOKEN to a secret of at least "
            f"{_SHORTEST_TOKEN} characters, or leave --host out"
        )
    if token and (len(token) < _SHORTEST_TOKEN or not (token.isascii() and token.isprintable())):
        raise ConfigError(f"BIAS_AGENT_TOKEN must be at least {_SHORTEST_TOKEN} ASCII letters, digits or symbols")
    return token or None


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # A name that cannot be encoded is a TypeError.
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ConfigError(f"port {port} is in use; stop what is using it, or choose another with --port") from error
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise ConfigError(f"cannot listen on {host}, port {port}: {cause}") from error


def address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the page."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Until Ctrl+C."""
    # The event loop waits this long for the interpreter after every system call while a thread analyses a book.
    sys.setswitchinterval(0.001)
    # Inherited by each connection. Without it, an answer's body waits for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none", timeout_graceful_shutdown=3)
    uvicorn.Server(config).run([listener])
