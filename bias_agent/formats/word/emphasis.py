"""Which words of a paragraph stand out from its plainest."""

from bias_agent.formats.package import Element, local_name, parent_of
from bias_agent.formats.word.paragraphs import Paragraph, touched

_EMPHASIS = frozenset({"b", "i", "u", "strike", "color", "highlight", "rStyle", "vertAlign", "caps", "smallCaps"})
_OFF = frozenset({"0", "false", "none", "auto"})


class Emphasis:
    def __init__(self, paragraph: Paragraph) -> None:
        self._text, self._pieces = paragraph.text, paragraph.pieces
        runs = [parent_of(p.element) for p in paragraph.pieces if paragraph.text[p.start : p.end].strip()]
        self._plainest = min(runs, key=lambda run: len(_emphasis(run)), default=None)

    def at(self, offset: int) -> bool:
        if self._plainest is None or not 0 <= offset < len(self._text):
            return False
        run = parent_of(touched(self._pieces, offset, offset + 1)[0].element)
        return bool(_emphasis(run) - _emphasis(self._plainest))

    def model_for(self, offset: int, words: str) -> Element | None:
        """The run that inserted words should look like, if they are at the edge of words that stand out."""
        before, after = len(self._text[:offset].rstrip()) - 1, len(self._text) - len(self._text[offset:].lstrip())
        return self._plainest if words != words.strip() and self.at(before) != self.at(after) else None


def _emphasis(run: Element) -> set[tuple[str, ...]]:
    found = (child for child in run.iterfind("{*}rPr/*") if local_name(child) in _EMPHASIS)
    return {(local_name(child), *map(str, child.values())) for child in found if _OFF.isdisjoint(child.values())}
