"""Run the examples that a pack's patterns carry, and find the patterns that none exercises."""

import re
from collections.abc import Iterator

from bias_agent.checker import Checker
from bias_agent.engine import Engine
from bias_agent.grammar.matcher.matching import Pattern
from bias_agent.grammar.parse import Parse
from bias_agent.grammar.ruleset import GUARDS, PROVERB_ID
from bias_agent.packs.schema import Example, Rule
from bias_agent.text.masks import mask

_MARKED = re.compile(r"\[([^\[\]]*)\]")


def rule_problems(engine: Engine, code: str, rule: Rule, *, strict: bool) -> Iterator[str]:
    if not rule.examples or not rule.counterexamples:
        yield f"it needs at least one example and one counterexample in {code}"
    for example in rule.examples:
        yield from _run_example(engine, code, rule, example)
    for text in rule.counterexamples:
        draft = engine.draft(text, code)
        findings = [finding for sentence in draft.sentences for finding in sentence.findings]
        if wrong := [f for f in findings if f.rule_id == rule.id or (f.level == "bias" and rule.level == "bias")]:
            yield f"“{text}” must be left alone, but {wrong[0].rule_id} raises {wrong[0].level} on “{wrong[0].span}”"
        elif rule.level == "hint" and any(sentence.generalises for sentence in draft.sentences):
            yield f"“{text}” must not match"
    if strict and rule.id != PROVERB_ID:
        yield from _idle_patterns(engine, code, rule)


def marked_problems(checker: Checker) -> Iterator[str]:
    """A retag or a label must pick out just the words that its example has in brackets."""
    rules, pack = checker.rules, checker.rules.pack
    stated = [(f"retag {n}", *pair) for n, retag in enumerate(pack.retags) for pair in retag.where.items()]
    stated += [(f"label {name} {pair[0]}", *pair) for name, pairs in pack.labels.items() for pair in pairs.items()]
    for origin, source, example in stated:
        if not example:  # It is inherited, and the parent language has the example.
            continue
        patterns = rules.compiled(source)
        text = _MARKED.sub(r"\1", example)
        parse = rules.parser.parse(mask(text), before=patterns[0] if origin.startswith("retag") else None)
        if (found := _bracketed(text, parse, patterns)) != example:
            yield f"{pack.where(origin)}: the example “{example}” comes out as “{found}”"


def remedy_problems(engine: Engine, code: str) -> Iterator[str]:
    pack = engine.packs.get(code)
    for name, wordings in pack.remedies.items():
        for text, wanted in (wording.example for wording in wordings if wording.example):
            findings = [finding for sentence in engine.draft(text, code).sentences for finding in sentence.findings]
            offered = [s.sentence for f in findings for s in f.suggestions if s.strategy not in ("discuss", "delete")]
            if wanted not in offered:
                got = f"“{offered[0]}”" if offered else "no new wording"
                yield f"{pack.where(f'remedy {name}')}: “{text}” should be offered “{wanted}”, but gets {got}"


def _bracketed(text: str, parse: Parse, patterns: list[Pattern]) -> str:
    spans = sorted({hit.captures.get("it", hit.span) for pattern in patterns for hit in parse.hits(pattern)})
    marked, done = "", 0
    for start, end in spans:
        if start < end and parse.start(start) >= done:
            marked += f"{text[done : parse.start(start)]}[{text[parse.start(start) : parse.end(end - 1)]}]"
            done = parse.end(end - 1)
    return marked + text[done:]


def _idle_patterns(engine: Engine, code: str, rule: Rule) -> Iterator[str]:
    checker = engine.checker(code)
    texts = [*(example.text for example in rule.examples), *rule.counterexamples]
    parses = [checker.parse(sentence) for text in texts for sentence in engine.split(text, code).sentences]
    sources = [source for name in ("match", *GUARDS) for source in getattr(rule, name)]
    sources += [source for fix in rule.fix for source in (*fix.when, *fix.unless, *fix.unless_anywhere)]
    for source in dict.fromkeys(sources):
        if not any(parse.hits(pattern) for pattern in checker.rules.compiled(source) for parse in parses):
            yield f"no example or counterexample exercises the pattern {source!r}"


def _run_example(engine: Engine, code: str, rule: Rule, example: Example) -> Iterator[str]:
    draft = engine.draft(example.text, code)
    result = engine.finish(draft)
    level = example.level or rule.level
    if level == "hint":
        if not any(sentence.generalises for sentence in draft.sentences):
            yield f"“{example.text}” does not match"
    elif not any(finding.rule_id == rule.id and finding.level == level for finding in result.explanations):
        raised = ", ".join(f"{finding.rule_id} ({finding.level})" for finding in result.explanations) or "nothing"
        yield f"“{example.text}” should raise {level}, but raises {raised}"
    elif result.suggested_rewrite != (example.rewrite or example.text):
        yield f"“{example.text}” becomes “{result.suggested_rewrite}”, not “{example.rewrite or example.text}”"
