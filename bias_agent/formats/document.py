"""What every format offers: one text to analyse, places in it, and the file with changes applied."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise, repeat, zip_longest
from pathlib import Path
from typing import NamedTuple

from bias_agent.errors import InputError
from bias_agent.formats.limits import naming
from bias_agent.text.blocks import Part
from bias_agent.text.deletion import Deletions
from bias_agent.text.looks import word_by_word
from bias_agent.text.masks import mask
from bias_agent.text.outline import blocks_of
from bias_agent.text.structured import StructuredText, parts_of

_LINE_END = re.compile(r"\r\n?|\n")
NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LETTER = re.compile(r"[^\W\d_]")


class Place(NamedTuple):
    """Where an offset lies. `line` and `column` count from 1; `label` is for people."""

    line: int
    column: int
    label: str


class Change(NamedTuple):
    """Replace `text[start:end]`. In Word, `comment` is shown beside the tracked change.

    One that replaces a stretch with itself is only a remark: Word shows its comment, and other formats ignore it.
    One that deletes whole sentences also takes their space, and the bullet or paragraph that they leave empty.
    """

    start: int
    end: int
    replacement: str
    comment: str = ""


class Removal(Change):
    """A change that cuts out whole sentences. It may cross a link, and takes along what it leaves empty."""

    __slots__ = ()


class Document(ABC):
    """An opened file."""

    text: str
    writable = True
    shows_remarks = False

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = data
        self.unassessed: list[str] = []
        self.pictures: list[int] = []  # The offsets in `text` at which a picture stands, where the format tells.

    @property
    def unchecked(self) -> bool:
        """True if the file has content, such as scanned pages, but no text that we can read beyond alt text."""
        parts = parts_of(self.text)
        body = (self.text[p.start : p.end] for p in parts if not (p.apart and p.kind == "caption"))
        return bool(self.unassessed) and not any(map(has_letters, body if parts else [self.text]))

    @abstractmethod
    def locate(self, offset: int) -> Place:
        """The place in the file of an offset in `text`."""

    def can_apply(self, change: Change) -> bool:
        """False if the change cannot be written without harm to the file."""
        in_range = 0 <= change.start <= change.end <= len(self.text)
        return self.writable and in_range and all(map(self._fits, self._tidied([change])))

    def render(self, changes: Iterable[Change], track: bool = True) -> bytes:
        """The file with the changes applied. With none, it is the original, byte for byte."""
        given = sorted(changes, key=lambda c: c[:2])
        ordered = [c for c in given if c.replacement != self.text[c.start : c.end]]
        if ordered and not self.writable:
            raise InputError(f"{self.path}: this format can be checked but not rewritten")
        for change in ordered:
            if not self.can_apply(change):
                raise self._refusal(change, "the change cannot be placed without harm to the file")
        for first, second in pairwise(ordered):
            if second.start < first.end:
                raise self._refusal(second, "two changes overlap")
        remarks = (
            [c for c in given if c.replacement == self.text[c.start : c.end]] if track and self.shows_remarks else []
        )
        ordered, remarks = self._tidied(ordered), self._tidied(remarks)
        remarks = self._placeable_remarks(sorted(ordered + remarks, key=lambda c: c[:2]), set(ordered))
        if not ordered and not remarks:
            return self.data
        with naming(self.path):
            return self._render(sorted(ordered + remarks, key=lambda c: c[:2]), track)

    @cached_property
    def _deletions(self) -> Deletions:
        return Deletions(self.text)

    def _tidied(self, changes: Sequence[Change]) -> list[Change]:
        """The changes in order, with each deletion of whole sentences widened to all that must go with it."""
        deletions = [c for c in changes if not c.replacement and self._deletes_sentences(c)]
        if not deletions:
            return list(changes)
        others = sorted(set(changes).difference(deletions), key=lambda c: c[:2])
        removals: list[Change] = []
        said = 0
        for start, end in self._deletions.widen(change[:2] for change in deletions):
            # A change that reaches into the space beside the sentence keeps that space.
            for other in others[max(bisect_left(others, (start,)) - 1, 0) : bisect_left(others, (end,))]:
                if start < other.end:
                    start, end = (other.end, end) if other.start <= start else (start, min(end, other.start))
            first, said = said, max(said, bisect_left(deletions, (end,)))
            comment = "\n".join(dict.fromkeys(change.comment for change in deletions[first:said] if change.comment))
            removals += [Removal(start, end, "", comment)] if start < end else []
        return sorted(
            [*(c for c in changes if c.replacement or not self._deletes_sentences(c)), *removals], key=lambda c: c[:2]
        )

    def _deletes_sentences(self, change: Change) -> bool:
        words = self.text[change.start : change.end]
        return bool(words) and words == words.strip() and self._deletions.is_sentences(change.start, change.end)

    def _placeable_remarks(self, given: Sequence[Change], edits: set[Change]) -> list[Change]:
        """A remark gives way to any change that it overlaps."""
        remarks, reached = [], 0
        for change, following in zip_longest(given, given[1:]):
            clear = reached <= change.start < change.end and (following is None or change.end <= following.start)
            if clear and change.comment and change not in edits and self.can_apply(change):
                remarks.append(change)
            reached = max(reached, change.end)
        return remarks

    def _refusal(self, change: Change, cause: str) -> InputError:
        place = f"{self.locate(change.start).label}: " if self.text and 0 <= change.start <= len(self.text) else ""
        return InputError(f"{self.path}: {place}{cause}")

    def _fits(self, change: Change) -> bool:
        return True

    @abstractmethod
    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        """Write changes that are in order, do not overlap, and fit."""

    def _note(self, count: int, thing: str) -> None:
        """List things that were not assessed: "1 picture", "3 pictures"."""
        if count:
            self.unassessed.append(f"{count} {thing}{'s' if count > 1 else ''}")


class PassageDocument(Document):
    """A file whose text is passages (paragraphs, cells, strings) joined by blank lines."""

    def _join(self, passages: Iterable[str], roles: Iterable[Part] | None = None) -> None:
        """`roles` says what each passage is; their offsets are ignored. By default, each is a paragraph."""
        self._passages = list(passages)
        self._starts = list(accumulate((len(passage) + 2 for passage in self._passages), initial=0))[:-1]
        given = repeat(Part(0, 0)) if roles is None else roles
        parts = (
            Part(start, start + len(passage), *role[2:])
            for start, passage, role in zip(self._starts, self._passages, given, strict=False)
        )
        self.text = StructuredText("\n\n".join(self._passages), parts)

    def _mark_pictures(self, indexes: Iterable[int], passages: int) -> None:
        """Each picture stands at the passage of its index, or else at the last of the first `passages`."""
        self.pictures = [self._starts[min(index, passages - 1)] if passages else 0 for index in indexes]

    def _find(self, offset: int) -> tuple[int, int]:
        """The number of a passage, from 0, and the offset within it."""
        index = max(bisect_right(self._starts, offset) - 1, 0)
        return index, offset - self._starts[index]

    def locate(self, offset: int) -> Place:
        return self._place(*self._find(offset)) if self._passages else Place(1, 1, "start of the file")

    @cached_property
    def _wraps(self) -> set[int]:
        """The passages that go on with a sentence of the one before, as in text that was pasted line by line."""
        spans = ((self._find(b.start)[0], self._find(b.end - 1)[0]) for b in blocks_of(self.text, mask(self.text)))
        return {index for first, last in spans for index in range(first + 1, last + 1)}

    def _tidied(self, changes: Sequence[Change]) -> list[Change]:
        tidied = super()._tidied(changes)
        limits = [*(change.start for change in tidied[1:]), len(self.text)]
        return [piece for change, limit in zip(tidied, limits, strict=False) for piece in self._by_line(change, limit)]

    def _by_line(self, change: Change, limit: int) -> list[Change]:
        """A change that crosses such a wrap, as one change in each passage. The next change starts at `limit`."""
        first, last = self._find(change.start)[0], self._find(max(change.end - 1, change.start))[0]
        if first == last or not self._wraps.issuperset(range(first + 1, last + 1)):
            return [change]
        if len(words := change.replacement.split("\n\n")) != last - first + 1:
            words = [" ".join(words), *[""] * (last - first)]
        end, lines = change.end, slice(first, last + 1)
        while not words[-1] and end < limit and self.text[end] == " ":
            end += 1
        pieces = (
            type(change)(max(change.start, start), min(end, start + len(passage)), new, change.comment)
            for start, passage, new in zip(self._starts[lines], self._passages[lines], words, strict=True)
        )
        return [piece for piece in pieces if piece.start < piece.end or piece.replacement]

    def _fits(self, change: Change) -> bool:
        if not self._passages or NOT_TEXT.search(change.replacement):
            return False
        index, local = self._localise(change)
        return local.end <= len(self._passages[index]) and self._fits_passage(index, local)

    def _localise(self, change: Change) -> tuple[int, Change]:
        index, start = self._find(change.start)
        return index, change._replace(start=start, end=start + change.end - change.start)

    def _by_passage(self, changes: Iterable[Change]) -> dict[int, list[Change]]:
        """The changes of each passage, with offsets within it."""
        grouped: dict[int, list[Change]] = {}
        for index, local in map(self._localise, changes):
            grouped.setdefault(index, []).extend(self._by_look(index, local))
        return grouped

    def _by_look(self, index: int, change: Change) -> list[Change]:
        """The change in parts, if as a whole it would make more words bold than were."""
        if isinstance(change, Removal) or not (stands_out := self._emphasis(index)):
            return [change]
        parts = [Change(*part, change.comment) for part in word_by_word(self._passages[index], *change[:3], stands_out)]
        fit = all(self._fits_passage(index, part) for part in parts)
        return parts if parts and fit else [change]

    def _emphasis(self, index: int) -> Callable[[int], bool] | None:
        """Says whether an offset in the passage is bold or the like, in a format that has such looks."""
        return None

    def _fits_passage(self, index: int, change: Change) -> bool:
        return True

    @abstractmethod
    def _place(self, index: int, offset: int) -> Place:
        """The place of an offset within a passage."""


class Lines:
    """Line and column numbers in a text."""

    def __init__(self, text: str) -> None:
        self._starts = [0, *(found.end() for found in _LINE_END.finditer(text))]

    def place(self, offset: int) -> Place:
        line = max(bisect_right(self._starts, offset), 1)
        return Place(line, offset - self._starts[line - 1] + 1, f"line {line}")


def has_letters(text: str) -> bool:
    return bool(_LETTER.search(text))
