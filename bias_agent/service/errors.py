"""Every refusal is `{"error": cause}`."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from bias_agent.errors import BiasAgentError, InputError

_LEGACY = ("/correct", "/batch-correct")
_FAULT = "bias-agent failed on this request; the window in which it runs shows the details"


class Error(BaseModel):
    error: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error, "description": "Refused, with the cause."}}


def refusal(status: int, cause: object, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": str(cause).encode(errors="replace").decode()[:2000]}, status, headers)


def add_handlers(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, BiasAgentError, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    status, cause, headers = 500, _FAULT, None
    if isinstance(error, HTTPException):
        status, cause, headers = error.status_code, error.detail, dict(error.headers or {})
    elif isinstance(error, RequestValidationError):
        status, cause = 422, _describe(error)
    elif isinstance(error, BiasAgentError):  # Other than bad input, it is a pack or a setting of this server.
        status, cause = 422 if isinstance(error, InputError) else 503, str(error)
    elif isinstance(error, OSError):
        status, cause = 503, f"the work folder cannot be used: {error.strerror}"
    return refusal(400 if status in (415, 422) and request.url.path in _LEGACY else status, cause, headers)


def _describe(error: RequestValidationError) -> str:
    first = error.errors()[0]
    place = ".".join(str(part) for part in first["loc"][1:] or first["loc"])
    cause = "unknown key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
    return f"{place}: {'must be a file, not a text field' if 'UploadFile' in cause else cause}"
