"""Conditions on a protected attribute in source code."""

from collections.abc import Iterator, Sequence

from bias_agent.audit.code import Lexeme, Source, words_of
from bias_agent.packs.terms import TermList

_BRANCHES = frozenset({"if", "elif", "elsif", "elseif", "unless", "while", "switch", "match", "case", "when", "where"})
_COMPARISONS = frozenset({"==", "===", "!=", "!==", "<>", "<", ">", "<=", ">=", "?"})
_JOINS = frozenset({".", "?.", "->", "::"})
_OPEN, _CLOSE = frozenset("([{"), frozenset(")]}")
_MAX_LEXEMES = 200  # Of one condition, so that unbalanced brackets cost linear time.


def condition_lines(source: Source, attribute: str, terms: TermList) -> list[int]:
    """The lines where a branch, a comparison or a ternary names the attribute."""
    code = [lexeme for lexeme in source.lexemes if lexeme.kind != "comment"]
    lines = set()
    for condition in _conditions(code):
        pieces = [piece for lexeme in condition if _can_name(lexeme) for piece in words_of(lexeme)]
        matches = terms.find([piece for piece in pieces if piece.norm.isalnum()])
        lines |= {source.line_of(match.start) for match in matches if match.term.group == attribute}
    return sorted(lines)


def _can_name(lexeme: Lexeme) -> bool:
    """An identifier, or a string short enough to be a key or a value."""
    return lexeme.kind == "name" or (lexeme.kind == "string" and len(lexeme.text.split()) <= 3)


def _conditions(code: Sequence[Lexeme]) -> Iterator[list[Lexeme]]:
    for index, lexeme in enumerate(code):
        branches = lexeme.kind == "keyword" and lexeme.text.lower() in _BRANCHES
        if branches or _compares(code, index):
            after = code[index + 1 : index + _MAX_LEXEMES]
            if branches:
                yield list(_branch(after))
                continue
            yield list(_operand(code[max(0, index - _MAX_LEXEMES) : index][::-1], _CLOSE, _OPEN))[::-1]
            if lexeme.text != "?":
                yield list(_operand(after, _OPEN, _CLOSE))


def _compares(code: Sequence[Lexeme], index: int) -> bool:
    lexeme = code[index]
    if lexeme.kind == "keyword" and lexeme.text == "in":
        return all(earlier.text != "for" for earlier in code[max(0, index - 8) : index])
    if lexeme.kind != "symbol" or lexeme.text not in _COMPARISONS:
        return False
    before, after = (
        [other.text for other in side] for side in (code[max(0, index - 2) : index], code[index + 1 : index + 3])
    )
    if lexeme.text == "?":  # Not `user?.age`, `age ?? 0` or `age?: number`.
        return after[:1] not in (["."], ["?"], [":"]) and before[-1:] != ["?"]
    is_bracket = (lexeme.text == "<" and after[1:] == [">"]) or (lexeme.text == ">" and "<" in before)
    return not is_bracket  # As in `Array<Gender>`.


def _branch(after: Sequence[Lexeme]) -> Iterator[Lexeme]:
    """The condition that follows a keyword such as `if`."""
    depth = 0
    for index, lexeme in enumerate(after):
        if depth == 0 and (lexeme.kind == "newline" or lexeme.text.lower() in (":", "{", ";", "else", "then")):
            return
        depth += (lexeme.text in _OPEN) - (lexeme.text in _CLOSE)
        if depth < 0:
            return
        yield lexeme
        following = after[index + 1].text if index + 1 < len(after) else ""
        if depth == 0 and after[0].text == "(" and lexeme.text == ")" and following not in ("and", "or"):
            return


def _operand(lexemes: Sequence[Lexeme], opening: frozenset[str], closing: frozenset[str]) -> Iterator[Lexeme]:
    """One side of a comparison, such as `row["age"].max()`, read outwards from the operator."""
    depth = 0
    for lexeme in lexemes:
        depth += (lexeme.text in opening) - (lexeme.text in closing)
        belongs = lexeme.kind in ("name", "string", "number") or lexeme.text in _JOINS or lexeme.text in closing
        if depth < 0 or (depth == 0 and not belongs and lexeme.text != "not") or lexeme.text in ("{", "}"):
            return
        yield lexeme
