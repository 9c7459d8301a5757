"""The zip container of DOCX, XLSX and EPUB files, and the XML inside it."""

import io
import lzma
import posixpath
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from bias_agent.formats import limits
from bias_agent.formats.limits import MB, Unreadable, too_deep

Element = etree._Element

_OLE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "the file is encrypted; save a copy without the password"
_DOCTYPE = re.compile(rb"<!DOCTYPE|<!ENTITY")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError, OSError)


class Relationship(NamedTuple):
    """`kind` is the last word of the type, such as `header`; `target` is the name of a part."""

    id: str
    kind: str
    target: str


class Package:
    """A zip file within the limits. Nothing is unpacked to disk."""

    def __init__(self, data: bytes, kind: str) -> None:
        self.kind = kind
        if data.startswith(_OLE):
            encrypted = "EncryptedPackage".encode("utf-16-le") in data
            raise Unreadable(_ENCRYPTED if encrypted else f"this is an old Office file; save it as {kind}")
        if not data:
            raise Unreadable("the file is empty")
        with self._damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if len(members) > limits.MAX_PARTS:
            raise Unreadable(f"the file holds more than the limit of {limits.MAX_PARTS:,} parts")
        # zipfile never returns more than the size that a member declares.
        if sum(member.file_size for member in members) > limits.MAX_UNPACKED_SIZE:
            raise Unreadable(f"the file unpacks to more than the limit of {limits.MAX_UNPACKED_SIZE // MB} MB")
        if any(member.flag_bits & 1 for member in members):
            raise Unreadable(_ENCRYPTED)
        self._members = {_key(member.filename): member for member in members}

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._members

    def names(self) -> list[str]:
        return [member.filename for member in self._members.values() if not member.is_dir()]

    def read(self, name: str) -> bytes:
        if name not in self:
            raise self.damaged(f"{name} is missing")
        member = self._members[_key(name)]
        if member.file_size > limits.MAX_PART_SIZE:
            raise Unreadable(f"{name} unpacks to more than the limit of {limits.MAX_PART_SIZE // MB} MB")
        with self._damage(), self._zip.open(member) as part:
            return part.read(member.file_size + 1)

    def xml(self, name: str) -> Element:
        """Parse a part. Entities are never expanded, and nothing is fetched."""
        data = self.read(name)
        # Word can keep a whole drawing in one attribute. The parser's own limits stay wherever entities could be.
        plain = not _DOCTYPE.search(data.replace(b"\0", b""))
        parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, huge_tree=plain)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error) and b"<!ENTITY" not in data:
                raise too_deep() from error
            raise self.damaged(f"{name}, line {error.lineno}, is not valid XML") from error
        declarations = root.getroottree().docinfo.internalDTD
        if declarations is not None and declarations.entities():  # type: ignore[union-attr]
            raise self._entities(name)
        if root.xpath("boolean(" + "/*" * (limits.MAX_NESTING + 1) + ")"):
            raise too_deep()
        return root

    def refuse_entities(self) -> None:
        """Check every XML part before the package is handed to a library with a parser of its own."""
        for name in self.names():
            if name.lower().endswith((".xml", ".rels")) and _DOCTYPE.search(self.read(name).replace(b"\0", b"")):
                raise self._entities(name)

    def relationships(self, part: str = "") -> list[Relationship]:
        """The parts that `part` refers to; without one, those of the package."""
        if rels_name(part) not in self:
            return []
        return [
            Relationship(link.get("Id", ""), link.get("Type", "").rpartition("/")[2], resolve(part, target))
            for link in self.xml(rels_name(part)).iterchildren("{*}Relationship")
            if (target := link.get("Target")) and link.get("TargetMode") != "External"
        ]

    def main_part(self, root_name: str) -> tuple[str, Element]:
        """The name and tree of an Office file's document or workbook."""
        for link in self.relationships():
            if link.kind == "officeDocument" and etree.QName(root := self.xml(link.target)).localname == root_name:
                return link.target, root
        raise self.damaged(f"it holds no {root_name}")

    def replace(self, parts: Mapping[str, bytes]) -> bytes:
        """The package with these parts replaced or added. The others keep their content, order and dates."""
        waiting = {_key(name): (name, content) for name, content in parts.items()}
        output = io.BytesIO()
        with self._damage(), zipfile.ZipFile(output, "w") as archive:
            for key, member in self._members.items():
                entry = zipfile.ZipInfo(member.filename, member.date_time)
                entry.external_attr, entry.create_system = member.external_attr, member.create_system
                entry.compress_type = zipfile.ZIP_DEFLATED if member.compress_type else zipfile.ZIP_STORED
                if key in waiting:
                    archive.writestr(entry, waiting.pop(key)[1])
                else:
                    with self._zip.open(member) as source, archive.open(entry, "w") as copy:
                        shutil.copyfileobj(source, copy)
            for name, content in waiting.values():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return output.getvalue()

    def damaged(self, cause: str) -> Unreadable:
        return Unreadable(f"not a readable {self.kind} file: {cause}")

    def _entities(self, name: str) -> Unreadable:
        return self.damaged(f"{name} declares XML entities, which are not allowed")

    @contextmanager
    def _damage(self) -> Iterator[None]:
        try:
            yield
        except _ZIP_ERRORS as error:
            raise self.damaged("it is damaged, cut short, or another kind of file") from error


def rels_name(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def resolve(part: str, target: str) -> str:
    """The name of the part that `target` points to from `part`."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), unquote(target))).lstrip("/")


def serialise(root: Element) -> bytes:
    return etree.tostring(root.getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)


def local_name(element: Element | None) -> str:
    """The tag without its namespace. Empty for comments and processing instructions."""
    return element.tag.rpartition("}")[2] if element is not None and isinstance(element.tag, str) else ""


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def set_text(element: Element, text: str) -> Element:
    """Set an element's text so that Office keeps the spaces at its edges."""
    element.text = text
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    return element


def _key(name: str) -> str:
    return unquote(name).replace("\\", "/").lower()
