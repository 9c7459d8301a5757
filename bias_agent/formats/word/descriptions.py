"""Pictures' descriptions (alt text). Word tracks no change to one, so the picture is exchanged for a copy."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from bias_agent.formats.document import Change, has_letters
from bias_agent.formats.package import Element, local_name, parent_of
from bias_agent.formats.word.revisions import Reviser
from bias_agent.text.decoding import splice

_ATTRIBUTES = {"docPr": ("descr",), "shape": ("alt",), "rect": ("alt",), "group": ("alt",)}
_UNREAD = frozenset({"del", "moveFrom", "Fallback"})


class Description(NamedTuple):
    label: str
    part: str
    text: str
    picture: Element  # The child of a run that holds it.

    @property
    def editable(self) -> bool:
        """A copy of a text box would repeat its paragraphs, and the changes in them."""
        return next(self.picture.iter("{*}txbxContent"), None) is None


def descriptions(roots: dict[str, Element]) -> Iterator[Description]:
    number = 0
    for part, root in roots.items():
        for element in root.iter(*(f"{{*}}{name}" for name in _ATTRIBUTES)):
            line = [element, *element.iterancestors()]
            picture = next((inner for inner in line if local_name(inner.getparent()) == "r"), None)
            if picture is None or not _UNREAD.isdisjoint(map(local_name, line)):
                continue
            number += 1
            for name in _ATTRIBUTES[local_name(element)]:
                if has_letters(text := element.get(name, "")):
                    yield Description(f"description of picture {number}", part, text, picture)


def redescribe(reviser: Reviser, description: Description, changes: Sequence[Change]) -> Element:
    """Make the changes. Returns the picture as it now stands."""
    new = splice(description.text, [change[:3] for change in changes])
    picture = description.picture
    if new == description.text:
        return picture
    if reviser.track:
        reviser.split(parent_of(picture))
        run = parent_of(picture)
        copy = reviser.run("", run)
        copy.append(picture := deepcopy(picture))
        for named in picture.iter("{*}docPr"):
            named.set("id", str(next(reviser.ids)))
        reviser.insert(copy, reviser.delete([run])[0], before=False)
    for element in picture.iter("{*}*"):  # Word repeats the description on the picture within the drawing.
        for name in ("descr", "alt"):
            if element.get(name) == description.text:
                element.set(name, new)
    return picture
