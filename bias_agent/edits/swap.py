"""Swap every gendered word for its opposite, with agreement: the counterfactual of a sentence."""

from bias_agent.edits.agreement import UnsafeError
from bias_agent.edits.changes import Change, spliced, to_splices
from bias_agent.edits.templates import follow, reform
from bias_agent.grammar.parse import GENDERS, Parse
from bias_agent.grammar.ruleset import RuleSet


def swap_sentence(rules: RuleSet, text: str, parse: Parse) -> tuple[str, list[str]]:
    """The swapped sentence, and the gendered words that had to stay."""
    changes: dict[int, Change] = {}
    kept = []
    for index, word in enumerate(parse.words):
        if word.tags & GENDERS:
            try:
                changes |= {change.start: change for change in _swap_word(rules, parse, index, set(changes))}
            except UnsafeError:
                kept.append(parse.tokens[index])
    return spliced(text, to_splices(text, parse, changes.values())), kept


def _swap_word(rules: RuleSet, parse: Parse, index: int, changed: set[int]) -> list[Change]:
    spellings = [reform(rules, reading, "opposite") for reading in parse.words[index].readings]
    if index in changed or not (opposite := next(filter(None, spellings), None)):
        raise UnsafeError
    old, new = (
        [reading.lexeme.noun_class for reading in word.nouns]
        for word in (parse.words[index], rules.parser.analyse(opposite))
    )
    is_modifier = "modifier" in parse.words[index].tags and "oblique" in parse.words[index].tags
    concords = [] if is_modifier else follow(rules, parse, (index, index + 1), old, new, changed)
    return [Change(index, index + 1, opposite), *concords]
