"""What stands around a sentence: its neighbours, its headings, and the people that the text has brought in."""

from collections.abc import Callable
from typing import Final

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.grammar.parse import Parse

_SENTENCES_BEFORE: Final = 3  # How far back a rule's `unless_after` and `doubt_after` look.
_KEPT: Final = 64


class Passage:
    """A draft whose sentences are parsed only when asked for."""

    def __init__(self, draft: Draft, parse: Callable[[Sentence], Parse]) -> None:
        self.draft = draft
        self._parse = parse
        self._parsed: dict[int, Parse] = {}

    def parse(self, index: int) -> Parse:
        if index not in self._parsed:
            if len(self._parsed) >= _KEPT:
                self._parsed.clear()
            self._parsed[index] = self._parse(self.draft.sentences[index])
        return self._parsed[index]


class Context:
    """One sentence's place in a passage. Sentences in another language are passed over."""

    def __init__(self, passage: Passage, index: int) -> None:
        self.passage = passage
        self.index = index

    def __call__(self, direction: int) -> list[Parse]:
        """The sentences just before (-1) or after (+1) this one."""
        index, sentences = self.index, self.passage.draft.sentences
        start, end = (max(0, index - _SENTENCES_BEFORE), index) if direction < 0 else (index + 1, index + 2)
        near = range(start, min(end, len(sentences)))
        return [self.passage.parse(at) for at in near if sentences[at].language == sentences[index].language]
