"""One labelled sentence of the knowledge base."""

import hashlib
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from bias_agent.text.masks import mask
from bias_agent.text.tokens import normal_words
from bias_agent.types import Category, Citation


class Example(BaseModel):
    """A sentence, whether it is biased, and who says so."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    id: str = Field(default="", description="Always derived from the language and the words of the text.")
    text: str = Field(min_length=1)
    language: str = Field(pattern=r"^[A-Za-z0-9_-]+$")
    biased: bool
    rewrite: str | None = None
    reason: str = ""
    category: Category | None = None
    validated_by: str | None = Field(default=None, description="Null for a model-labelled example.")

    @field_validator("rewrite", "validated_by")
    @classmethod
    def _blank_is_none(cls, value: str | None) -> str | None:
        return value or None

    @model_validator(mode="after")
    def _derive_id(self) -> Self:
        """Case, accents, markup and punctuation make no new example, but a question is not its statement."""
        words = " ".join(normal_words(mask(self.text))) + "?" * ("?" in self.text)
        self.id = f"{self.language}-{hashlib.sha256(words.encode()).hexdigest()[:12]}"
        return self

    def cite(self, similarity: float) -> Citation:
        return Citation(
            id=self.id,
            text=self.text,
            biased=self.biased,
            similarity=round(similarity, 3),
            rewrite=self.rewrite,
            reason=self.reason,
            validated_by=self.validated_by,
        )
