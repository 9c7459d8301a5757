"""Find stored findings again in a text that has shifted: the file was edited, or another release read it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bias_agent import formats
from bias_agent.documents.models import Finding

# What readers of one file differ on: white space, soft hyphens, and markup that is disarmed by a look-alike.
_SOLID = re.compile(r"[^\s\xad]")
_PLAIN = str.maketrans("＜｀～", "<`~")


class _Squeezed:
    """A text without white space, and where each of its characters stood."""

    def __init__(self, text: str) -> None:
        self.places = [found.start() for found in _SOLID.finditer(text)]
        self.text = "".join(_SOLID.findall(text)).translate(_PLAIN)

    def occurrences(self, part: str) -> Iterator[int]:
        at = -1
        while part and (at := self.text.find(part, at + 1)) >= 0:
            yield at


def relocate(findings: Sequence[Finding], document: formats.Document) -> dict[str, Finding]:
    """One document's findings by id, with offsets in its present text. Those whose sentence has gone are left out."""
    text = document.text
    if all(text[f.sentence_start : f.sentence_end] == f.sentence for f in findings):
        return {finding.id: finding for finding in findings}
    whole = _Squeezed(text)
    repeats: dict[str, dict[int, list[Finding]]] = defaultdict(lambda: defaultdict(list))
    for finding in sorted(findings, key=lambda finding: finding.sentence_start):
        repeats[_Squeezed(finding.sentence).text][finding.sentence_start].append(finding)
    moved: dict[str, Finding] = {}
    for sentence, groups in repeats.items():
        spots = list(whole.occurrences(sentence))
        if len(spots) != len(groups):  # Not every repeat had a finding, so their order does not tell them apart.
            spots = _likeliest(spots, [group[0] for group in groups.values()], whole, document)
        for spot, group in zip(spots, groups.values(), strict=False):
            moved |= {f.id: _moved(f, whole.places[spot : spot + len(sentence)], text) for f in group}
    return moved


def _likeliest(spots: list[int], findings: list[Finding], whole: _Squeezed, document: formats.Document) -> list[int]:
    """For each finding in turn, a free spot in the same place, or else the nearest."""
    free = {spot: document.locate(whole.places[spot]).label for spot in spots}
    chosen = []
    for f in findings[: len(spots)]:
        chosen.append(
            min((label != f.place, abs(whole.places[s] - f.sentence_start), s) for s, label in free.items())[2]
        )
        del free[chosen[-1]]
    return sorted(chosen) if len(chosen) == len(findings) else chosen


def _moved(finding: Finding, new: list[int], text: str) -> Finding:
    """`new` is where each character of the squeezed sentence now stands."""
    old = [finding.sentence_start + place for place in _Squeezed(finding.sentence).places]

    def now(offset: int) -> int:
        index = bisect_left(old, offset)
        if index < len(old) and (index == 0 or old[index] == offset != old[index - 1] + 1):
            return new[index]
        return new[index - 1] + 1

    start, end, first, last = now(finding.start), now(finding.end), new[0], new[-1] + 1
    return finding.model_copy(
        update={
            "start": start,
            "end": end,
            "span": text[start:end],
            "sentence_start": first,
            "sentence_end": last,
            "sentence": text[first:last],
            "proposal": [e.model_copy(update={"start": now(e.start), "end": now(e.end)}) for e in finding.proposal],
        }
    )
