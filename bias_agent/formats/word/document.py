"""A Word file as passages: the body with its tables and text boxes, then notes, headers, footers and alt text."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, repeat
from pathlib import Path

from bias_agent.formats.document import Change, PassageDocument, Place, Removal
from bias_agent.formats.package import Element, Package, local_name, parent_of, serialise
from bias_agent.formats.word.comments import Comments
from bias_agent.formats.word.descriptions import Description, descriptions, redescribe
from bias_agent.formats.word.emphasis import Emphasis
from bias_agent.formats.word.paragraphs import Paragraph
from bias_agent.formats.word.reader import PartReader
from bias_agent.formats.word.removal import finish_removals
from bias_agent.formats.word.revisions import Reviser
from bias_agent.formats.word.styles import Styles
from bias_agent.text.blocks import DESCRIPTION
from bias_agent.text.decoding import splice

_ID = re.compile(rb""":id=["']0*(\d{1,10})["']""")
_SENTENCE_END = re.compile(r"[.!?…]\W*\s")


class _Stories:
    """The parsed parts of a Word file and their paragraphs."""

    def __init__(self, package: Package) -> None:
        self.main, self.body = package.main_part("document")
        self.roots = {self.main: self.body}
        self._reader = PartReader(self.body)
        self._reader.read(self.body)
        self.parts = [self.main] * len(self._reader.paragraphs)  # The part of each paragraph.
        self._notes: dict[Element | None, tuple[str, Element]] = {}  # By its mark, each note and its part.
        links = package.relationships(self.main)
        for kind in ("footnotes", "endnotes", "header", "footer"):
            names = sorted({link.target for link in links if link.kind == kind}, key=lambda name: (len(name), name))
            for number, name in enumerate(names, 1):
                self.roots[name] = root = package.xml(name)
                if kind.endswith("notes"):
                    self._read_notes(name, kind.removesuffix("s"))
                else:
                    self._reader.read(root, f"{kind} {number}")
                self.parts += [name] * (len(self._reader.paragraphs) - len(self.parts))
        self.paragraphs: list[Paragraph] = self._reader.paragraphs
        self.unassessed: Counter[str] = self._reader.unassessed
        self.opens_with_picture = self._reader.opens_with_picture
        self.descriptions = list(descriptions(self.roots))

    def drop_notes(self, reviser: Reviser, marks: Sequence[Element]) -> dict[str, Element]:
        """Remove the notes that these marks referred to. Returns the parts that held them."""
        parts = {}
        for mark in marks:
            if (found := self._notes.pop(mark, None)) is not None:
                part, note = found
                parts[part] = self.roots[part]
                if reviser.track:
                    reviser.delete([run for run in note.iter(f"{reviser.w}r") if local_name(run.getparent()) != "del"])
                else:
                    parent_of(note).remove(note)
        return parts

    def _read_notes(self, part: str, kind: str) -> None:
        for note in self.roots[part].iterchildren(f"{{*}}{kind}"):
            note_id = note.get(note.tag.removesuffix(kind) + "id", "")
            number, mark = self._reader.note_marks.get((kind, note_id), (note_id, None))
            self._reader.read(note, f"{kind} {number}", mark)
            self._notes[mark] = part, note


class WordDocument(PassageDocument):
    shows_remarks = True

    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._package = Package(data, "DOCX")
        stories = _Stories(self._package)
        self._paragraphs = stories.paragraphs
        self._descriptions = stories.descriptions
        roles = Styles(self._package, stories.main, stories.body).roles(self._paragraphs)
        self._join(
            [paragraph.text for paragraph in self._paragraphs] + [described.text for described in self._descriptions],
            chain(roles, repeat(DESCRIPTION)),
        )
        self.pictures = [0] * stories.opens_with_picture + [
            start + offset
            for start, paragraph in zip(self._starts, self._paragraphs, strict=False)
            for offset in paragraph.pictures
        ]
        for thing, number in stories.unassessed.items():
            self._note(number, thing)

    def _place(self, index: int, offset: int) -> Place:
        beyond = index - len(self._paragraphs)
        label = self._paragraphs[index].label if beyond < 0 else self._descriptions[beyond].label
        return Place(index + 1, offset + 1, label)

    def _fits_passage(self, index: int, change: Change) -> bool:
        if index >= len(self._paragraphs):
            return self._descriptions[index - len(self._paragraphs)].editable
        paragraph = self._paragraphs[index]
        return (paragraph.can_lose if isinstance(change, Removal) else paragraph.accepts)(change.start, change.end)

    def _emphasis(self, index: int) -> Callable[[int], bool] | None:
        return Emphasis(self._paragraphs[index]).at if index < len(self._paragraphs) else None

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        stories = _Stories(self._package)  # Fresh trees, so that a document can be rendered again.
        reviser = Reviser(stories.body, self._free_ids(), track)
        remarks: list[tuple[str, Element, Element]] = []
        edited: dict[str, Element] = {}
        removed: list[Element] = []
        distant: list[tuple[str, Element | None]] = []
        for index, local in self._by_passage(changes).items():
            if index >= len(stories.paragraphs):
                description = stories.descriptions[index - len(stories.paragraphs)]
                edited[description.part] = stories.roots[description.part]
                picture = redescribe(reviser, description, local)
                for comment, members in _shared_comments(description.text, local) if track else ():
                    distant.append((_from_afar(description, [local[i] for i in members], comment), picture))
                continue
            paragraph, part = stories.paragraphs[index], stories.parts[index]
            edited[part] = stories.roots[part]
            local = _round_drop_cap(paragraph, local)
            spans = _apply(reviser, paragraph, local)
            marks = finish_removals(reviser, paragraph, local)
            removed += marks
            for comment, members in _shared_comments(paragraph.text, local) if track else ():
                if part == stories.main and paragraph.holder is None:
                    remarks.append((comment, spans[members[0]][0], spans[members[-1]][1]))
                else:
                    distant.append((_from_afar(paragraph, [local[i] for i in members], comment), paragraph.holder))
        edited |= stories.drop_notes(reviser, removed)

        comments = Comments(self._package, stories.main, reviser)
        for remark in remarks:
            comments.add(*remark)
        if distant:
            # Word allows no comment in a header, a footer or a text box, and hides those in notes.
            edited[stories.main] = stories.body
            opening = None
            for comment, holder in distant:
                if holder is not None and holder.getroottree().getroot() is stories.body:
                    anchor = parent_of(holder)
                    anchor = parent_of(anchor) if local_name(anchor.getparent()) == "del" else anchor
                else:
                    anchor = opening = _opening_run(stories.body, reviser) if opening is None else opening
                comments.add(comment, anchor, anchor)
        return self._package.replace({name: serialise(root) for name, root in edited.items()} | comments.parts())

    def _free_ids(self) -> Iterator[int]:
        parts = (name for name in self._package.names() if name.endswith(".xml"))
        used = {int(number) for name in parts for number in _ID.findall(self._package.read(name))}
        return (number for number in count(1) if number not in used)


def _apply(reviser: Reviser, paragraph: Paragraph, changes: list[Change]) -> list[tuple[Element, Element]]:
    for twin in paragraph.twins:
        _apply(reviser, twin, changes)
        finish_removals(reviser, twin, changes)
    return reviser.apply(paragraph, changes)


def _round_drop_cap(paragraph: Paragraph, changes: list[Change]) -> list[Change]:
    """The same result from changes that leave just the first letter in the drop cap's own frame and type."""
    text, cap, first = paragraph.text, paragraph.drop_cap, changes[0]
    if first.start >= cap or first.replacement == text[first.start : first.end]:
        return changes
    end, taken, new = cap, 0, ""
    while len(new) < cap and end < len(text):
        end += 1
        while taken < len(changes) and changes[taken].start < end:
            end, taken = max(end, changes[taken].end), taken + 1
        new = splice(text[:end], [change[:3] for change in changes[:taken]])
    if len(new) < cap:
        return changes
    comment = "\n".join(dict.fromkeys(change.comment for change in changes[:taken] if change.comment))
    halves = Change(0, cap, new[:cap], comment), (Change if new[cap:] else type(first))(cap, end, new[cap:], comment)
    return [half for half in halves if half.replacement != text[half.start : half.end]] + changes[taken:]


def _shared_comments(text: str, changes: list[Change]) -> list[tuple[str, list[int]]]:
    """Each comment with the numbers of its changes. Changes in one sentence share a comment that they repeat."""
    groups: dict[tuple[int, str], list[int]] = {}
    sentence = done = 0
    for number, change in enumerate(changes):
        sentence += bool(_SENTENCE_END.search(text, done, change.start))
        done = change.end
        if change.comment:
            groups.setdefault((sentence, change.comment), []).append(number)
    return [(comment, members) for (_, comment), members in groups.items()]


def _from_afar(paragraph: Paragraph | Description, changes: list[Change], comment: str) -> str:
    """A comment that stands away from its changes says where and what they are."""
    edits = []
    for change in changes:
        old, new = paragraph.text[change.start : change.end].strip(), change.replacement.strip()
        if old and new:
            edits.append(f"“{old}”" if old == new else f"“{old}” → “{new}”")
        else:
            edits.append(f"added “{new}”" if new else f"removed “{old}”")
    return f"In {paragraph.label}: {'; '.join(edits)}\n{comment}"


def _opening_run(body: Element, reviser: Reviser) -> Element:
    """An empty run at the start of the body's first paragraph."""
    paragraph = next(body.iter(f"{reviser.w}p"), None)
    if paragraph is None:
        (body[-1] if len(body) else body).insert(0, paragraph := reviser.element("p"))
    run = reviser.element("r")
    paragraph.insert(int(len(paragraph) > 0 and local_name(paragraph[0]) == "pPr"), run)
    return run
