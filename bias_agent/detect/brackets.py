"""A translation in brackets changes together with the words that it translates, or neither changes."""

import re
from collections.abc import Callable
from typing import Final

from bias_agent.detect.draft import Sentence
from bias_agent.types import Edit

_BRACKET: Final = re.compile(r"\s*\(([^()]+)\)")

Check = Callable[[Sentence], bool]
"""Check a bracket as a sentence of its own. False if it is no translation that names a gender."""


def keep_translations(sentence: Sentence, check: Check) -> None:
    for finding in sentence.findings:
        found = _BRACKET.match(sentence.masked, finding.end - sentence.start) if finding.proposal else None
        if found is None:
            continue
        start, end = found.span(1)
        inner = Sentence(
            sentence.start + start, sentence.start + end, sentence.text[start:end], found[1], sentence.language
        )
        if check(inner):
            edits: list[Edit] = [edit for own in inner.findings for edit in own.proposal]
            finding.proposal = [*finding.proposal, *edits] if edits else []
