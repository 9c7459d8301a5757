"""A text on its way through the pipeline."""

from dataclasses import dataclass, field

from bias_agent.text.blocks import Block
from bias_agent.types import Explanation


@dataclass(slots=True)
class Sentence:
    """One sentence and what has been found in it. All offsets count from the start of the whole text."""

    start: int
    end: int
    text: str
    masked: str
    language: str
    findings: list[Explanation] = field(default_factory=list)
    generalises: bool = False  # It speaks of a gender in a general or prescriptive way, whether or not a rule fired.
    speech: tuple[tuple[int, int], ...] = ()  # A character's speech, counted from the start of the sentence.
    block: Block | None = field(default=None, compare=False)  # None if the text is this one plain sentence.
    unjudged: str = ""  # Why a configured model gave it no verdict.
    settled: bool = False  # It copies a validated example, whose verdict no model may change.

    @property
    def quoted(self) -> bool:
        return bool(self.speech)


@dataclass(slots=True)
class Draft:
    """A text, its sentences in order, and whatever was skipped or degraded so far."""

    text: str
    sentences: list[Sentence]
    language: str | None = None  # The code that the caller gave, if any.
    warnings: list[str] = field(default_factory=list)
    unqualified: dict[str, str] = field(default_factory=dict)  # The LLM's standing where it has not passed.
    # The spans of the words for each person, by where the person is first named: they are all rewritten, or none.
    together: dict[int, set[tuple[int, int]]] = field(default_factory=dict)
