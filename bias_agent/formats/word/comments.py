"""Add comments to a Word file, beside any that it has."""

import posixpath
from itertools import count

from lxml import etree

from bias_agent.formats.document import NOT_TEXT
from bias_agent.formats.package import Element, Package, rels_name, serialise
from bias_agent.formats.word.revisions import AUTHOR, Reviser

_CONTENT_TYPES = "[Content_Types].xml"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_LINK_TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"
_STRICT_LINK_TYPE = "http://purl.oclc.org/ooxml/officeDocument/relationships/comments"


class Comments:
    def __init__(self, package: Package, main: str, reviser: Reviser) -> None:
        self._package, self._main, self._reviser = package, main, reviser
        linked = [link.target for link in package.relationships(main) if link.kind == "comments"]
        self._linked = bool(linked)
        self._name = linked[0] if linked else posixpath.join(posixpath.dirname(main), "comments.xml")
        if self._name in package:
            self._root = package.xml(self._name)
        else:
            self._root = etree.Element(f"{reviser.w}comments", nsmap={"w": reviser.w.strip("{}")})
        self._added = False

    def add(self, text: str, first: Element, last: Element) -> None:
        """Comment on the stretch of the body from `first` to `last`, which are runs or tracked changes."""
        make, number = self._reviser.element, next(self._reviser.ids)
        first.addprevious(make("commentRangeStart", id=number))
        end, reference = make("commentRangeEnd", id=number), make("r")
        reference.append(make("commentReference", id=number))
        self._reviser.place_after(last, end)
        end.addnext(reference)

        comment = make("comment", id=number, author=AUTHOR, initials="BA")
        self._root.append(comment)
        for line in NOT_TEXT.sub(" ", text).splitlines() or [""]:
            comment.append(make("p"))
            comment[-1].append(self._reviser.run(line))
        comment[0].insert(0, make("r"))
        comment[0][0].append(make("annotationRef"))
        self._added = True

    def parts(self) -> dict[str, bytes]:
        """The parts of the package that the comments change."""
        if not self._added:
            return {}
        parts = {self._name: serialise(self._root)}
        types = self._package.xml(_CONTENT_TYPES)
        if all(entry.get("PartName") != f"/{self._name}" for entry in types):
            tag = f"{{{etree.QName(types).namespace}}}Override"
            etree.SubElement(types, tag, PartName=f"/{self._name}", ContentType=_CONTENT_TYPE)
            parts[_CONTENT_TYPES] = serialise(types)
        if not self._linked:
            parts[rels_name(self._main)] = self._with_link()
        return parts

    def _with_link(self) -> bytes:
        if rels_name(self._main) in self._package:
            links = self._package.xml(rels_name(self._main))
        else:
            links = etree.fromstring(f'<Relationships xmlns="{_RELATIONSHIPS}"/>')
        used = {link.get("Id") for link in links}
        etree.SubElement(
            links,
            f"{{{_RELATIONSHIPS}}}Relationship",
            Id=next(name for number in count(1) if (name := f"rId{number}") not in used),
            Type=_STRICT_LINK_TYPE if "purl.oclc.org" in self._reviser.w else _LINK_TYPE,
            Target=posixpath.basename(self._name),
        )
        return serialise(links)
