"""Rewrites that a table of replacements cannot express. A fix names one as its `procedure`."""

from collections.abc import Callable

from bias_agent.detect.detector import Match, Neighbours
from bias_agent.edits.articles import fit_articles
from bias_agent.edits.changes import Change
from bias_agent.edits.pronouns import neutral_pronouns
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import RuleSet

Procedure = Callable[[RuleSet, Parse, Match, Neighbours, list[Change]], list[Change]]
"""Takes the changes that the fix has made so far and returns all of them, or raises UnsafeError."""


def _articles(rules: RuleSet, parse: Parse, _match: Match, _near: Neighbours, changes: list[Change]) -> list[Change]:
    return fit_articles(rules, parse, changes)


def _pronouns(rules: RuleSet, parse: Parse, match: Match, near: Neighbours, changes: list[Change]) -> list[Change]:
    return fit_articles(rules, parse, changes) + neutral_pronouns(parse, match, near)


PROCEDURES: dict[str, Procedure] = {"articles": _articles, "pronouns": _pronouns}
