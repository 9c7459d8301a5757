"""Compile the packs' word patterns (docs/rules.md) to regular expressions over an encoded sentence."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from bias_agent.rules.matching import Encoding, Pattern, Test
from bias_agent.text.tokens import normalise

_REPEAT = r"(?:[?*+]|\{\d+(?:,\d+)?\})\??"
_TEST = r"(?:\\.|[^\s()?*+{}\\])+"
_PIECE = re.compile(rf"\s*(?:(?P<open>\((?:\?[!=]|\w+:)?)|(?P<body>\)|{_TEST})(?P<repeat>{_REPEAT})?|(?P<bad>\S))")
_PLAIN = re.compile(r"(?:\\.|[^\s()?*+{}\\&!^$])+")
_MACRO = re.compile(r"<(\w+)>")
_BOUNDED = {"*": "{0,30}", "+": "{1,30}"}
_GAP_LENGTH = 14
_MARK, _PAUSE = frozenset({"@punct"}), frozenset({";", ":"})


class PatternError(ValueError):
    """A pattern that cannot be compiled. The caller adds the file and the line."""


class _Part(NamedTuple):
    regex: str
    needs: frozenset[Test]


class Compiler:
    """Compiles one pack's patterns."""

    def __init__(self, macros: Mapping[str, list[str]], tags: Collection[str]) -> None:
        self._macros = macros
        self._tags = tags
        self.encoding = Encoding()
        self._elements: dict[str, _Part] = {}
        self._expanding: set[str] = set()
        self._compiled: dict[str, list[Pattern]] = {}

    def compile(self, source: str) -> list[Pattern]:
        """A pattern that is only a macro becomes one for each of its lines, so that each can be skipped alone."""
        if source not in self._compiled:
            part = self._parse(source)
            if _MACRO.fullmatch(source) and not self._is_list(source[1:-1]):
                patterns = [pattern for line in self._lines(source[1:-1]) for pattern in self.compile(line)]
            else:
                patterns = [self.encoding.pattern(*part)]
            self._compiled[source] = patterns
        return self._compiled[source]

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
        if text not in self._elements:
            if text in ("^", "$", "_", "..."):
                self._elements[text] = _Part(self._special(text), frozenset())
            elif _MACRO.fullmatch(text) and not self._is_list(text[1:-1]):
                self._elements[text] = self._macro(text[1:-1])
            else:
                self._elements[text] = self._word(re.split(r"(?<!\\)&", text))
        return self._elements[text]

    def _word(self, clauses: list[str]) -> _Part:
        wanted = [self._test(clause) for clause in clauses if not clause.startswith("!")]
        barred = [self._test(clause[1:]) for clause in clauses if clause.startswith("!")]
        return _Part(self.encoding.word(wanted, barred), frozenset(wanted))

    def _special(self, text: str) -> str:
        word = self.encoding.word
        if text == "^":
            return rf"\A(?:{word([_MARK])})*+"
        if text == "$":
            return rf"(?=(?:{word([_MARK])})*+\Z)"
        return word(barred=[_MARK]) if text == "_" else f"(?:{word(barred=[_PAUSE])}){{0,{_GAP_LENGTH}}}?"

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
        if name in self._expanding:
            raise PatternError(f"the macro <{name}> contains itself")
        self._expanding.add(name)
        return self._either([self._parse(line) for line in self._lines(name)])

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
    if (counts := [int(number) for number in re.findall(r"\d+", repeat)]) != sorted(counts) or max(
        counts, default=0
    ) > 99:
        raise PatternError(f"cannot repeat {repeat} times")
    optional = repeat.startswith(("?", "*", "{0"))
    bounded = _BOUNDED.get(repeat[0], repeat[0]) + repeat[1:]
    return _Part(f"(?:{part.regex}){bounded}", frozenset() if optional else part.needs)
