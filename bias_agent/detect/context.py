"""What stands around a sentence: its neighbours, its headings, and the people that the text has brought in."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Final

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.detect.persons import Cast
from bias_agent.grammar.parse import Parse
from bias_agent.text.blocks import Block
from bias_agent.text.tokens import WORD

Neighbours = Callable[[int], Sequence[Parse]]
"""The sentences just before (-1) or after (+1) this one, parsed only if a rule asks for them."""

_SENTENCES_BEFORE: Final = 3  # How far back a rule's `unless_after` and `doubt_after` look.
_KEPT: Final = 64
_START: Final = attrgetter("start")


class Passage:
    """A draft whose sentences are parsed only when asked for."""

    def __init__(self, draft: Draft, parse: Callable[[Sentence], Parse]) -> None:
        self.draft = draft
        self.casts: dict[int, Cast] = {}  # Who is in mind before each sentence, as far as that is worked out.
        self._parse = parse
        self._spellings: Counter[str] | None = None
        self._parsed: dict[int, Parse] = {}

    def parse(self, index: int) -> Parse:
        if index not in self._parsed:
            if len(self._parsed) >= _KEPT:
                self._parsed.clear()
            self._parsed[index] = self._parse(self.draft.sentences[index])
        return self._parsed[index]

    def count(self, word: str) -> int:
        """How often the text has this word, spelled just so."""
        if self._spellings is None:
            self._spellings = Counter(WORD.findall(self.draft.text))
        return self._spellings[word]

    def last_of(self, block: Block) -> int:
        """The index of a block's last sentence, or -1."""
        index = bisect_left(self.draft.sentences, block.end, key=_START) - 1
        return index if index >= 0 and self.draft.sentences[index].end > block.start else -1


class Context:
    """One sentence's place in a passage. Sentences in another language are passed over."""

    def __init__(self, passage: Passage, index: int) -> None:
        self.passage = passage
        self.index = index
        self.sentence = passage.draft.sentences[index]

    def __call__(self, direction: int) -> list[Parse]:
        """The sentences just before (-1) or after (+1) this one."""
        index = self.index
        return self._parses(range(index - _SENTENCES_BEFORE, index) if direction < 0 else [index + 1])

    def around(self, reach: int, within: Block | None = None) -> list[Parse]:
        """The other sentences within `reach` that stand under the same heading, and in the block if one is given."""
        sentences, section = self.passage.draft.sentences, _section_of(self.sentence)
        near = range(max(0, self.index - reach), min(len(sentences), self.index + reach + 1))
        same = [at for at in near if at != self.index and _section_of(sentences[at]) is section]
        return self._parses([at for at in same if within is None or sentences[at].block is within])

    def heads(self) -> list[int]:
        """The sentences that it stands under, the nearest first: its row's head, its list's lead, its heading."""
        block = self.sentence.block
        if block is None:
            return []
        heads = [self.passage.last_of(head) for head in (block.row_head, block.lead, block.heading) if head]
        return [at for at in dict.fromkeys(heads) if at != self.index and self._is_readable(at)]

    def _is_readable(self, index: int) -> bool:
        sentences = self.passage.draft.sentences
        return 0 <= index < len(sentences) and sentences[index].language == self.sentence.language

    def _parses(self, indexes: Sequence[int]) -> list[Parse]:
        return [self.passage.parse(at) for at in indexes if self._is_readable(at)]


def _section_of(sentence: Sentence) -> Block | None:
    block = sentence.block
    return block if block is None or block.kind == "heading" else block.heading
