"""Carry out a rule's `fix`: fill in its replacements, then make the rest of the sentence agree."""

import re
from collections.abc import Sequence
from typing import Final

from bias_agent.detect.detector import Match, Neighbours
from bias_agent.edits.agreement import UnsafeError, Walk, agrees_with
from bias_agent.edits.changes import Change, respell
from bias_agent.edits.procedures import PROCEDURES
from bias_agent.grammar.morphology.reading import Reading
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import CompiledFix, RuleSet, placeholders

_JOINED: Final = re.compile(r"(\S+?)\+(\S+)")


class Template:
    """One fix at one match."""

    def __init__(self, rules: RuleSet, parse: Parse, match: Match, neighbours: Neighbours) -> None:
        self._rules, self._parse, self._match, self._neighbours = rules, parse, match, neighbours
        self._morphology = rules.morphology

    def changes(self, fix: CompiledFix) -> list[Change]:
        """Nothing if the fix does not fit this sentence, or cannot be made safely."""
        parse, match, spec = self._parse, self._match, fix.spec
        if (
            any(name not in match.captures for name in spec.replace)
            or (fix.when.patterns and not parse.overlaps(fix.when, match.start, match.end))
            or parse.overlaps(fix.unless, match.start, match.end)
            or parse.has(fix.unless_anywhere)
        ):
            return []
        try:
            changes = [Change(*match.captures[name], self._fill(text)) for name, text in spec.replace.items()]
            if spec.procedure in PROCEDURES:
                changes = PROCEDURES[spec.procedure](self._rules, parse, match, self._neighbours, changes)
            elif spec.procedure:
                return []
            return changes + self._agreement(fix, changes)
        except UnsafeError:
            return []

    def _fill(self, text: str) -> str:
        if not text:
            return text
        parts = [plain + self._value(name, form) if name else plain for plain, name, form in placeholders(text)]
        filled = " ".join("".join(parts).split())
        if "+" not in text:
            return filled
        join = next(iter(self._rules.pack.language.joins), "")
        return _JOINED.sub(lambda found: self._morphology.grammar.join(found[1], found[2], join), filled)

    def _value(self, name: str, form: str) -> str:
        parse = self._parse
        if name not in self._match.captures:
            if name not in self._morphology.grammar.slots:
                raise UnsafeError
            return self._morphology.grammar.slots[name]
        start, end = self._match.captures[name]
        if start == end:
            return ""
        token = parse.tokens[start]
        if "cap" not in parse.words[start].tags:
            token = token.lower()
        rest = parse.masked[parse.end(start) : parse.end(end - 1)]
        if not form:
            return token + rest
        readings = parse.words[start].readings
        if form in self._morphology.grammar.columns:
            return self._concord(readings, form)
        entry = parse.words[start].entry
        if form == "neutral" and entry and " " in entry.word:  # A listed phrase is replaced whole.
            return phrase_counterpart(entry.neutral, "plural" in parse.words[end - 1].tags, self._rules)
        word = next((word for reading in readings if (word := reform(self._rules, reading, form))), None)
        if not word:
            raise UnsafeError
        return respell(word, token) + rest

    def _concord(self, readings: Sequence[Reading], column: str) -> str:
        cells = [self._morphology.grammar.concords.get(r.lexeme.noun_class, {}).get(column, "") for r in readings]
        if not any(cells):
            raise UnsafeError
        return next(filter(None, cells)).split()[0]

    def _agreement(self, fix: CompiledFix, changes: list[Change]) -> list[Change]:
        captures, agree = self._match.captures, fix.spec.agree
        if agree == "no" or not self._morphology.grammar.concords:
            return []
        if agree == "auto":
            heads = [
                (c.start, c.end, self._classes(c.start, c.end), self._new_classes(c.text)) for c in changes if c.text
            ]
        elif agree[0] in captures and agree[1] in captures:
            old, new = captures[agree[0]], captures[agree[1]]
            heads = [(min(old[0], new[0]), max(old[1], new[1]), self._classes(*old), self._classes(*new))]
        else:
            return []
        taken = {index for change in changes for index in range(change.start, change.end)}
        follow_on: list[Change] = []
        for start, end, old_classes, new_classes in heads:
            follow_on += follow(self._rules, self._parse, (start, end), old_classes, new_classes, taken, fix.spec.tense)
            if follow_on and self._carries_on(old_classes[0]):
                raise UnsafeError
        return follow_on

    def _carries_on(self, noun_class: str) -> bool:
        """Whether the next sentence opens with a verb of the old noun."""
        words = [word for parse in self._neighbours(1) for word in parse.words[:1]]
        return any(agrees_with(word, noun_class) and not word.nouns for word in words)

    def _classes(self, start: int, end: int) -> list[str]:
        nouns = next((word.nouns for word in self._parse.words[start:end] if word.nouns), [])
        return [reading.lexeme.noun_class for reading in nouns]

    def _new_classes(self, text: str) -> list[str]:
        analyse = self._rules.parser.analyse
        nouns = next((nouns for token in text.split() if (nouns := analyse(token).nouns)), [])
        return [reading.lexeme.noun_class for reading in nouns]


def follow(
    rules: RuleSet,
    parse: Parse,
    head: tuple[int, int],
    old: list[str],
    new: list[str],
    taken: set[int],
    tense: str = "",
) -> list[Change]:
    """The concords that change when the noun at `head` goes from one of the classes `old` to one of `new`."""
    if not old or not old[0]:
        return []
    if not new or not new[0]:
        raise UnsafeError
    concords = rules.morphology.grammar.concords
    if old[0] == new[0] or concords.get(old[0], {}).get("like", old[0]) == concords.get(new[0], {}).get("like", new[0]):
        return []
    return Walk(rules.morphology, parse, old[0], new[0], tense).run(*head, taken)


def phrase_counterpart(phrase: str, plural: bool, rules: RuleSet) -> str:
    singular, _, given_plural = phrase.partition("/")
    spelled = (given_plural or rules.morphology.lexicon.plural_of(singular)) if plural else singular
    if not spelled:
        raise UnsafeError
    return spelled


def reform(rules: RuleSet, reading: Reading, form: str) -> str | None:
    """A word as `{capture:form}` asks for it; docs/rules.md lists the forms."""
    morphology, lexeme = rules.morphology, reading.lexeme
    if form == "bare":
        return lexeme.word if lexeme.pos == "noun" else None
    if form not in ("neutral", "opposite", "plural", "neutral_plural"):
        return None if reading.guessed_verb else morphology.in_form(lexeme, form)
    stand_in = lexeme.lemma if form == "plural" else getattr(lexeme.entry, form.removesuffix("_plural"), "")
    other = morphology.counterpart(lexeme, stand_in, form.endswith("plural") or "plural" in lexeme.tags)
    return morphology.inflect(other, reading.affixes.members[0]) if other and stand_in else None
