"""Rewrites that a table of replacements cannot express. A fix names one as its `procedure`."""

from collections.abc import Callable

from bias_agent.detect.detector import Match, Neighbours
from bias_agent.rewrite.changes import Change
from bias_agent.rules.parse import Parse
from bias_agent.rules.ruleset import RuleSet

Procedure = Callable[[RuleSet, Parse, Match, Neighbours, list[Change]], list[Change]]
"""Takes the changes that the fix has made so far and returns all of them, or raises UnsafeError."""

PROCEDURES: dict[str, Procedure] = {}
