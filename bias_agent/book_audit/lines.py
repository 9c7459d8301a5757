"""A text's sentences as the engine parses them, grouped into passages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bias_agent.book_audit.vocabulary import Vocabulary, vocabulary_of
from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine
from bias_agent.grammar.clauses import Clause
from bias_agent.grammar.parse import Word
from bias_agent.types import UNDETERMINED

_LONGEST_SUM, _FEW = 8, 4  # Sentences.
_SHORT = 16  # Words.


class Line:
    """A sentence and its words. It is cut into clauses only if they are asked for."""

    def __init__(self, engine: Engine, sentence: Sentence) -> None:
        self._engine = engine
        self.sentence = sentence
        self.words: list[Word] = engine.words(sentence)
        self.vocabulary: Vocabulary = vocabulary_of(engine.packs, sentence.language)
        self.is_heading = sentence.block is not None and sentence.block.kind == "heading"

    @cached_property
    def clauses(self) -> list[Clause]:
        return self._engine.clauses(self.sentence)

    def clause_at(self, index: int) -> Clause | None:
        return next((clause for clause in self.clauses if index in clause.words), None)

    def tags(self, index: int) -> frozenset[str]:
        return self.words[index].tags if 0 <= index < len(self.words) else frozenset()

    def classes(self, index: int, kind: str) -> set[str]:
        """The noun classes in a word's tags that start with `kind`. Classes with the same concords are one."""
        like = self.vocabulary.like
        return {like.get(tag[len(kind) :], "") for tag in self.tags(index) if tag.startswith(kind)}

    def norm(self, index: int) -> str:
        return self.words[index].norm if 0 <= index < len(self.words) else ""

    @cached_property
    def asks(self) -> bool:
        """Whether it is a question to the reader, or tells them to work something out."""
        last, first = self.words[-1], self.words[0]
        return not self.sentence.quoted and (last.text == "?" or first in self.vocabulary["sum_words"])

    @property
    def is_credit(self) -> bool:
        """Illustration: …, which names no character."""
        return self.norm(1) == ":" and self.words[0] in self.vocabulary["credits"]

    @property
    def has_number(self) -> bool:
        return any("number" in w.tags or "numeral" in w.tags or w.text[-1].isdigit() for w in self.words)


@dataclass(eq=False)
class Passage:
    """A paragraph, a list item or a cell; or one of several sums that share a paragraph."""

    lines: list[Line] = field(default_factory=list)
    has_gap: bool = False  # A sentence of its block is in a language that has no pack.

    @cached_property
    def is_short(self) -> bool:
        """Like a drill, or a page of a first reader."""
        return len(self.lines) <= _FEW and all(len(line.words) <= _SHORT for line in self.lines)

    @cached_property
    def is_sum(self) -> bool:
        block = self.lines[0].sentence.block
        is_task = any(line.asks for line in self.lines) or bool(block and (block.exercise or block.kind == "item"))
        return is_task and len(self.lines) <= _LONGEST_SUM and any(line.has_number for line in self.lines)


def read_passages(engine: Engine, sentences: Sequence[Sentence]) -> list[Passage]:
    passages: list[Passage] = []
    gaps = {sentence.block for sentence in sentences if sentence.language == UNDETERMINED}
    for sentence in sentences:
        if sentence.language != UNDETERMINED and (line := Line(engine, sentence)).words and not line.is_credit:
            last = passages[-1].lines[-1] if passages else None
            if last is None or last.sentence.block is not sentence.block or (last.asks and not line.asks):
                passages.append(Passage(has_gap=sentence.block in gaps))
            passages[-1].lines.append(line)
    return passages
