"""Request bodies that are real JSON and hold real text. Python's parser alone lets much else through."""

import json
import math
import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response, params
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

_DEEPEST = 20
_TOO_DEEP = f"it is nested more than {_DEEPEST} levels deep"
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


def text_fault(text: str) -> str | None:
    """Why a string is not text, if it is not."""
    if found := _NOT_TEXT.search(text):
        what = "a NUL character" if found[0] == "\x00" else f"a lone surrogate (U+{ord(found[0]):X})"
        return f"holds {what} at offset {found.start()}"
    return None


def parse(body: bytes) -> Any:
    try:
        value = json.loads(body.decode("utf-8-sig"))
        _check(value, "the body", 0)
    except UnicodeDecodeError as error:
        raise HTTPException(400, f"the body is not UTF-8 text, at byte {error.start}") from error
    except (ValueError, RecursionError) as error:
        cause = _TOO_DEEP if isinstance(error, RecursionError) else error
        raise HTTPException(400, f"the body is not valid JSON: {cause}") from error
    return value


def _check(value: object, place: str, depth: int) -> None:
    if depth > _DEEPEST:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, str) and (fault := text_fault(value)):
        raise ValueError(f"{place} {fault}")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{place} holds NaN or an infinite number")
    if isinstance(value, list):
        for item in value:
            _check(item, place, depth + 1)
    elif isinstance(value, dict):
        for key, item in value.items():
            _check(key, "a key", depth)
            _check(item, repr(key[:40]), depth + 1)


class _StrictRequest(Request):
    async def json(self) -> Any:
        return await run_in_threadpool(parse, await self.body())


class StrictRoute(APIRoute):
    """Also refuses a body of the wrong content type by name, not by the fields that then seem to be missing."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()
        body = self.body_field.field_info if self.body_field else None
        wanted = body.media_type if isinstance(body, params.Body) else None
        optional = bool(body and not body.is_required())

        async def strict(request: Request) -> Response:
            given = request.headers.get("content-type", "").partition(";")[0].strip().lower()
            if wanted and given != wanted and not (optional and request.headers.get("content-length", "0") == "0"):
                raise HTTPException(415, f"the Content-Type must be {wanted}, but it is {given or 'missing'}")
            return await handler(_StrictRequest(request.scope, request.receive))

        return strict
