"""Write the review sheet. It carries its own copy of the review, so it can be sent to a reviewer and back."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, get_args

from bias_agent.documents import markup
from bias_agent.documents.findings import shown
from bias_agent.documents.models import Action, Decision, Finding, Review
from bias_agent.documents.rejections import undo_command
from bias_agent.documents.rows import Row, rows_of

DATA_SHEET = "bias-agent data"
ID, SENTENCE, PROPOSAL, DECISION, WORDING = "ID", "Sentence", "Proposal", "Decision", "Your wording"
HEADING, AROUND, SUGGESTIONS, SUGGESTION = "Heading", "Around it", "Suggestions", "suggestion"
_COLUMNS = {
    "File": 14, "Place": 11, HEADING: 14, AROUND: 28, SENTENCE: 30, "Reason": 34, PROPOSAL: 28, SUGGESTIONS: 32,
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
_CELL = {"text_wrap": True, "valign": "top", "border": 1, "border_color": "#D0D0D0", "num_format": "@"}
_LOOKS = {
    "cell": _CELL,
    "head": _CELL | {"bold": True, "font_color": "#FFFFFF", "bg_color": "#1F4E79"},
    "marked": _CELL | {"bold": True, "font_color": "#1F4E79"},
    **dict.fromkeys((DECISION, WORDING), _CELL | {"bg_color": "#FFF8DC"}),
    **dict.fromkeys((HEADING, AROUND), _CELL | {"font_color": "#595959"}),
}

Value = str | markup.Pieces
_Sheet = Any  # XlsxWriter has no type annotations.


def render_sheet(review: Review, decisions: Mapping[str, Decision], earlier: Sequence[Finding]) -> bytes:
    """The workbook. `earlier` holds the findings that were left out because they had been rejected before."""
    from xlsxwriter import Workbook

    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        looks = {name: book.add_format(look) for name, look in _LOOKS.items()}
        rows, sheet = rows_of(review.findings, decisions), book.add_worksheet("Review")
        _table(sheet, looks, _COLUMNS, [_row(row, decision) for row, decision in rows])
        _invite_decisions(sheet, [len(row.whole.suggestions) for row, _ in rows])
        _table(book.add_worksheet("How to decide"), looks, dict(zip(_HELP[0], (26, 100), strict=True)), _HELP[1:])
        if earlier:
            listed = [(f.file, f.place, markup.flagged(f), f.rule_triggered, undo_command(f)) for f in earlier]
            _table(book.add_worksheet("Rejected earlier"), looks, _EARLIER_COLUMNS, listed)
        _embed(book.add_worksheet(DATA_SHEET), review)
    return content.getvalue()


def _row(row: Row, decision: Decision | None) -> list[Value]:
    whole, findings = row.whole, row.findings
    chosen = whole.chosen(decision) if decision and decision.action == "edit" else None
    around = [_as_read(whole, text) for text in (whole.before, whole.after)]
    return [
        whole.file,
        whole.place,
        _as_read(whole, whole.heading),
        " […] ".join(around).strip() if any(around) else "",
        _flagged(row),
        "\n".join(dict.fromkeys(finding.reason for finding in findings)),
        markup.after(whole) if whole.proposal else "",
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


def _table(
    sheet: _Sheet, looks: Mapping[str, object], widths: Mapping[str, int], rows: Sequence[Sequence[Value]]
) -> None:
    for column, width in enumerate(widths.values()):
        sheet.set_column(column, column, width)
    for number, row in enumerate([list(widths), *rows]):
        lines = 1.0
        for column, (value, (heading, width)) in enumerate(zip(row, widths.items(), strict=True)):
            look = looks.get(heading, looks["cell"]) if number else looks["head"]
            pieces = [(_printable(value), False)] if isinstance(value, str) else _runs(value)
            text = markup.joined(pieces)
            if len(pieces) > 1:
                parts = (part for words, marked in pieces for part in (looks["marked" if marked else "cell"], words))
                sheet.write_rich_string(number, column, *parts, look)
            elif text:  # Never a formula or a link, nor <r>…</r>, which XlsxWriter takes for its own XML.
                whole_marked = looks["marked"] if pieces[0][1] else look
                sheet.write_string(number, column, text + " " * text.endswith("</r>"), whole_marked)
            else:
                sheet.write_blank(number, column, None, look)
            lines = max(lines, sum(len(line) * 1.15 // width + 1 for line in text.split("\n")))
        sheet.set_row(number, min(15 * lines + 4, 409))  # Not every program fits a row to wrapped text by itself.
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)


def _runs(pieces: markup.Pieces) -> markup.Pieces:
    """White space joins its neighbour, since spreadsheet programs differ on a run that holds nothing else."""
    runs: markup.Pieces = []
    for text, marked in pieces:
        if runs and not (text.strip() and runs[-1][0].strip()):
            runs[-1] = runs[-1][0] + text, marked if text.strip() else runs[-1][1]
        else:
            runs.append((text, marked))
    return runs


def _printable(text: str) -> str:
    return "\n".join(markup.one_line(line) for line in text.split("\n"))


def _invite_decisions(sheet: _Sheet, suggestions: Sequence[int]) -> None:
    """`suggestions` is their number in each row. All rows get one list, since lists do not move in a sort."""
    sheet.autofilter(0, 0, len(suggestions), len(_COLUMNS) - 1)
    if suggestions:
        column = list(_COLUMNS).index(DECISION)
        offered = [f"{SUGGESTION} {number + 1}" for number in range(min(max(suggestions), _MOST_LISTED))]
        choices = {
            "validate": "list",
            "source": [*get_args(Action), *offered],
            "error_message": "Choose from the list.",
            "input_title": "Your decision",
            "input_message": "For edit, type the whole sentence in the next cell. Blank: see “If left blank”.",
        }
        sheet.data_validation(1, column, len(suggestions), column, choices)


def _embed(sheet: _Sheet, review: Review) -> None:
    """The review as JSON, in pieces between bars, written so that no spreadsheet program finds anything to change."""
    data = json.dumps(
        review.model_dump(exclude={"findings": {"__all__": {"examples", "glosses", "heading", "before", "after"}}})
    )
    data = data.replace("_x", r"\u005fx").replace("\x7f", r"\u007f")
    for number, start in enumerate(range(0, len(data), _CELL_LIMIT)):
        sheet.write_string(number, 0, f"|{data[start : start + _CELL_LIMIT]}|")
    sheet.hide()
