"""A document as the page shows it. Text is cut into pieces here, so that JavaScript never counts offsets."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice, pairwise

from bias_agent import formats
from bias_agent.detect.draft import Sentence
from bias_agent.documents import markup
from bias_agent.documents.decisions import Step, settle, spliced
from bias_agent.documents.job import Job
from bias_agent.documents.models import Finding
from bias_agent.service.schema import DiffPiece, Match, Matches, SentenceView, TextPage, TextPiece
from bias_agent.text.diff import word_changes
from bias_agent.text.tokens import normalise

PAGE = 100  # Sentences.
_MATCHES = 50


class Reading:
    """`unjudged` holds the offsets of the sentences that a model should have judged, and did not."""

    def __init__(
        self, name: str, document: formats.Document, sentences: Sequence[Sentence], unjudged: Iterable[int] = ()
    ) -> None:
        self.name, self.document, self.sentences = name, document, sentences
        self.pages = max(1, -(-len(sentences) // PAGE))
        self._unjudged = set(map(self.index_at, unjudged))

    def index_at(self, offset: int) -> int:
        """The sentence that holds `offset`, or else the next. Past the last, it is their number."""
        return bisect_right(self.sentences, offset, key=lambda sentence: sentence.end)

    def place(self, findings: Iterable[Finding]) -> dict[int, list[Finding]]:
        """The findings by the index of each sentence that they reach into."""
        placed = defaultdict(list)
        for finding in findings:
            last = bisect_left(self.sentences, finding.sentence_end, key=lambda sentence: sentence.start)
            for index in range(self.index_at(finding.sentence_start), last):
                placed[index].append(finding)
        return dict(placed)

    def page(self, number: int, placed: dict[int, list[Finding]], job: Job) -> TextPage:
        """A number past the end gives the last page."""
        number = min(number, self.pages - 1)
        indexes = range(len(self.sentences))[number * PAGE : (number + 1) * PAGE]
        views = [self._view(index, placed.get(index, []), job) for index in indexes]
        return TextPage(page=number, pages=self.pages, sentences=views)

    def search(self, words: str) -> Matches:
        """Whatever the case, the accents and the spacing."""
        wanted = _searchable(words)
        found = [sentence for sentence, text in zip(self.sentences, self._searched, strict=True) if wanted in text]
        listed = [Match(start=s.start, text=markup.plain(self.name, s.text)) for s in islice(found, _MATCHES)]
        return Matches(total=len(found), sentences=listed)

    @cached_property
    def _searched(self) -> list[str]:
        return [_searchable(sentence.masked) for sentence in self.sentences]

    def _view(self, index: int, findings: list[Finding], job: Job) -> SentenceView:
        sentence, text = self.sentences[index], self.document.text
        edges = {edge for f in findings for edge in (f.start, f.end) if sentence.start < edge < sentence.end}
        spans = list(pairwise(sorted({sentence.start, sentence.end, *edges})))
        shown = markup.as_read(self.name, [(text[start:end], False) for start, end in spans])
        before = self.sentences[index - 1] if index else None
        gap = text[before.end : sentence.start] if before else "\n"
        now = spliced(sentence.text, sentence.start, _decided_steps(findings, job))
        return SentenceView(
            start=sentence.start,
            end=sentence.end,
            language=sentence.language,
            place=self.document.locate(sentence.start).label,
            new_paragraph="\n" in gap or "\r" in gap,
            heading=bool(sentence.block and sentence.block.kind == "heading"),
            unjudged=index in self._unjudged,
            outcome=difference(self.name, sentence.text, now) if now != sentence.text else None,
            findings=[finding.id for finding in findings],
            pieces=[
                TextPiece(text=words, findings=[f.id for f in findings if f.start < end and start < f.end])
                for (start, end), (words, _) in zip(spans, shown, strict=True)
            ],
        )


def _decided_steps(findings: list[Finding], job: Job) -> set[Step]:
    """None until all of the sentence's findings are decided."""
    if len(job.decisions(finding.id for finding in findings)) < len(findings):
        return set()
    groups = {group[0].id: group for group in (job.group(finding.id) for finding in findings)}
    return {step for group in groups.values() for step in settle(group, job.decisions(f.id for f in group))}


def _searchable(text: str) -> str:
    return " ".join(normalise(text).split())


def difference(name: str, old: str, new: str) -> list[DiffPiece]:
    """Word by word, between two sentences of the file `name`."""
    old, new = markup.plain(name, old), markup.plain(name, new)
    pieces, done = [], 0
    for start, end, replacement in word_changes(old, new):
        pieces += [
            DiffPiece(text=old[done:start], change="same"),
            DiffPiece(text=old[start:end], change="removed"),
            DiffPiece(text=replacement, change="added"),
        ]
        done = end
    return [piece for piece in (*pieces, DiffPiece(text=old[done:], change="same")) if piece.text]
