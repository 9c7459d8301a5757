"""The words that a file uses, as evidence of how to mend a word that its layout cut in two."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise

from bias_agent.files import data_dir
from bias_agent.formats.pdf.page import Page

_WORD = re.compile(r"\w+(?:-\w+)*")
_HYPHENS = "-\u00ad\u2010"
_BROKEN = re.compile(rf"(?<!\w)(\w+)( ?[{_HYPHENS}])$")
_BREAKS = re.compile(r"[-\x02\ufffe]\n([a-z]+)")
_MANY_LINES, _MANY_BREAKS = 200, 4


class Vocabulary:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._text = "\n".join(run.text for page in pages for run in page.runs).lower()

    @cached_property
    def _words(self) -> Counter[str]:
        words: Counter[str] = Counter()
        for chunk, number in Counter(self._text.split()).items():
            for word in _WORD.findall(chunk):
                for key in ["-".join(pair) for pair in pairwise(word.split("-"))] or [word]:
                    words[key] += number
        return words

    @cached_property
    def _breaks(self) -> list[bool]:
        """For each hyphen at a line's end, whether the file has the word elsewhere without it."""
        heads = (
            (_WORD.findall(self._text, max(found.start() - 40, 0), found.start())[-1:], found[1])
            for found in _BREAKS.finditer(self._text)
        )
        return [head[0] + tail in self._words for head, tail in heads if head]

    @cached_property
    def _hyphenates(self) -> bool:
        """Word does not unless it is told to, and then the hyphen at a line's end is the word's own."""
        known = self._breaks
        return len(known) < _MANY_BREAKS or self._text.count("\n") < _MANY_LINES or sum(known) > 0.2 * len(known)

    def wrapped(self, line: str, following: str) -> str:
        """A line, ready for the next to be added to it."""
        if line[-1] not in _HYPHENS:
            closed = (line[-1] == "—" and line[-2:-1] != " ") or (following[0] == "—" and following[1:2] != " ")
            return line if closed else f"{line} "
        broken, word = _BROKEN.search(line, max(len(line) - 60, 0)), _WORD.match(following)
        if not (broken and word):
            return f"{line} "
        head, tail = broken[1], word[0].partition("-")[0]
        whole = f"{head}{tail}".lower() in self._words
        if broken[2][0] == " " and not whole:  # A dash.
            return f"{line} "
        own = (tail[0].isupper() and not head.isupper()) or tail[0].isdigit() or head[-1].isdigit()
        own = own or f"{head}-{tail}".lower() in self._words or not (whole or self._hyphenates)
        own = own or (not whole and self._is_compound(head.lower(), tail.lower()))
        return line[: broken.end(1)] + ("-" if own and line[-1] != "\u00ad" else "")

    def _is_compound(self, head: str, tail: str) -> bool:
        """As "in-laws" is, in a file too short to show whether it hyphenates."""
        halves = head in _english() and not _english().isdisjoint((tail, tail.removesuffix("s")))
        return halves and True not in self._breaks and _english().isdisjoint((head + tail, head + tail[:-1]))

    def is_a_word(self, capital: str, line: str) -> bool:
        """Whether a drop cap stands alone, as in "A" "woman", or starts the line's first word, as in "A" "fter"."""
        letter, rest = capital.lower(), "".join(_WORD.findall(line.lower())[:1])
        if letter + rest in self._words or len(rest) < 2:
            return False
        if letter in _english() and letter + rest not in _english() and len(rest) > 2 and rest in _english():
            return True
        return f" {letter} {rest} " in self._text


@cache
def _english() -> frozenset[str]:
    """The words of the English pack's tables."""
    tables = (path.read_text("utf-8") for path in (data_dir("lexicons") / "en").rglob("*.csv"))
    return frozenset(word for table in tables for word in _WORD.findall(table))
