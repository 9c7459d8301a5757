"""Take whole sentences out of a Word paragraph, with their fields and note marks, and the paragraph if it is empty."""

from collections.abc import Sequence
from copy import deepcopy

from bias_agent.formats.document import Change, Removal
from bias_agent.formats.package import Element, local_name, parent_of
from bias_agent.formats.word.paragraphs import Paragraph
from bias_agent.formats.word.revisions import Reviser

_WRAPPERS = ("hyperlink", "fldSimple", "ins", "moveTo", "smartTag")
_NO_CONTENT = ("rPr", "lastRenderedPageBreak")
_RANGES = ("bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd", "permStart", "permEnd")
_BEFORE_NUMBERING = ("pStyle", "keepNext", "keepLines", "pageBreakBefore", "framePr", "widowControl")


def finish_removals(reviser: Reviser, paragraph: Paragraph, changes: Sequence[Change]) -> list[Element]:
    """Call it once the words are gone. Returns the marks of fields and notes that went with them."""
    removals = [change for change in changes if isinstance(change, Removal)]
    marks = [mark for change in removals for inset in paragraph.insets_in(*change[:2]) for mark in inset.marks]
    if paragraph.symbol is not None and sum(change.end - change.start for change in removals) == paragraph.length:
        marks.append(paragraph.symbol)
    for mark in marks:
        reviser.split(parent_of(mark))
        reviser.delete([parent_of(mark)])
    for element in paragraph.elements if removals else ():
        for wrapper in reversed(list(element.iter(*(reviser.w + name for name in _WRAPPERS)))):
            if not len(wrapper) and local_name(wrapper.getparent()) != "rPr":
                parent_of(wrapper).remove(wrapper)
        if _is_empty(element, reviser.w):
            _remove(reviser, element)
    return marks


def _is_empty(paragraph: Element, w: str) -> bool:
    runs = (run for run in paragraph.iter(f"{w}r", "{*}oMath") if local_name(run.getparent()) != "del")
    return all(local_name(child) in _NO_CONTENT for run in runs for child in run)


def _remove(reviser: Reviser, paragraph: Element) -> None:
    """A paragraph that must stay, as the last of a cell does, only loses its bullet."""
    w = reviser.w
    if (settings := paragraph.find(f"{w}pPr")) is None:
        paragraph.insert(0, settings := reviser.element("pPr"))
    before, after = (
        local_name(next(paragraph.itersiblings(f"{w}p", f"{w}tbl", preceding=back), None)) for back in (True, False)
    )
    removable = after == "p" or (after == "tbl" and before != "tbl") or (before == "p" and not reviser.track)
    if not removable or settings.find(f"{w}sectPr") is not None:
        _unlist(reviser, settings)
    elif reviser.track:
        if (look := settings.find(f"{w}rPr")) is None:
            look = reviser.element("rPr")
            settings.insert(len(settings) - len(settings.findall(f"{w}pPrChange")), look)
        if look.find(f"{w}del") is None:
            look.insert(len(look.findall(f"{w}ins")), reviser.revision("del"))
    else:
        for edge in list(paragraph.iter(*(w + name for name in _RANGES))):
            paragraph.addprevious(edge)
        parent_of(paragraph).remove(paragraph)


def _unlist(reviser: Reviser, settings: Element) -> None:
    w = reviser.w
    numbering = settings.find(f"{w}numPr")
    if numbering is None and settings.find(f"{w}pStyle") is None:
        return
    if reviser.track and settings.find(f"{w}pPrChange") is None:
        earlier = reviser.element("pPr")
        earlier.extend(deepcopy(child) for child in settings if local_name(child) not in ("rPr", "sectPr"))
        settings.append(record := reviser.revision("pPrChange"))
        record.append(earlier)
    if numbering is not None:
        settings.remove(numbering)
    numbering = reviser.element("numPr")
    numbering.append(reviser.element("numId", val=0))
    settings.insert(sum(local_name(child) in _BEFORE_NUMBERING for child in settings), numbering)
