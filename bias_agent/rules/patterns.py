"""Compile the packs' word patterns (docs/rules.md) to regular expressions.

Each distinct word test, such as `@female|@male`, gets one character and one bit. A sentence is written as a
space and the characters of the tests that it passes for each word, so matching runs inside `re`. The bits say
in one step whether a sentence has the words that a pattern needs; most patterns are never run or compiled.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from bias_agent.text.tokens import normalise

_FIRST_SYMBOL = 0x100
_REPEAT = r"(?:[?*+]|\{\d+(?:,\d+)?\})\??"
_TEST = r"(?:\\.|[^\s()?*+{}\\])+"
_PIECE = re.compile(rf"\s*(?:(?P<open>\((?:\?[!=]|\w+:)?)|(?P<body>\)|{_TEST})(?P<repeat>{_REPEAT})?|(?P<bad>\S))")
_PLAIN = re.compile(r"(?:\\.|[^\s()?*+{}\\&!^$])+")
_MACRO = re.compile(r"<(\w+)>")
_BOUNDED = {"*": "{0,30}", "+": "{1,30}"}
_GAP_LENGTH = 14

Test = frozenset[str]  # A word passes if it has any of these: `word`, `~lemma`, `@tag`.


class PatternError(ValueError):
    """A pattern that cannot be compiled. The caller adds the file and the line."""


class Hit(NamedTuple):
    """A match. Ranges count words, and exclude their end."""

    start: int
    end: int
    captures: dict[str, tuple[int, int]]


class _Part(NamedTuple):
    regex: str
    needs: frozenset[Test]


class Pattern:
    def __init__(self, regex: str, needs: int) -> None:
        self._source = regex
        self.needs = needs

    @cached_property
    def captures(self) -> frozenset[str]:
        return frozenset(re.findall(r"\(\?P<(\w+?)__>", self._source))

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        numbers = iter(range(len(self._source)))  # `re` wants each group's name to be unique.
        return re.compile(re.sub("__>", lambda _: f"__{next(numbers)}>", self._source))

    def occurs(self, code: str) -> bool:
        return self._regex.search(code) is not None

    def hits(self, code: str) -> Iterator[Hit]:
        """The match at each word where one starts."""
        position = 0
        while position < len(code) and (found := self._regex.search(code, position)):
            captures = {
                name.rpartition("__")[0]: _words(code, *found.span(name))
                for name, text in found.groupdict().items()
                if text is not None
            }
            yield Hit(*_words(code, *found.span()), captures)
            position = found.start() + 1


def _words(code: str, start: int, end: int) -> tuple[int, int]:
    return code.count(" ", 0, start), code.count(" ", 0, end)


class Compiler:
    """Compiles one pack's patterns, and then encodes words for them."""

    def __init__(self, macros: Mapping[str, list[str]], tags: Collection[str]) -> None:
        self._macros = macros
        self._tags = tags
        self._tests: dict[Test, int] = {}
        self._passes: dict[str, list[int]] = {}
        self._expanded: dict[str, _Part | None] = {}
        self._compiled: dict[str, list[Pattern]] = {}

    def compile(self, source: str) -> list[Pattern]:
        """A pattern that is only a macro becomes one for each of its lines, so that each can be skipped alone."""
        if source not in self._compiled:
            part = self._parse(source)
            if _MACRO.fullmatch(source) and not self._is_list(source[1:-1]):
                patterns = [pattern for line in self._lines(source[1:-1]) for pattern in self.compile(line)]
            else:
                patterns = [Pattern(part.regex, sum(1 << self._number(test) for test in part.needs))]
            self._compiled[source] = patterns
        return self._compiled[source]

    def encode(self, features: Iterable[str]) -> tuple[str, int]:
        """The characters and the bits of a word that has these features."""
        passed = {number for feature in features for number in self._passes.get(feature, ())}
        return " " + "".join([chr(_FIRST_SYMBOL + number) for number in passed]), sum([1 << n for n in passed])

    @property
    def features(self) -> Collection[str]:
        """Every word, `~lemma` and `@tag` that some pattern asks about."""
        return self._passes.keys()

    def _number(self, test: Test) -> int:
        if test not in self._tests:
            self._tests[test] = len(self._tests)
            for feature in test:
                self._passes.setdefault(feature, []).append(self._tests[test])
        return self._tests[test]

    def _has(self, test: Iterable[str]) -> str:
        return f"[^ ]*{chr(_FIRST_SYMBOL + self._number(frozenset(test)))}"

    def _parse(self, source: str) -> _Part:
        part, closing = self._choice(_PIECE.finditer(source))
        if closing:
            raise PatternError(f"a ) closes nothing in {source!r}")
        return part

    def _choice(self, pieces: Iterator[re.Match[str]]) -> tuple[_Part, re.Match[str] | None]:
        branches: list[list[_Part]] = [[]]
        for piece in pieces:
            if piece["bad"]:
                raise PatternError(
                    f"unexpected {piece['bad']!r} in {piece.string!r}; write \\{piece['bad']} for the mark"
                )
            if piece["body"] == ")":
                return self._either([_sequence(branch) for branch in branches]), piece
            if piece["body"] == "|":
                branches.append([])
            elif piece["open"]:
                branches[-1].append(self._group(piece, pieces))
            else:
                branches[-1].append(_repeated(self._element(piece["body"]), piece["repeat"]))
        return self._either([_sequence(branch) for branch in branches]), None

    def _group(self, opening: re.Match[str], pieces: Iterator[re.Match[str]]) -> _Part:
        inner, closing = self._choice(pieces)
        if not closing:
            raise PatternError(f"a ( is never closed in {opening.string!r}")
        kind = opening["open"]
        regex = f"(?P<{kind[1:-1]}__>{inner.regex})" if kind.endswith(":") else inner.regex
        if kind.startswith("(?"):
            regex = f"{kind}{regex})"
        return _repeated(_Part(regex, frozenset() if kind == "(?!" else inner.needs), closing["repeat"])

    def _either(self, branches: list[_Part]) -> _Part:
        if len(branches) == 1:
            return branches[0]
        needs = frozenset.intersection(*(branch.needs for branch in branches))
        if all(branch.needs for branch in branches):
            needs |= {frozenset().union(*(min(branch.needs, key=_commonness) for branch in branches))}
        return _Part(f"(?:{'|'.join(branch.regex for branch in branches)})", needs)

    def _element(self, text: str) -> _Part:
        if text in ("^", "$", "_", "..."):
            return _Part(self._special(text), frozenset())
        if _MACRO.fullmatch(text) and not self._is_list(text[1:-1]):
            return self._macro(text[1:-1])
        wanted, regex = [], " "
        for clause in re.split(r"(?<!\\)&", text):
            test = self._test(clause.removeprefix("!"))
            wanted += [] if clause.startswith("!") else [test]
            regex += f"(?{'!' if clause.startswith('!') else '='}{self._has(test)})"
        return _Part(regex + "[^ ]*+", frozenset(wanted))

    def _special(self, text: str) -> str:
        mark = self._has(["@punct"])
        if text == "^":
            return rf"\A(?: {mark}[^ ]*+)*+"
        if text == "$":
            return rf"(?=(?: {mark}[^ ]*+)*+\Z)"
        if text == "_":
            return f" (?!{mark})[^ ]*+"
        return f"(?: (?!{self._has([';', ':'])})[^ ]*+){{0,{_GAP_LENGTH}}}?"

    def _lines(self, macro: str) -> list[str]:
        if macro not in self._macros:
            raise PatternError(f"unknown macro <{macro}>")
        return self._macros[macro]

    def _is_list(self, macro: str, within: tuple[str, ...] = ()) -> bool:
        """Whether a macro is only a choice of single words, and so may be combined with `&`, `|` and `!`."""
        if macro in within:
            raise PatternError(f"the macro <{macro}> contains itself")
        return all(
            _PLAIN.fullmatch(line)
            and line not in ("_", "...")
            and all(self._is_list(inner, (*within, macro)) for inner in _MACRO.findall(line))
            for line in self._lines(macro)
        )

    def _macro(self, name: str) -> _Part:
        if name not in self._expanded:
            self._expanded[name] = None
            self._expanded[name] = self._either([self._parse(line) for line in self._lines(name)])
        if (part := self._expanded[name]) is None:
            raise PatternError(f"the macro <{name}> contains itself")
        return part

    def _test(self, clause: str) -> Test:
        features: set[str] = set()
        for atom in re.split(r"(?<!\\)\|", clause):
            if atom.startswith("<"):
                if not self._is_list(atom[1:-1]):
                    raise PatternError(f"{atom} is not a list of single words, so it cannot be part of {clause!r}")
                features.update(*map(self._test, self._lines(atom[1:-1])))
            elif atom.startswith("@") and atom[1:] not in self._tags:
                raise PatternError(f"no word can have the tag {atom}")
            elif not atom or atom.startswith("!"):
                raise PatternError(f"cannot read the word test {clause!r}")
            else:
                features.add(normalise(atom.removeprefix("\\")))
        return frozenset(features)


def _commonness(test: Test) -> tuple[int, int, list[str]]:
    """A guess at which test the fewest words pass: tags are commoner than words, and short words than long."""
    return sum(feature[0] == "@" for feature in test), -min(map(len, test)), sorted(test)


def _sequence(parts: list[_Part]) -> _Part:
    return _Part("".join(part.regex for part in parts), frozenset().union(*(part.needs for part in parts)))


def _repeated(part: _Part, repeat: str | None) -> _Part:
    if not repeat:
        return part
    optional = repeat.startswith(("?", "*", "{0"))
    bounded = _BOUNDED.get(repeat[0], repeat[0]) + repeat[1:]
    return _Part(f"(?:{part.regex}){bounded}", frozenset() if optional else part.needs)
