"""What `audit` reads and prints."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bias_agent.audit import evaluate_bias
from bias_agent.audit.code import source_files
from bias_agent.audit.prose import NOT_ASSESSED
from bias_agent.cli.sources import Source, Sources
from bias_agent.cli.terminal import emit, printable, printable_json, warn
from bias_agent.errors import InputError
from bias_agent.formats import read_text
from bias_agent.formats.document import Lines


@dataclass(frozen=True)
class Audit:
    attributes: Sequence[str]
    task_type: str
    content_type: str
    language: str | None
    code_language: str | None
    positive_label: str | None
    lexicon: Path | None

    def run(self, source: Source, attribute: str, is_file: bool) -> dict[str, Any]:
        if source.has_no_text:
            raise InputError("the file has no text that can be read")
        return evaluate_bias(
            Path(source.name) if is_file and self.task_type == "classification" else source.text,
            attribute,
            self.task_type,
            self.content_type,
            positive_label=self.positive_label,
            language=self.language,
            code_language=self.code_language or (Path(source.name).name if is_file else None),
            lexicon=self.lexicon,
        )


class _CodeFiles(Sources):
    def _find(self, path: Path) -> list[Path]:
        files = list(source_files(path)) if path.is_dir() else [path]
        if not files:
            self.fail(f"{path}: the folder has no source code")
        return files

    def _open(self, path: Path) -> Source:
        text = read_text(path)
        return Source(str(path), text, Lines(text).place)


class _Tables(Sources):
    """Names only: the audit reads the rows itself."""

    def _open(self, path: Path) -> Source:
        return Source(str(path), "", Lines("").place)


def open_sources(job: Audit, paths: Sequence[Path], text: str | None, columns: Sequence[str]) -> Sources:
    kind = _Tables if job.task_type == "classification" else _CodeFiles if job.content_type == "code" else Sources
    return kind(paths, text, columns)


def print_audits(job: Audit, sources: Sources, as_json: bool) -> tuple[bool, bool]:
    """Returns whether any metric failed, and whether anything went unread."""
    records = []
    in_doubt = False
    names = set(map(str, sources.files))
    for source in sources:
        try:
            results = {attribute: job.run(source, attribute, source.name in names) for attribute in job.attributes}
        except InputError as error:
            sources.fail(str(error) if str(error).startswith(source.name) else f"{source.name}: {error}")
            continue
        for thing in source.unassessed:
            warn(f"{source.name}: not assessed: {thing}")
        for attribute, result in results.items():
            in_doubt |= bool(source.unassessed) or NOT_ASSESSED in result["result"]["details"]
            records.append({"source": source.name, "attribute": attribute, **result})
            if not as_json:
                emit("\n".join(_table(source.name, attribute, result["result"])) + "\n")
    if as_json:
        is_single = sources.is_one_text and len(records) == 1
        shown = {"result": records[0]["result"]} if is_single else records
        emit(printable_json(json.dumps(shown, ensure_ascii=False, indent=2)))
    return any(record["result"]["status"] == "FAIL" for record in records), in_doubt


def _table(name: str, attribute: str, result: dict[str, Any]) -> Iterator[str]:
    yield f"{printable(name)}: {attribute}: {result['status']}"
    yield f"  {'metric':<32}{'value':<8}{'threshold':<11}result"
    for metric in result["metrics"]:
        yield f"  {printable(metric['name']):<32}{metric['value']:<8.4g}{metric['threshold']:<11g}{metric['result']}"
    yield textwrap.fill(printable(result["details"]), 100, initial_indent="  ", subsequent_indent="  ")
