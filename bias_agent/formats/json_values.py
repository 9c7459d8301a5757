"""Parse JSON within the limits, with errors that name the place."""

import json
import re
from typing import Any

from bias_agent.formats.limits import MAX_NESTING, Unreadable, too_deep

STRING = r'"(?:[^"\\]++|\\.)*+"'
_STRUCTURE = re.compile(rf'{STRING}|"(?s:.*)|([\[{{])|([\]}}])')
_DECODER = json.JSONDecoder(strict=False)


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
