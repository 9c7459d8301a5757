"""Validate language packs, and run the examples that their rules carry."""

from collections.abc import Iterator

from pydantic import BaseModel

from bias_agent.edits.procedures import PROCEDURES
from bias_agent.engine import Engine
from bias_agent.grammar.morphology.lexicon import pos_of
from bias_agent.grammar.ruleset import PLACEHOLDER, PROVERB_ID, CompiledRule, RuleSet
from bias_agent.packs.pack import Pack
from bias_agent.packs.schema import Example, Rule
from bias_agent.text.tokens import normalise

_BUILT_IN_FORMS = {"", "bare", "neutral", "opposite", "plural", "neutral_plural"}
_GLOSSED = ("gendered", "neutral", "action", "occupation", "generalization", "trait", "title")


class PackReport(BaseModel):
    code: str
    words: int
    proverbs: int
    rules: int
    examples: int
    problems: list[str]


def check_pack(engine: Engine, code: str) -> PackReport:
    """Raises PackError if the pack cannot be loaded at all."""
    rules = engine.checker(code).rules
    pack = rules.pack
    specs = [rule for rule in pack.rules.values() if rule.level != "off"]
    problems = [*_word_problems(pack), *_form_problems(rules)]
    for rule in {rule.spec.id: rule for rule in rules.rules}.values():
        found = [*_rule_problems(rules, rule), *_example_problems(engine, code, pack.rules[rule.spec.id])]
        problems += [f"{pack.where(f'rule {rule.spec.id}')}: {rule.spec.id}: {problem}" for problem in found]
    if PROVERB_ID in {rule.spec.id for rule in rules.rules}:
        problems += [
            f"pack {code}: proverbs.csv: “{proverb.text}” is not recognised"
            for proverb in pack.proverbs
            if not any(f.rule_id == PROVERB_ID for s in engine.draft(proverb.text, code).sentences for f in s.findings)
        ]
    elif pack.proverbs and PROVERB_ID not in pack.rules:
        problems.append(f"pack {code}: proverbs.csv needs a rule with the id {PROVERB_ID}")
    return PackReport(
        code=code,
        words=len(pack.entries),
        proverbs=len(pack.proverbs),
        rules=len(specs),
        examples=sum(len(rule.examples) + len(rule.counterexamples) for rule in specs),
        problems=problems,
    )


def _word_problems(pack: Pack) -> Iterator[str]:
    seen = set()
    for entry in pack.entries:
        place = f"pack {pack.code}: the word “{entry.word}”"
        if (key := (entry.word, entry.category, pos_of(entry), entry.noun_class, entry.tags)) in seen:
            yield f"{place} is listed twice"
        seen.add(key)
        if unknown := [name for name in entry.noun_class.split("/") if name and name not in pack.concords]:
            yield f"{place} has the class {unknown[0]}, which concords.csv lacks"
        if entry.category in _GLOSSED and not entry.gloss and entry.status != "user" and pack.code != "en":
            yield f"{place} has no gloss"


def _form_problems(rules: RuleSet) -> Iterator[str]:
    for form in rules.pack.forms:
        readings = rules.morphology.look_up(normalise(form.example))
        if form.example and not any(affix.form == form for r in readings for affix in r.affixes.members):
            yield f"pack {rules.pack.code}: forms.csv: “{form.example}” is not analysed as {form.pos} {form.prefix}"


def _rule_problems(rules: RuleSet, rule: CompiledRule) -> Iterator[str]:
    pack, spec = rules.pack, rule.spec
    captures = {"span"}.union(*(pattern.captures for pattern in rule.match.patterns))
    forms = _BUILT_IN_FORMS.union(*(form.tags.split() for form in pack.forms), pack.columns)
    texts = [spec.reason, *(text for fix in spec.fix for text in fix.replace.values())]
    for name, form in (pair for text in texts for pair in PLACEHOLDER.findall(text)):
        if name not in captures and name not in pack.language.slots:
            yield f"no pattern captures {{{name}}}"
        if form not in forms:
            yield f"{{{name}:{form}}} asks for an unknown form"
    named = [*spec.agree, *(name for fix in spec.fix for name in fix.replace)]
    yield from (f"no pattern captures {name}" for name in named if name not in captures)
    yield from (f"unknown procedure {fix.procedure}" for fix in spec.fix if fix.procedure not in ("", *PROCEDURES))


def _example_problems(engine: Engine, code: str, rule: Rule) -> Iterator[str]:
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
