"""Parse JSON within the limits, with errors that name the place."""

import json
import re
from typing import Any

from bias_agent.formats.limits import MAX_NESTING, Unreadable, too_deep

STRING = r'"(?:[^"\\]++|\\.)*+"'
_STRUCTURE = re.compile(rf'{STRING}|"(?s:.*)|([\[{{])|([\]}}])')


class Repeating(dict[str, Any]):
    """An object that gives `key` two values, of which a dict would silently keep the last. `pairs` has them all."""

    def __init__(self, pairs: list[tuple[str, Any]], key: str) -> None:
        super().__init__(pairs)
        self.pairs, self.key = pairs, key


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    return next((Repeating(pairs, key) for key, value in pairs if value != found[key]), found)


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object)


def parse_json(text: str, *, one_line: bool = False) -> Any:
    """The value of a JSON text. With `one_line`, an error gives only the column: the caller knows the line."""
    if text.count("[") + text.count("{") > MAX_NESTING:
        depth = 0
        for token in _STRUCTURE.finditer(text):
            depth += bool(token[1]) - bool(token[2])
            if depth > MAX_NESTING:
                raise too_deep()
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}" if one_line else f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"not valid JSON at {place}: {error.msg.removesuffix(' at')}") from error
    except ValueError as error:
        raise Unreadable("not valid JSON: a number is too long") from error


def trim_line(line: str) -> str:
    """A line of JSON Lines without its end, or the BOM that joining two files leaves."""
    return line.lstrip("\ufeff").rstrip("\x1a \t\r\n\xa0")


def is_json_lines(text: str) -> bool:
    """True for JSON Lines under the wrong extension: the first line is a whole value, and more follows."""
    first, _, rest = text.lstrip().partition("\n")
    if not rest.lstrip().startswith(("{", "[", '"')):
        return False
    try:
        parse_json(first)
    except Unreadable:
        return False
    return True
