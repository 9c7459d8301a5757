"""An EPUB book: its chapters in reading order, each read as HTML."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, repeat
from pathlib import Path

from bias_agent.formats.document import Change, Lines, PassageDocument, Place
from bias_agent.formats.html_text import Page
from bias_agent.formats.limits import Unreadable, too_long
from bias_agent.formats.package import Package, resolve
from bias_agent.formats.sources import Passage
from bias_agent.settings import MAX_TEXT_LENGTH
from bias_agent.text.blocks import DESCRIPTION, Part
from bias_agent.text.tags import Tags

_PAGE_TYPES = ("application/xhtml+xml", "text/html")
_ENCRYPTION = "META-INF/encryption.xml"


class EpubDocument(PassageDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._package = Package(data, "EPUB")
        self._pages: dict[str, Page] = {}
        self._lines: dict[str, Lines] = {}
        self._mapped: list[tuple[str, Passage]] = []
        unassessed: Counter[str] = Counter()
        length, tags = 0, Tags()
        roles: list[Part] = []
        pictures: list[int] = []
        names = self._chapters(unassessed)
        missing = [name for name in names if name not in self._package]
        if missing == names != []:
            raise self._package.damaged(f"{missing[0]} is missing")
        for name in (name for name in names if name in self._package):
            content = self._package.read(name)
            try:
                self._pages[name] = page = Page(content, tags.next_page())
            except Unreadable as error:
                raise Unreadable(f"{name}: {error}") from error
            pictures += [len(self._mapped) + index for index in page.pictures]
            roles += page.roles
            self._mapped += [(name, passage) for passage in page.passages]
            unassessed += page.unassessed
            if (length := length + sum(passage.length for passage in page.passages)) > MAX_TEXT_LENGTH:
                raise too_long()
        self._mapped += [(name, passage) for name, page in self._pages.items() for passage in page.descriptions]
        self._join((passage.text for _, passage in self._mapped), chain(roles, repeat(DESCRIPTION)))
        self._mark_pictures(pictures, len(roles))
        self.unassessed += [f"{posixpath.basename(name)}, a page that is missing from the book" for name in missing]
        for thing, number in unassessed.items():
            self._note(number, thing)

    def _chapters(self, unassessed: Counter[str]) -> list[str]:
        """The pages of the spine, then the others, such as the table of contents."""
        package = self._package
        entry = package.xml("META-INF/container.xml").find(".//{*}rootfile")
        if entry is None:
            raise package.damaged("it names no contents file")
        contents = entry.get("full-path", "")
        root = package.xml(contents)
        pages = {
            item.get("id"): resolve(contents, item.get("href", ""))
            for item in root.iterfind(".//{*}item")
            if item.get("media-type") in _PAGE_TYPES
        }
        spine = [item.get("idref") for item in root.iterfind(".//{*}itemref")]
        unassessed["picture"] += sum(key not in pages for key in spine)
        names = dict.fromkeys([*(pages[key] for key in spine if key in pages), *pages.values()])
        if _ENCRYPTION in package:  # Books without DRM use it too, for their fonts.
            locked = (link.get("URI", "") for link in package.xml(_ENCRYPTION).iterfind(".//{*}CipherReference"))
            if any(resolve("", name) in names for name in locked):
                raise Unreadable("the book is encrypted (DRM); use a copy without it")
        return list(names)

    def _place(self, index: int, offset: int) -> Place:
        name, passage = self._mapped[index]
        if name not in self._lines:
            self._lines[name] = Lines(self._pages[name].source.text)
        place = self._lines[name].place(passage.in_source(offset))
        return place._replace(label=f"{posixpath.basename(name)}, {place.label}")

    def _fits_passage(self, index: int, change: Change) -> bool:
        return self._mapped[index][1].accepts(change)

    def _emphasis(self, index: int) -> Callable[[int], bool]:
        return self._mapped[index][1].stands_out

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        chapters: defaultdict[str, list[tuple[Passage, list[Change]]]] = defaultdict(list)
        for index, local in self._by_passage(changes).items():
            name, passage = self._mapped[index]
            chapters[name].append((passage, local))
        return self._package.replace({name: self._pages[name].render(edits) for name, edits in chapters.items()})
