"""Write the review sheet. It carries its own copy of the review, so it can be sent to a reviewer and back."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import groupby
from tempfile import gettempdir
from typing import get_args

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from bias_agent.documents import markup
from bias_agent.documents.findings import shown
from bias_agent.documents.models import Action, Decision, Finding, Review
from bias_agent.documents.rejections import undo_command
from bias_agent.documents.rows import Row, rows_of
from bias_agent.errors import InputError

DATA_SHEET = "bias-agent data"
ID, SENTENCE, PROPOSAL, DECISION, WORDING = "ID", "Sentence", "Proposal", "Decision", "Your wording"
SUGGESTIONS, SUGGESTION = "Suggestions", "suggestion"
_COLUMNS = {
    "File": 14, "Place": 11, "Heading": 14, "Around it": 28, SENTENCE: 30, "Reason": 34, PROPOSAL: 28, SUGGESTIONS: 32,
    DECISION: 13, WORDING: 30, "If left blank": 16, "Level": 9, "Rule": 20, "Language": 12, ID: 16,
}  # fmt: skip
_EARLIER_COLUMNS = {"File": 22, "Place": 14, SENTENCE: 60, "Rule": 28, "To undo, run": 46}
_MOST_LISTED = 15  # A list of choices holds 255 characters.
_CELL_LIMIT = 30_000  # A cell holds 32,767 characters.
_HELP = [
    ("You choose", "What happens"),
    ("accept", "The proposal is made. If the row has none, you agree that the sentence is biased, and it stays."),
    ("reject", "The sentence is fine. It stays, and its findings are not raised again."),
    ("suggestion 1, 2…", "That one of the row's suggestions replaces the sentence."),
    ("delete", "The sentence is removed."),
    ("edit", "Type the whole sentence, as it should read, under “Your wording”. It replaces the sentence."),
    ("nothing", "What the column “If left blank” says. A proposal at the level bias IS MADE, as in the rewritten "
                "copy. At the level review the text stays. A deleted row counts as blank."),
    ("wording only", "Wording without a decision counts as edit."),
    ("", ""),
    ("One sentence, several rows", "A change that takes in several sentences has a row of its own. Your decisions "
                "are combined. If they contradict each other, you are told which."),
    ("Sorting", "Sort, filter, move columns and add your own. Keep the headings and the ID column, and type only in "
                "the two yellow columns."),
    ("When you are done", "Save this file as .xlsx, and give its name to: bias-agent apply FILE -o final"),
    ("Proposals", "They and the suggestions are made by a program. A first-language speaker should read each one."),
]  # fmt: skip
_LINE = Side(style="thin", color="D0D0D0")
_BORDER = Border(left=_LINE, right=_LINE, top=_LINE, bottom=_LINE)
_WRAP = Alignment(wrap_text=True, vertical="top")
_TO_FILL_IN = PatternFill("solid", fgColor="FFF8DC")
_PLAIN, _MARKED = (
    InlineFont(rFont="Calibri", sz=11),
    InlineFont(rFont="Calibri", sz=11, b=True, color=Color("FF1F4E79")),
)

Value = str | CellRichText


def render_sheet(review: Review, decisions: Mapping[str, Decision], earlier: Sequence[Finding]) -> bytes:
    """The workbook. `earlier` holds the findings that were left out because they had been rejected before."""
    book = Workbook()
    book.remove(book.worksheets[0])
    sheet = book.create_sheet("Review")
    rows = rows_of(review.findings, decisions)
    _table(sheet, _COLUMNS, [_row(row, decision) for row, decision in rows])
    _invite_decisions(sheet, [len(row.whole.suggestions) for row, _ in rows])
    _table(book.create_sheet("How to decide"), dict(zip(_HELP[0], (26, 100), strict=True)), _HELP[1:])
    if earlier:
        listed = [(f.file, f.place, _rich(markup.flagged(f)), f.rule_triggered, undo_command(f)) for f in earlier]
        _table(book.create_sheet("Rejected earlier"), _EARLIER_COLUMNS, listed)
    _embed(book.create_sheet(DATA_SHEET), review)
    content = BytesIO()
    try:
        book.save(content)
    except OSError as error:  # openpyxl writes each tab to a temporary file first.
        raise InputError(f"{gettempdir()}: cannot write the review sheet's temporary file: {error.strerror}") from error
    return content.getvalue()


def _row(row: Row, decision: Decision | None) -> list[Value]:
    whole, findings = row.whole, row.findings
    chosen = whole.chosen(decision) if decision and decision.action == "edit" else None
    return [
        whole.file,
        whole.place,
        _as_read(whole, whole.heading),
        f"{_as_read(whole, whole.before)} […] {_as_read(whole, whole.after)}".strip()
        if whole.before or whole.after
        else "",
        _rich(_flagged(row)),
        "\n".join(dict.fromkeys(finding.reason for finding in findings)),
        _rich(markup.after(whole)) if whole.proposal else "",
        suggestions_cell(whole),
        f"{SUGGESTION} {whole.suggestions.index(chosen) + 1}" if chosen else decision.action if decision else "",
        decision.wording if decision and not chosen else "",
        row.if_blank,
        whole.level,
        "; ".join(dict.fromkeys(finding.rule_triggered for finding in findings)),
        whole.language,
        " ".join(finding.id for finding in findings),
    ]


def suggestions_cell(finding: Finding) -> str:
    return "\n".join(f"{number}. {shown(finding, one)}" for number, one in enumerate(finding.suggestions, 1))


def _as_read(finding: Finding, text: str) -> str:
    return markup.joined(markup.as_read(finding.file, [(text, False)]))


def _flagged(row: Row) -> markup.Pieces:
    """The sentence, with the words of all its findings marked."""
    whole = row.whole
    marked = {at for finding in row.findings for at in range(finding.start, finding.end)}
    runs = groupby(enumerate(whole.sentence, whole.sentence_start), lambda character: character[0] in marked)
    return markup.as_read(whole.file, [("".join(character for _, character in run), mark) for mark, run in runs])


def _rich(pieces: markup.Pieces) -> CellRichText:
    """White space joins its neighbour: openpyxl does not mark a run of it as preserved, which upsets Excel."""
    runs: markup.Pieces = []
    for text, marked in pieces:
        if runs and not (text.strip() and runs[-1][0].strip()):
            runs[-1] = runs[-1][0] + text, marked if text.strip() else runs[-1][1]
        else:
            runs.append((text, marked))
    return CellRichText([TextBlock(_MARKED if marked else _PLAIN, text) for text, marked in runs if text.strip()])


def _printable(text: str) -> str:
    return "\n".join(markup.one_line(line) for line in text.split("\n"))


def _lines(text: str, width: int) -> float:
    return sum(len(line) * 1.15 // width + 1 for line in text.split("\n"))


def _table(sheet: Worksheet, widths: Mapping[str, int], rows: Sequence[Sequence[Value]]) -> None:
    for number, row in enumerate([list(widths), *rows], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if value:
                cell.value = _printable(value) if isinstance(value, str) else value
                cell.data_type = "s"  # Text that starts with = stays text.
            cell.alignment, cell.border, cell.number_format = _WRAP, _BORDER, "@"
        # Spreadsheet programs do not all fit a row to wrapped text when they open a file.
        lines = max(_lines(str(value), width) for value, width in zip(row, widths.values(), strict=True))
        sheet.row_dimensions[number].height = min(15 * lines + 4, 409)
    for column, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.cell(1, column).font = Font(name="Calibri", bold=True, color="FFFFFF")
        sheet.cell(1, column).fill = PatternFill("solid", fgColor="1F4E79")
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]


def _invite_decisions(sheet: Worksheet, suggestions: Sequence[int]) -> None:
    """`suggestions` is their number in each row. Every row has one list, since a list stays behind in a sort."""
    sheet.auto_filter.ref = sheet.dimensions
    if not suggestions:
        return
    decision, wording = (list(_COLUMNS).index(name) + 1 for name in (DECISION, WORDING))
    for number in range(2, len(suggestions) + 2):
        sheet.cell(number, decision).fill = sheet.cell(number, wording).fill = _TO_FILL_IN
    offered = [f"{SUGGESTION} {number + 1}" for number in range(min(max(suggestions), _MOST_LISTED))]
    choices = DataValidation(
        type="list", formula1=f'"{",".join([*get_args(Action), *offered])}"', allow_blank=True,
        showErrorMessage=True, showInputMessage=True, error="Choose from the list.", promptTitle="Your decision",
        prompt="For edit, type the whole sentence in the next cell. With no decision, “If left blank” applies.",
    )  # fmt: skip
    letter = get_column_letter(decision)
    choices.add(f"{letter}2:{letter}{len(suggestions) + 1}")
    sheet.add_data_validation(choices)


def _embed(sheet: Worksheet, review: Review) -> None:
    """The review as JSON, in pieces between bars, written so that no spreadsheet program finds anything to change."""
    data = json.dumps(
        review.model_dump(exclude={"findings": {"__all__": {"examples", "glosses", "heading", "before", "after"}}})
    )
    data = data.replace("_x", r"\u005fx").replace("\x7f", r"\u007f")
    for start in range(0, len(data), _CELL_LIMIT):
        sheet.append([f"|{data[start : start + _CELL_LIMIT]}|"])
    sheet.sheet_state = "hidden"
