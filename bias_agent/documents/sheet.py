"""Write the review sheet. It carries its own copy of the review, so it can be sent to a reviewer and back."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from bias_agent.documents import markup
from bias_agent.documents.models import Decision, Finding, Review
from bias_agent.documents.rejections import undo_command

DATA_SHEET = "bias-agent data"
ID, SENTENCE, PROPOSAL, DECISION, WORDING = "ID", "Sentence", "Proposal", "Decision", "Your wording"
_COLUMNS = {
    "File": 17, "Place": 12, SENTENCE: 34, "Reason": 38, PROPOSAL: 34, DECISION: 12, WORDING: 34,
    "If left blank": 16, "Level": 9, "Rule": 20, "Language": 12, ID: 14,
}  # fmt: skip
_EARLIER_COLUMNS = {"File": 22, "Place": 14, SENTENCE: 60, "Rule": 28, "To undo, run": 46}
_CELL_LIMIT = 30_000  # A cell holds 32,767 characters.
_HELP = [
    ("You choose", "What happens"),
    ("accept", "The proposal is made. If the row has none, you agree that the sentence is biased, and it stays."),
    ("reject", "The sentence is fine. It stays, and this finding is not raised again."),
    ("edit", "Type the whole sentence, as it should read, under “Your wording”. It replaces the sentence."),
    ("nothing", "What the column “If left blank” says. A proposal at the level bias IS MADE, as in the rewritten "
                "copy. At the level review the text stays. A deleted row counts as blank."),
    ("wording only", "Wording without a decision counts as edit."),
    ("", ""),
    ("One sentence, several rows", "Your decisions are combined. If they contradict each other, you are told which."),
    ("Sorting", "Sort, filter, move columns and add your own. Keep the headings and the ID column, and type only in "
                "the two yellow columns."),
    ("When you are done", "Save this file as .xlsx, and give its name to: bias-agent apply FILE -o final"),
    ("Proposals", "They are made by a program. A first-language speaker should read each one."),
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
    _table(sheet, _COLUMNS, [_row(finding, decisions.get(finding.id)) for finding in review.findings])
    _invite_decisions(sheet, len(review.findings))
    _table(book.create_sheet("How to decide"), dict(zip(_HELP[0], (26, 100), strict=True)), _HELP[1:])
    if earlier:
        rows = [(f.file, f.place, _rich(markup.flagged(f)), f.rule_triggered, undo_command(f)) for f in earlier]
        _table(book.create_sheet("Rejected earlier"), _EARLIER_COLUMNS, rows)
    _embed(book.create_sheet(DATA_SHEET), review)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def _row(finding: Finding, decision: Decision | None) -> list[Value]:
    return [
        finding.file,
        finding.place,
        _rich(markup.flagged(finding)),
        finding.reason,
        _rich(markup.after(finding)) if finding.proposal else "",
        decision.action if decision else "",
        decision.wording if decision else "",
        "change is made" if finding.applied else "text stays",
        finding.level,
        finding.rule_triggered,
        finding.language,
        finding.id,
    ]


def _rich(pieces: markup.Pieces) -> CellRichText:
    return CellRichText([TextBlock(_MARKED if marked else _PLAIN, text) for text, marked in pieces])


def _table(sheet: Worksheet, widths: Mapping[str, int], rows: Sequence[Sequence[Value]]) -> None:
    for number, row in enumerate([list(widths), *rows], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if value:
                cell.value = markup.one_line(value) if isinstance(value, str) else value
                cell.data_type = "s"  # Text that starts with = stays text.
            cell.alignment, cell.border, cell.number_format = _WRAP, _BORDER, "@"
        # Spreadsheet programs do not all fit a row to wrapped text when they open a file.
        lines = max(len(str(value)) * 1.15 // width + 1 for value, width in zip(row, widths.values(), strict=True))
        sheet.row_dimensions[number].height = min(15 * lines + 4, 409)
    for column, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.cell(1, column).font = Font(name="Calibri", bold=True, color="FFFFFF")
        sheet.cell(1, column).fill = PatternFill("solid", fgColor="1F4E79")
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]


def _invite_decisions(sheet: Worksheet, rows: int) -> None:
    sheet.auto_filter.ref = sheet.dimensions
    if not rows:
        return
    decision, wording = (list(_COLUMNS).index(name) + 1 for name in (DECISION, WORDING))
    for number in range(2, rows + 2):
        sheet.cell(number, decision).fill = sheet.cell(number, wording).fill = _TO_FILL_IN
    choices = DataValidation(
        type="list", formula1='"accept,reject,edit"', allow_blank=True, showErrorMessage=True, showInputMessage=True,
        error="Choose accept, reject or edit.", promptTitle="accept, reject or edit",
        prompt="For edit, type the whole sentence in the next cell. With no decision, “If left blank” applies.",
    )  # fmt: skip
    letter = get_column_letter(decision)
    choices.add(f"{letter}2:{letter}{rows + 1}")
    sheet.add_data_validation(choices)


def _embed(sheet: Worksheet, review: Review) -> None:
    """The review as JSON, in pieces between bars, written so that no spreadsheet program finds anything to change."""
    data = json.dumps(review.model_dump(exclude={"findings": {"__all__": {"examples", "glosses"}}}))
    data = data.replace("_x", r"\u005fx").replace("\x7f", r"\u007f")
    for start in range(0, len(data), _CELL_LIMIT):
        sheet.append([f"|{data[start : start + _CELL_LIMIT]}|"])
    sheet.sheet_state = "hidden"
