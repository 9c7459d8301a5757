"""A document as the page shows it. Text is cut into pieces here, so that JavaScript never counts offsets."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from bias_agent import formats
from bias_agent.detect.draft import Sentence
from bias_agent.documents import markup
from bias_agent.documents.decisions import final_sentence, settle
from bias_agent.documents.models import Decision, Finding
from bias_agent.service.schema import DiffPiece, SentenceView, TextPage, TextPiece
from bias_agent.text.diff import word_changes

PAGE = 100  # Sentences.


class Reading:
    def __init__(self, name: str, document: formats.Document, sentences: Sequence[Sentence]) -> None:
        self.name, self.document, self.sentences = name, document, sentences
        self.pages = max(1, -(-len(sentences) // PAGE))

    def index_at(self, offset: int) -> int:
        """The sentence that holds `offset`, or else the next. Past the last, it is their number."""
        return bisect_right(self.sentences, offset, key=lambda sentence: sentence.end)

    def page(self, number: int, findings: Iterable[Finding], decisions: Mapping[str, Decision]) -> TextPage:
        """A number past the end gives the last page."""
        number = min(number, self.pages - 1)
        by_index = defaultdict(list)
        for finding in findings:
            if finding.file == self.name:
                by_index[self.index_at(finding.sentence_start)].append(finding)
        indexes = range(len(self.sentences))[number * PAGE : (number + 1) * PAGE]
        views = [self._view(index, by_index[index], decisions) for index in indexes]
        return TextPage(page=number, pages=self.pages, sentences=views)

    def _view(self, index: int, findings: list[Finding], decisions: Mapping[str, Decision]) -> SentenceView:
        sentence, text = self.sentences[index], self.document.text
        edges = {edge for f in findings for edge in (f.start, f.end) if sentence.start < edge < sentence.end}
        spans = list(pairwise(sorted({sentence.start, sentence.end, *edges})))
        shown = markup.as_read(self.name, [(text[start:end], False) for start, end in spans])
        gap = text[self.sentences[index - 1].end : sentence.start] if index else "\n"
        steps = settle(findings, decisions) if all(finding.id in decisions for finding in findings) else {}
        return SentenceView(
            start=sentence.start,
            end=sentence.end,
            language=sentence.language,
            place=self.document.locate(sentence.start).label,
            new_paragraph="\n" in gap or "\r" in gap,
            outcome=difference(self.name, sentence.text, final_sentence(findings[0], steps)) if steps else None,
            pieces=[
                TextPiece(text=words, findings=[f.id for f in findings if f.start < end and start < f.end])
                for (start, end), (words, _) in zip(spans, shown, strict=True)
            ],
        )


def difference(name: str, old: str, new: str) -> list[DiffPiece]:
    """Word by word, between two sentences of the file `name`."""
    old, new = (markup.joined(markup.as_read(name, [(sentence, False)])) for sentence in (old, new))
    pieces, done = [], 0
    for start, end, replacement in word_changes(old, new):
        pieces += [
            DiffPiece(text=old[done:start], change="same"),
            DiffPiece(text=old[start:end], change="removed"),
            DiffPiece(text=replacement, change="added"),
        ]
        done = end
    return [piece for piece in (*pieces, DiffPiece(text=old[done:], change="same")) if piece.text]
