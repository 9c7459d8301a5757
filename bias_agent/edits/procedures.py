"""Rewrites that a table of replacements cannot express. A fix names one as its `procedure`."""

from collections.abc import Callable
from functools import lru_cache

from bias_agent.detect.detector import Match, Neighbours
from bias_agent.edits.agreement import UnsafeError
from bias_agent.edits.articles import fit_articles
from bias_agent.edits.changes import Change
from bias_agent.edits.pronouns import neutral_pronouns, paired_pronouns, plural_verbs
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import RuleSet
from bias_agent.packs.pack import Pack

Procedure = Callable[[RuleSet, Parse, Match, Neighbours, list[Change]], list[Change]]
"""Takes the changes that the fix has made so far and returns all of them, or raises UnsafeError."""


def _articles(rules: RuleSet, parse: Parse, _match: Match, _near: Neighbours, changes: list[Change]) -> list[Change]:
    return fit_articles(rules, parse, changes)


def _pronouns(rules: RuleSet, parse: Parse, match: Match, near: Neighbours, changes: list[Change]) -> list[Change]:
    return fit_articles(rules, parse, changes) + neutral_pronouns(parse, match, near)


def _plural(rules: RuleSet, parse: Parse, match: Match, near: Neighbours, changes: list[Change]) -> list[Change]:
    return _pronouns(rules, parse, match, near, changes) + plural_verbs(parse, match)


def _pairs(rules: RuleSet, parse: Parse, match: Match, _near: Neighbours, changes: list[Change]) -> list[Change]:
    return changes + paired_pronouns(parse, match, _word_for_either(rules.pack))


@lru_cache(8)
def _word_for_either(pack: Pack) -> str:
    for entry in pack.entries:
        if "either" in entry.tags.split():
            return entry.word
    raise UnsafeError


PROCEDURES: dict[str, Procedure] = {"articles": _articles, "pronouns": _pronouns, "plural": _plural, "pairs": _pairs}
