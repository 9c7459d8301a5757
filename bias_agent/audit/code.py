"""Source code as words: its comments, strings and identifiers, read through Pygments."""

import ast
import os
import re
import warnings
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pygments import token as kinds
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.token import is_token_subtype
from pygments.util import ClassNotFound

from bias_agent.errors import InputError
from bias_agent.packs.terms import Piece, split_pieces

_NAME_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_ESCAPE = re.compile(r"\\[nrt]")
_COMMENT_MARK = re.compile(r"^[ \t]*(?:#+|//+|/?\*+|--)", re.MULTILINE)
_HUMP = re.compile(r"_|[a-z][A-Z]")
SOURCE_SUFFIXES = frozenset(
    {".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".java", ".kt", ".cs", ".c", ".cpp", ".go", ".rs"}
    | {".rb", ".php", ".swift", ".sql"}
)
_NOT_OURS = frozenset({"node_modules", "site-packages", "venv"})


class Lexeme(NamedTuple):
    """`kind` is comment, string, name, keyword, number, symbol or newline."""

    kind: str
    text: str
    start: int


class Source:
    """Lexed source code. Its line ends are `\\n`, whatever they were in the file."""

    def __init__(self, content: str, code_language: str | None) -> None:
        self.text = re.sub(r"\r\n?", "\n", content.removeprefix("\ufeff")) + "\n"
        lexer = _named_lexer(code_language) if code_language else _guess_lexer(self.text)
        self.language: str = lexer.name
        self.lexemes = list(_lex(lexer, self.text))
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line(self, number: int) -> str:
        return self.text[self._line_starts[number - 1] : self._line_starts[number]].strip()

    def comments(self) -> Iterator[Lexeme]:
        """Each run of comment lines as one comment, with the marks blanked, so that a phrase may wrap."""
        spoken = (lexeme for lexeme in self.lexemes if lexeme.kind != "newline")
        for is_comment, group in groupby(spoken, lambda lexeme: lexeme.kind == "comment"):
            if is_comment:
                run = list(group)
                text = self.text[run[0].start : run[-1].start + len(run[-1].text)]
                yield Lexeme("comment", _COMMENT_MARK.sub(lambda mark: " " * len(mark[0]), text), run[0].start)

    def passages(self) -> Iterator[list[Piece]]:
        """The words of each comment, string and identifier."""
        yield from map(words_of, self.comments())
        yield from (words_of(lexeme) for lexeme in self.lexemes if lexeme.kind in ("string", "name"))


def source_files(folder: Path) -> Iterator[Path]:
    """The source code under a folder, in a stable order, without hidden folders and installed packages."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NOT_OURS)
        yield from (Path(parent, name) for name in sorted(files) if Path(name).suffix in SOURCE_SUFFIXES)


def words_of(lexeme: Lexeme) -> list[Piece]:
    """The words, with snake_case and camelCase taken apart."""
    text = _ESCAPE.sub("  ", lexeme.text)
    pieces = []
    for piece in split_pieces(text):
        written = text[piece.start : piece.end]
        if lexeme.kind == "name" or _HUMP.search(written):
            for part in _NAME_PART.finditer(written):
                pieces += split_pieces(part[0], lexeme.start + piece.start + part.start())
        else:
            pieces.append(Piece(piece.norm, lexeme.start + piece.start, lexeme.start + piece.end))
    return pieces


def _named_lexer(name: str) -> Lexer:
    for find in (get_lexer_by_name, get_lexer_for_filename):
        try:
            return find(name)
        except ClassNotFound:
            continue
    raise InputError(
        f"unknown programming language {name!r}; give python, javascript, another Pygments name, or a file name"
    )


def _guess_lexer(text: str) -> Lexer:
    """Python or JavaScript. Pygments' own guess is unreliable on a few lines."""
    python, javascript = get_lexer_by_name("python"), get_lexer_by_name("javascript")
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return max((javascript, python), key=lambda lexer: _fit(lexer, text))
    return python


def _fit(lexer: Lexer, text: str) -> int:
    found = Counter(str(kind).split(".")[1] for _, kind, _ in lexer.get_tokens_unprocessed(text))
    return found["Keyword"] + found["Comment"] - 3 * found["Error"]


def _lex(lexer: Lexer, text: str) -> Iterator[Lexeme]:
    """Pygments cuts strings and operators into parts; join them again."""
    start = 0
    for kind, group in groupby(lexer.get_tokens_unprocessed(text), lambda token: _kind(token[1], token[2])):
        values = [value for _, _, value in group]
        for value in values if kind == "symbol" else ["".join(values)]:
            if kind != "space":
                yield Lexeme("symbol" if kind == "operator" else kind, value, start)
            elif "\n" in value:
                yield Lexeme("newline", value, start)
            start += len(value)


def _kind(kind: kinds._TokenType, value: str) -> str:
    if is_token_subtype(kind, kinds.Comment) or is_token_subtype(kind, kinds.String.Doc):
        return "comment"
    if is_token_subtype(kind, kinds.String):
        return "string"
    if not value.strip(" \t\n\f\\"):
        return "space"
    if is_token_subtype(kind, kinds.Keyword) or is_token_subtype(kind, kinds.Operator.Word):
        return "keyword"
    if is_token_subtype(kind, kinds.Number):
        return "number"
    if any(letter.isalpha() for letter in value):
        return "name"
    return "symbol" if value.strip("<>=!-") else "operator"
