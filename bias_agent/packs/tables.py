"""Read a pack's CSV and YAML files, with errors that name the file and the line."""

import io
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bias_agent.errors import PackError, Unreadable
from bias_agent.settings import describe
from bias_agent.text.decoding import Decoded
from bias_agent.text.tables import read_records

Model = TypeVar("Model", bound=BaseModel)
# The base loader reads every value as text. Any other reads the isiZulu word `no` as false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_pack_text(path: Path) -> str:
    try:
        return Decoded(path.read_bytes()).text
    except OSError as error:
        raise PackError(f"{path}: cannot read the file: {error.strerror}") from error
    except Unreadable as error:
        raise PackError(f"{path}: {error}") from error


def read_table(
    path: Path, required: Collection[str], optional: Collection[str] | None = ()
) -> list[tuple[int, dict[str, str]]]:
    """Each row with its line number. With `optional=None`, any further column is allowed."""
    lines = []
    for record in read_records(io.StringIO(read_pack_text(path), newline=""), list(required))[1]:
        if record.error:
            raise PackError(f"{path}:{record.line}: not valid CSV: {record.error}")
        lines.append((record.line, list(map(str.strip, record.cells))))
    (header_line, header), *rows = [(line, cells) for line, cells in lines if any(cells)] or [(1, [])]
    while header and not header[-1]:
        header.pop()
    header = [name.lower() for name in header]
    if missing := [name for name in required if name not in header]:
        raise PackError(f"{path}:{header_line}: the header has no column {missing[0]!r}")
    if optional is not None and (unknown := [n for n in header if n not in required and n not in optional]):
        choices = ", ".join([*required, *optional])
        raise PackError(f"{path}:{header_line}: unknown column {unknown[0]!r}; the columns are {choices}")
    blank = dict.fromkeys([*header, *(optional or ())], "")
    table = []
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise PackError(f"{path}:{line}: more cells than columns; put quotes round a cell that holds a comma")
        table.append((line, blank | dict(zip(header, cells, strict=False))))
    return table


def read_models(path: Path, model: type[Model]) -> list[tuple[int, Model]]:
    """A table whose columns are a model's fields. An empty cell takes the field's default."""
    names = {field.alias or name: field.is_required() for name, field in model.model_fields.items()}
    models = []
    for line, row in read_table(path, [n for n in names if names[n]], [n for n in names if not names[n]]):
        try:
            models.append((line, model.model_validate({name: cell for name, cell in row.items() if cell})))
        except ValidationError as error:
            raise PackError(f"{path}:{line}: {describe(error)}") from error
    return models


def read_yaml(path: Path, model: type[Model]) -> Model:
    text = read_pack_text(path)
    try:
        return model.model_validate(yaml.load(text, _LOADER) or {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PackError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise PackError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    except ValidationError as error:
        raise PackError(f"{locate(path, error.errors()[0]['loc'])}: {describe(error)}") from error


def locate(path: Path, keys: Sequence[str | int]) -> str:
    """`file:line` of the value that a chain of keys leads to, or of the last key that exists."""
    node: Any = yaml.compose(read_pack_text(path), _LOADER)
    line = 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if pair[0].value == key]):
            line, node = pairs[-1][0].start_mark.line, pairs[-1][1]
    return f"{path}:{line + 1}"
