"""Decide which plain lines are headings, captions or the items of a list that has no bullets."""

from typing import Final

from bias_agent.text.blocks import UNMARKED, Part
from bias_agent.text.cues import cues, defines_term
from bias_agent.text.lines import ending, is_unfinished, leads_in

# Ranks for headings whose level no file states. They lie below the stated ones, 1 to 9.
INFERRED: Final = 10
_DIVISION, _CAPITALS, _STRONG, _PLAIN = INFERRED, INFERRED + 10, INFERRED + 20, INFERRED + 30
_SUBJECT: Final = _PLAIN + 5
_LONGEST_HEADING: Final = 90
_MOST_WORDS: Final = 12
_LONGEST_ITEM: Final = 160


def assign_roles(masked: str, parts: list[Part]) -> list[Part]:
    """The parts, with paragraphs turned into what they prove to be."""
    lines = [masked[part.start : part.end] for part in parts]
    done: list[Part] = []
    for index, part in enumerate(parts):
        if part.cell is None and part.kind in ("paragraph", "item"):
            above = (done[-1], lines[index - 1]) if done else None
            below = None if index + 1 == len(parts) else (parts[index + 1], lines[index + 1])
            part = _item_role(part, lines[index], below) if part.marker else _role(part, lines[index], above, below)
        done.append(part)
    return done


def _is_short(line: str) -> bool:
    """Short, and not punctuated as a sentence."""
    return len(line) <= _LONGEST_HEADING and ending(line) not in ".,;:!?…" and len(line.split()) <= _MOST_WORDS


def _item_role(part: Part, line: str, below: tuple[Part, str] | None) -> Part:
    """A numbered or bold title over running text is a heading: "2.1 The family"."""
    if below is None or part.marker == UNMARKED or not _is_short(line):
        return part
    if part.marker.startswith("1.") and below[0].marker != part.marker:
        return _heading(part, _DIVISION + part.marker.count("."))
    titled = part.strong or line.isupper() or cues().announces_list(line) or cues().opens_exercise(line)
    return _heading(part, _PLAIN) if titled and below[0].kind != "item" else part


def _role(part: Part, line: str, above: tuple[Part, str] | None, below: tuple[Part, str] | None) -> Part:
    words = cues()
    if len(line) <= 2 * _LONGEST_ITEM and words.is_caption(line):
        return part._replace(kind="caption")
    if len(line) > _LONGEST_ITEM:
        return part
    title = line.rstrip(".:-– \x1f")
    short = _is_short(line)
    if below is not None and _is_short(title) and not line[0].islower():
        if words.is_division(line) and (short or part.strong or line.isupper()):
            return _heading(part, _DIVISION)
        if line.isupper() and not (below[1].isupper() and above and above[1].isupper() and below[0].kind == part.kind):
            return _heading(part, _CAPITALS)
        among_strong = below[0].strong and below[0].cell is None and above and above[0].strong
        if part.strong and (not among_strong or words.announces_list(title)):
            return _heading(part, _STRONG)
        if words.opens_exercise(line) or (words.announces_list(title) and not _names_an_item(above, below)):
            return _heading(part, _PLAIN)
        if words.is_subject(line) and _titles_fragments(above, below):
            return _heading(part, _SUBJECT)
    if defines_term(line) and any(other and defines_term(other[1]) for other in (above, below)):
        return part._replace(kind="item", marker=UNMARKED)
    if above is not None and not leads_in(line) and _continues_list(part, line, above, below):
        return part._replace(kind="item", marker=UNMARKED)
    if short and below is not None and not line[0].islower() and any(map(str.isalpha, line)):
        return part if _is_statement(line, above is None, below[0]) else _heading(part, _PLAIN)
    return part


def _is_statement(line: str, is_first: bool, below: Part) -> bool:
    """Whether a short line that looks like the text round it is no title, though it has no full stop."""
    if not is_first and (below.kind == "heading" or (below.strong and below.cell is None)):  # It has nothing to head.
        return True
    words = cues()
    if words.has_clause(line) and (below.kind == "paragraph" or is_unfinished(line)):
        return True
    return leads_in(line) or words.sets_task(line)


def _titles_fragments(above: tuple[Part, str] | None, below: tuple[Part, str]) -> bool:
    """As "Mother" does over "Cooks food", but not in a list of the family's members."""
    among_names = any(other and other[0].kind != "heading" and cues().is_subject(other[1]) for other in (above, below))
    return not among_names and below[0].kind != "heading" and len(below[1]) <= _LONGEST_ITEM


def _names_an_item(above: tuple[Part, str] | None, below: tuple[Part, str]) -> bool:
    """In "Duties of a wife", "Household chores", "Child care", the second line announces nothing."""
    if above is None or below[0].kind != "paragraph" or not cues().announces_list(above[1].rstrip(":")):
        return False
    return above[0].kind == "heading" and above[0].level == _PLAIN and _is_short(below[1])


def _continues_list(part: Part, line: str, above: tuple[Part, str], below: tuple[Part, str] | None) -> bool:
    words, (before, before_line) = cues(), above
    listed = before.marker == UNMARKED and before.kind == "item"
    if not listed and before.kind != "heading" and not leads_in(before_line):
        return False
    if listed and before.tight and not part.tight:  # A gap ends a list that had none.
        return False
    if below is not None and below[0].marker and _is_short(line):  # It heads the bullets under it.
        return False
    if below is not None and below[0].cell and not listed:  # It is the title of a table.
        return False
    announced = leads_in(before_line) or words.announces_list(before_line.rstrip(".")) or before.level == _SUBJECT
    if words.is_fragment(line) and not words.has_clause(line.partition(",")[0][:30]):
        return listed or announced or (below is not None and words.is_fragment(below[1]))
    if not _is_short(line):  # A sentence on a line of its own, among others like it.
        alone = ending(line) != "?" and ". " not in line and "\n" not in line
        more = below is not None and below[0].kind == "paragraph" and len(below[1]) <= _LONGEST_ITEM
        return alone and ((listed and ending(line) == ending(before_line)) or (announced and more and not listed))
    if below is None or line[0].islower():
        return listed or announced or line[0].islower()
    if below[0].kind == "paragraph" and _is_short(below[1]):
        return listed or announced or not words.announces_list(below[1])
    # The last of a list, or the heading of what follows.
    return listed and ((part.tight and not below[0].tight) or below[0].kind == "heading" or below[0].strong)


def _heading(part: Part, level: int) -> Part:
    return part._replace(kind="heading", level=level, marker="")
