"""How much one request may hold."""

from pydantic import BaseModel, Field

MB = 1024 * 1024


class Limits(BaseModel, frozen=True):
    body_bytes: int = Field(default=10 * MB, description="Any request but an upload of documents.")
    upload_bytes: int = Field(default=200 * MB, description="The documents of one job, together.")
    files: int = Field(default=1000, description="The documents of one job.")
