"""Who may call, how much they may send, and what a browser may do with the answer."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bias_agent.service.errors import refusal
from bias_agent.service.limits import MB, Limits

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    """Decided from the spelling alone. A name that merely resolves to this machine may be anybody's."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """ASGI middleware, so that a body is counted as it arrives."""

    def __init__(self, app: ASGIApp, token: str | None, limits: Limits) -> None:
        self.app, self.token, self.limits = app, token, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = self.limits.upload_bytes if scope["path"] == "/v1/jobs" else self.limits.body_bytes
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, limit)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._check_site(scope, headers)
            self._check_token(scope["path"], headers)
            declared = headers.get("content-length", "")
            _check_size(int(declared[:20]) if declared.isdecimal() else 0, limit)
        except HTTPException as error:
            answer = refusal(error.status_code, error.detail, dict(error.headers or {}))
            return await answer(scope, receive, with_headers)
        await self.app(scope, counted, with_headers)

    def _check_site(self, scope: Scope, headers: Headers) -> None:
        """Programs send neither Origin nor Sec-Fetch-Site, and so pass. With a token, the server may have any name."""
        host = headers.get("host", "").lower()
        if not self.token and not is_loopback(_name(host)):
            raise HTTPException(403, "the Host header must be 127.0.0.1 or localhost, unless BIAS_AGENT_TOKEN is set")
        foreign_origin = "origin" in headers and headers["origin"].lower() not in (f"http://{host}", f"https://{host}")
        foreign_page = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        follows_link = scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
        if foreign_origin or (foreign_page and not follows_link):
            raise HTTPException(403, "requests from the pages of another site are refused")

    def _check_token(self, path: str, headers: Headers) -> None:
        """The page's own files hold no data, and the page has to load before it can ask for the token."""
        if not self.token or path in ("/", "/health") or path.startswith("/static/"):
            return
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode(), self.token.encode()):
            cause = "the token is missing or wrong; send the header Authorization: Bearer TOKEN"
            raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


def _name(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // MB} MB" if limit % MB == 0 else f"{limit:,} bytes"
        raise HTTPException(413, f"the request is larger than the limit of {shown}; send it in parts")
