"""Keep an indefinite article right when an edit changes the word after it."""

from bias_agent.edits.agreement import UnsafeError
from bias_agent.edits.changes import Change
from bias_agent.grammar.morphology.lexicon import Spelling
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import RuleSet


def fit_articles(rules: RuleSet, parse: Parse, changes: list[Change]) -> list[Change]:
    """The changes, and one more for each word tagged `indefinite` that no longer suits the word after it."""
    article_before = Spelling(rules.pack.language.endings.get("article", {}).get("before", []))
    changed = {index for change in changes for index in range(change.start, change.end)}
    fitted = list(changes)
    for change in changes:
        index = change.start - 1
        if index < 0 or index in changed or "indefinite" not in parse.words[index].tags:
            continue
        if not (article := article_before(_first_word(parse, change))):
            raise UnsafeError
        if article != parse.words[index].norm:
            fitted.append(Change(index, index + 1, article))
    return fitted


def _first_word(parse: Parse, change: Change) -> str:
    """What stands where the change begins. Its capitals are kept where they may mark an abbreviation."""
    word = next(iter(change.text.split() + parse.tokens[change.end :]), "")
    return word.lower() if parse.masked.isupper() else word
