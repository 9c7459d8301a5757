"""Read decisions from a review sheet, however it was sorted, rearranged or saved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from bias_agent.documents.markup import after, flagged, joined, one_line
from bias_agent.documents.models import Action, Decision, Finding, Problem, Review, parse
from bias_agent.documents.rows import Row
from bias_agent.documents.sheet import (
    DATA_SHEET,
    DECISION,
    ID,
    PROPOSAL,
    SENTENCE,
    SUGGESTION,
    SUGGESTIONS,
    WORDING,
    suggestions_cell,
)
from bias_agent.errors import InputError
from bias_agent.files import cannot_read
from bias_agent.formats.cells import unescape_xlsx
from bias_agent.settings import describe

_Rows = list[list[str]]
_NEEDED = (ID, DECISION, WORDING)
_PICK = re.compile(rf"(?:{SUGGESTION}\s*)?(\d{{1,3}})\.?")
_MARKUP = re.compile(r"[\s*_]|<[^<>]*>")


@dataclass
class FilledSheet:
    """A sheet's review and decisions. A problem's `file` is the document that its row belongs to, if known."""

    review: Review
    decisions: dict[str, Decision] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_sheet(path: Path) -> FilledSheet:
    """Every row that holds something the editor typed becomes a decision or a problem."""
    sheets = _load(path)
    if DATA_SHEET not in sheets:
        raise InputError(f"{path}: not a review sheet from bias-agent, or its hidden sheet “{DATA_SHEET}” was deleted")
    filled = FilledSheet(parse(Review, "".join(row[0][1:-1] for row in sheets.pop(DATA_SHEET) if row), path))
    findings = {finding.id: finding for finding in filled.review.findings}
    seen = set()
    for place, cells in _decision_rows(path, sheets):
        ids = cells[ID].split()
        seen.update(ids)
        known = [findings[key] for key in ids if key in findings]
        row = (
            Row(known)
            if len(known) == len(ids) and len({(f.file, f.sentence_start, f.sentence_end) for f in known}) == 1
            else None
        )
        try:
            if (decision := _decision(cells, row.whole if row else None)) and row:
                if any(filled.decisions.setdefault(key, one) != one for key, one in row.spread(decision).items()):
                    raise InputError(f"another row with the ID {cells[ID]} holds a different decision")
                if not cells[DECISION]:
                    filled.warnings.append(f"{place}: wording without a decision was taken as edit")
        except InputError as error:
            alike = (f for f in findings.values() if _same(joined(flagged(f)), cells.get(SENTENCE)))
            finding = known[0] if known else next(alike, None)
            filled.problems.append(Problem(file=finding.file if finding else "", message=f"{place}: {error}"))
    if any(path.with_name(lock).exists() for lock in (f"~${path.name}", f".~lock.{path.name}#")):
        filled.warnings.append(f"{path} seems to be open; if it has unsaved decisions, save and close it and run again")
    if missing := findings.keys() - seen:
        filled.warnings.append(f"{path}: rows that were deleted count as blank: {len(missing)}")
    return filled


def _load(path: Path) -> dict[str, _Rows]:
    from openpyxl import load_workbook

    try:
        with path.open("rb") as file:
            sheets = {}
            for sheet in load_workbook(file, read_only=True).worksheets:
                sheet.reset_dimensions()
                rows = sheet.iter_rows(values_only=True)
                sheets[sheet.title] = [["" if cell is None else str(cell).strip() for cell in row] for row in rows]
            return sheets
    except OSError as error:
        raise cannot_read(path, error) from error
    except Exception as error:  # openpyxl lets through whatever its ZIP and XML readers raise.
        raise InputError(f"{path}: not a readable workbook; save the sheet as .xlsx, without a password") from error


def _decision_rows(path: Path, sheets: dict[str, _Rows]) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows below the headings, on every sheet that has them."""
    found = False
    for title, rows in sheets.items():
        columns: dict[str, int] = {}
        for number, row in enumerate(rows, 1):
            place = f"{path}, row {number}" if title == "Review" else f"{path}, sheet {title}, row {number}"
            if headings := _headings(row, place):
                columns, found = headings, True
            elif columns:
                yield place, {name: row[index] if index < len(row) else "" for name, index in columns.items()}
    if not found:
        raise InputError(f"{path}: no sheet has the headings {', '.join(_NEEDED)}; put them back")


def _headings(row: Sequence[str], place: str) -> dict[str, int]:
    cells = [one_line(cell).casefold() for cell in row]
    if not all(name.casefold() in cells for name in _NEEDED):
        return {}
    for name in _NEEDED:
        if cells.count(name.casefold()) > 1:
            raise InputError(f"{place}: two columns are headed {name}; rename one")
    return {
        name: cells.index(name.casefold())
        for name in (*_NEEDED, SENTENCE, PROPOSAL, SUGGESTIONS)
        if name.casefold() in cells
    }


def _same(original: str, cell: str | None) -> bool:
    """Releases differ in the markup and the spacing that they show, so those do not count."""
    return _MARKUP.sub("", _typed(original)) == _MARKUP.sub("", _typed(cell or ""))


def _typed(cell: str) -> str:
    """Excel stores a pasted carriage return as `_x000D_`."""
    return one_line(unescape_xlsx(cell)).strip()


def _check_untouched(cells: dict[str, str], finding: Finding) -> None:
    """Wording that was typed over one of our cells would be lost."""
    originals = {
        SENTENCE: joined(flagged(finding)),
        PROPOSAL: joined(after(finding)) if finding.proposal else "",
        SUGGESTIONS: suggestions_cell(finding),
    }
    for name, original in originals.items():
        copied = cells[WORDING] and _same(cells[WORDING], cells.get(name))
        if name in cells and not _same(original, cells[name]) and not copied:
            raise InputError(
                f"the {name} cell is not that of {cells[ID]}; new wording goes under “{WORDING}”, "
                "and rows must be sorted whole"
            )


def _decision(cells: dict[str, str], finding: Finding | None) -> Decision | None:
    action, wording = cells[DECISION].casefold(), cells[WORDING]
    if finding:
        _check_untouched(cells, finding)
    if not action and not wording:
        return None
    if not finding:
        raise InputError(f"the ID {cells[ID]!r} is not one of this sheet's findings, so its decision cannot be applied")
    if picked := _PICK.fullmatch(action):
        if wording:
            raise InputError(f"there is wording, but the decision is {action}; choose edit or clear the wording")
        if not 0 < int(picked[1]) <= len(finding.suggestions):
            raise InputError(f"this row has no {SUGGESTION} {picked[1]}")
        return Decision.of(finding.suggestions[int(picked[1]) - 1])
    if action and action not in get_args(Action):
        raise InputError(f"unknown decision {cells[DECISION]!r}; choose accept, reject, edit, delete or a suggestion")
    try:
        return Decision.model_validate({"action": action or "edit", "wording": _typed(wording)})
    except ValidationError as error:
        raise InputError(describe(error)) from error
