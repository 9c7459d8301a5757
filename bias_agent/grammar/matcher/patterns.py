"""Compile the packs' word patterns (docs/rules.md) to steps over an encoded sentence."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Final, NamedTuple

from bias_agent.grammar.matcher import steps
from bias_agent.grammar.matcher.encoding import Bit, Condition, Encoding, Test
from bias_agent.grammar.matcher.matching import Pattern
from bias_agent.text.tokens import normalise

_REPEAT: Final = r"(?:[?*+]|\{\d+(?:,\d+)?\})\??"
_TEST: Final = r"(?:\\.|[^\s()?*+{}\\])+"
_PIECE: Final = re.compile(
    rf"\s*(?:(?P<open>\((?:\?[!=]|\w+:)?)|(?P<body>\)|{_TEST})(?P<repeat>{_REPEAT})?|(?P<bad>\S))"
)
_PLAIN: Final = re.compile(r"(?:\\.|[^\s()?*+{}\\&!^$])+")
_MACRO: Final = re.compile(r"<(\w+)>")
_COUNTS: Final = {"?": [0, 1], "*": [0, 30], "+": [1, 30]}
_MOST_REPEATS: Final = 99
_GAP_LENGTH: Final = 14


class PatternError(ValueError):
    """A pattern that cannot be compiled. The caller adds the file and the line."""


class _Part(NamedTuple):
    link: steps.Link
    needs: frozenset[Condition] = frozenset()  # It cannot match unless some word meets each.
    captures: frozenset[str] = frozenset()
    may_be_empty: bool = False
    bit: Bit | None = None  # If it is one word.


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
                needs = [self.encoding.bit(need) for need in _strongest(part.needs)]
                patterns = [Pattern(part.link, part.captures, needs)]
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
                return _either([_sequence(branch) for branch in branches]), piece
            if piece["body"] == "|":
                branches.append([])
            elif piece["open"]:
                branches[-1].append(self._group(piece, pieces))
            else:
                branches[-1].append(_repeated(self._element(piece["body"]), piece["repeat"]))
        return _either([_sequence(branch) for branch in branches]), None

    def _group(self, opening: re.Match[str], pieces: Iterator[re.Match[str]]) -> _Part:
        inner, closing = self._choice(pieces)
        if not closing:
            raise PatternError(f"a ( is never closed in {opening.string!r}")
        kind = opening["open"]
        if kind.endswith(":"):
            name = kind[1:-1]
            inner = inner._replace(link=steps.capture(name, inner.link), captures=inner.captures | {name}, bit=None)
        elif kind == "(?=":
            inner = _Part(steps.ahead(inner.link, True), inner.needs, inner.captures, may_be_empty=True)
        elif kind == "(?!":
            inner = _Part(steps.ahead(inner.link, False), may_be_empty=True)
        return _repeated(inner, closing["repeat"])

    def _element(self, text: str) -> _Part:
        if text not in self._elements:
            if text in ("^", "$", "_", "..."):
                self._elements[text] = self._special(text)
            elif _MACRO.fullmatch(text) and not self._is_list(text[1:-1]):
                self._elements[text] = self._macro(text[1:-1])
            else:
                self._elements[text] = self._word(re.split(r"(?<!\\)&", text))
        return self._elements[text]

    def _word(self, clauses: list[str]) -> _Part:
        wanted = [self._test(clause) for clause in clauses if not clause.startswith("!")]
        barred = [self._test(clause[1:]) for clause in clauses if clause.startswith("!")]
        condition = Condition(frozenset(wanted), frozenset(barred))
        bit = self.encoding.bit(condition)
        return _Part(steps.word(bit), frozenset([condition] if wanted else []), bit=bit)

    def _special(self, text: str) -> _Part:
        if text == "_":
            return self._word(["!@punct"])
        if text == "...":
            return _repeated(self._word(["!;|:"]), f"{{0,{_GAP_LENGTH}}}?")
        marks = self.encoding.bit(Condition(frozenset([self._test("@punct")])))
        return _Part(steps.edge(marks, text == "^"), may_be_empty=True)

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
        return _either([self._parse(line) for line in self._lines(name)])

    def _test(self, clause: str) -> Test:
        features: set[str] = set()
        for atom in re.split(r"(?<!\\)\|", clause):
            if atom.startswith("#"):
                if atom not in self._tags:
                    raise PatternError(f"concepts.csv has no concept {atom[1:]!r}")
                features.add(f"@{atom}")
            elif atom.startswith("<"):
                if not self._is_list(atom[1:-1]):
                    raise PatternError(f"{atom} is not a list of single words, so it cannot be part of {clause!r}")
                features.update(*map(self._test, self._lines(atom[1:-1])))
            elif atom.startswith("@") and atom[1:] not in self._tags:
                raise PatternError(f"no word can have the tag {atom}")
            elif not atom or atom.startswith("!"):
                raise PatternError(f"cannot read the word test {clause!r}")
            else:
                features.add(atom if atom.startswith("@") else normalise(atom.removeprefix("\\")))
        return frozenset(features)


def _strongest(needs: frozenset[Condition]) -> list[Condition]:
    return [need for need in needs if not any(other.implies(need) and not need.implies(other) for other in needs)]


def _commonness(test: Test) -> tuple[int, int, list[str]]:
    """A guess at which test the fewest words pass: tags are commoner than words, and short words than long."""
    return sum(feature[0] == "@" for feature in test), -min(map(len, test)), sorted(test)


def _sequence(parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    return _Part(
        steps.sequence([part.link for part in parts]),
        frozenset([need for part in parts for need in part.needs]),
        frozenset([name for part in parts for name in part.captures]),
        all(part.may_be_empty for part in parts),
    )


def _either(branches: list[_Part]) -> _Part:
    if len(branches) == 1:
        return branches[0]
    return _Part(
        steps.choice([branch.link for branch in branches]),
        _needs_of_any([branch.needs for branch in branches]),
        frozenset([name for branch in branches for name in branch.captures]),
        any(branch.may_be_empty for branch in branches),
    )


def _needs_of_any(branches: list[frozenset[Condition]]) -> frozenset[Condition]:
    """What a sentence must have whichever branch matches: what they all need, and one branch's rarest test."""
    if not all(branches):
        return frozenset()
    tests = [{test for need in needs for test in need.wanted} for needs in branches]
    rarest = frozenset([feature for own in tests for feature in min(own, key=_commonness)])
    loose = [Condition(frozenset([test])) for test in tests[0].intersection(*tests) | {rarest}]
    return branches[0].intersection(*branches).union(loose)


def _repeated(part: _Part, repeat: str | None) -> _Part:
    if not repeat:
        return part
    counts = _COUNTS.get(repeat[0]) or [int(number) for number in re.findall(r"\d+", repeat)]
    least, most, lazy = counts[0], counts[-1], len(repeat) > 1 and repeat.endswith("?")
    if not least <= most <= _MOST_REPEATS:
        raise PatternError(f"cannot repeat {repeat} times")
    if part.may_be_empty and most > 1:
        raise PatternError(f"what {repeat} repeats must hold at least one word")
    link = steps.run(part.bit, least, most, lazy) if part.bit else steps.repeat(part.link, least, most, lazy)
    return _Part(link, part.needs if least else frozenset(), part.captures, part.may_be_empty or not least)
