"""Gather what the model is told about a sentence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from bias_agent.detect.draft import Draft, Sentence
from bias_agent.engine import Engine
from bias_agent.llm.prompt import Case, ExampleEvidence, RuleEvidence, Surroundings
from bias_agent.text.blocks import Block
from bias_agent.types import Citation

# In characters. Together they leave room for an answer in a context window of 4,000 tokens.
_LINE_LENGTH = 300
_PARAGRAPH_REACH = 500  # On either side of the sentence.
_LIST_LENGTH = 800
_EXAMPLE_LENGTH = 400  # A team's examples may be paragraphs.


class Page:
    """A draft as the model may see it. A sentence for which `withheld` is true is never given as context."""

    def __init__(self, draft: Draft, withheld: Callable[[str], bool]) -> None:
        self._sentences, self._withheld = draft.sentences, withheld
        self._blocks: dict[Block, list[Sentence]] = defaultdict(list)
        self._lists: dict[Block, list[Block]] = defaultdict(list)
        for sentence in draft.sentences:
            if block := sentence.block:
                if block.lead and block not in self._blocks:
                    self._lists[block.lead].append(block)
                self._blocks[block].append(sentence)

    def around(self, index: int) -> Surroundings:
        sentence, block = self._sentences[index], self._sentences[index].block
        before, after = self._sentences[max(0, index - 1) : index], self._sentences[index + 1 : index + 2]
        found = Surroundings(before=self._text(before)[-_LINE_LENGTH:], after=self._text(after)[:_LINE_LENGTH])
        if block is None:
            return found
        found.heading, found.row = self._line(block.heading), self._line(block.row_head)
        found.lead, found.in_exercise = self._line(block.lead), block.exercise
        if self._blocks[block][-1] is sentence and block in self._lists:
            found.items = self._items(self._lists[block])
        elif block.lead:
            found.items = self._items(self._lists[block.lead])
        if len(near := self._near(index)) > 1:
            found.paragraph = self._text(near)
        return found

    def _near(self, index: int) -> list[Sentence]:
        """The sentence's paragraph, or of a long one the part around it."""
        sentence = self._sentences[index]
        return [
            other
            for other in self._sentences[max(0, index - _PARAGRAPH_REACH) : index + _PARAGRAPH_REACH]
            if other.block is sentence.block
            and sentence.start - _PARAGRAPH_REACH <= other.start
            and other.end <= sentence.end + _PARAGRAPH_REACH
        ]

    def _items(self, blocks: list[Block]) -> list[str]:
        items, room = [], _LIST_LENGTH
        for line in filter(None, map(self._line, blocks)):
            if (room := room - len(line)) < 0:
                break
            items.append(line)
        return items

    def _line(self, block: Block | None) -> str:
        """Of a long paragraph that opens a list, it is the end that does so."""
        text = self._text(self._blocks.get(block, ())) if block else ""
        return text[-_LINE_LENGTH:] if block and block.kind == "paragraph" else text[:_LINE_LENGTH]

    def _text(self, sentences: Iterable[Sentence]) -> str:
        return " ".join(" ".join(s.text.split()) for s in sentences if not self._withheld(s.text))


def build_case(engine: Engine, sentence: Sentence, examples: Sequence[Citation], around: Surroundings) -> Case:
    """Offsets and similarities are left out, so that a sentence keeps its cache key when it moves."""
    return Case(
        language=f"{engine.packs.name(sentence.language)} ({sentence.language})",
        examples=[
            ExampleEvidence(
                text=example.text,
                biased=example.biased,
                validated=example.validated_by is not None,
                reason=example.reason[:_EXAMPLE_LENGTH],
                rewrite=example.rewrite,
            )
            for example in examples
            if len(example.text) <= _EXAMPLE_LENGTH
        ],
        glosses=engine.glosses(sentence),
        rule_findings=[
            RuleEvidence(span=f.span, rule=f.rule_triggered, reason=f.reason, sure=f.level == "bias")
            for f in sentence.findings
            if f.level != "note"
        ],
        in_speech=sentence.quoted,
        sentence=sentence.text,
        **around.model_dump(),
    )
