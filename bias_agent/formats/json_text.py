"""JSON and JSON Lines: each string value is a passage. Keys, numbers and layout are never touched."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from pathlib import Path

from bias_agent.formats.document import Change, has_letters
from bias_agent.formats.json_values import STRING, is_json_lines, parse_json, trim_line
from bias_agent.formats.limits import Unreadable
from bias_agent.formats.sources import Passage, SourceDocument
from bias_agent.text.blocks import Part
from bias_agent.text.decoding import Decoded

_STRINGS = re.compile(rf"({STRING})(\s*+:)?", re.DOTALL)
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")


class JsonDocument(SourceDocument):
    def __init__(self, path: Path, data: bytes, columns: Sequence[str] = ()) -> None:
        super().__init__(path, data)
        self._source = Decoded(data)
        self._validate(self._source.text)
        values = (passage for passage in _values(self._source.text) if has_letters(passage.text))
        self._keep(values, repeat(Part(0, 0, apart=True)))

    def _validate(self, text: str) -> None:
        if is_json_lines(text):
            _validate_lines(text)
        elif text.strip():
            parse_json(text)

    def _render(self, changes: Sequence[Change], track: bool) -> bytes:
        text = self._source.text
        splices = self._splices(changes, lambda new: json.dumps(new, ensure_ascii=False)[1:-1])
        # A file that spells its accented letters as escapes goes on doing so.
        escaped = text.isascii() and "\\u" in text
        return self._source.encode(splices, lambda letter: json.dumps(letter)[1:-1], ascii_only=escaped)


class JsonLinesDocument(JsonDocument):
    def _validate(self, text: str) -> None:
        if text.partition("\n")[0].strip() == "[":  # A JSON list under the wrong extension.
            parse_json(text)
        else:
            _validate_lines(text)


def _validate_lines(text: str) -> None:
    for number, line in enumerate(map(trim_line, io.StringIO(text, newline="")), 1):
        try:
            if line:
                parse_json(line, one_line=True)
        except Unreadable as error:
            raise Unreadable(f"line {number}: {error}") from error


def _values(text: str) -> Iterator[Passage]:
    for string in _STRINGS.finditer(text):
        if string[2]:
            continue
        passage, done, end = Passage(), string.start() + 1, string.end() - 1
        for escape in _ESCAPE.finditer(text, done, end):
            passage.add(text[done : escape.start()], done)
            letter = json.loads(f'"{escape[0]}"')
            passage.add("\ufffd" if "\ud800" <= letter <= "\udfff" else letter, *escape.span())
            done = escape.end()
        passage.add(text[done:end], done)
        yield passage
