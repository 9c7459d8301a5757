"""Answers that are files."""

from urllib.parse import quote

from fastapi import Response


class Download(Response):
    media_type = "application/octet-stream"


def attachment(name: str, content: bytes) -> Download:
    """Always of no type, so that an uploaded web page never runs as one of ours."""
    return Download(content, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"})
