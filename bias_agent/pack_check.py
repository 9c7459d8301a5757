"""Validate language packs, and run the examples that their rules carry."""

from collections.abc import Iterator

from pydantic import BaseModel

from bias_agent.edits.procedures import PROCEDURES
from bias_agent.engine import Engine
from bias_agent.grammar.morphology.lexicon import pos_of
from bias_agent.grammar.ruleset import PLACEHOLDER, PROVERB_ID, CompiledRule, RuleSet
from bias_agent.pack_examples import marked_problems, remedy_problems, rule_problems
from bias_agent.packs.pack import Pack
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
    specs = [rule for rule in pack.rules.values() if rule.level != "off" and (rule.match or rule.id == PROVERB_ID)]
    problems = [*_word_problems(pack), *_form_problems(rules)]
    problems += [*marked_problems(engine.checker(code)), *remedy_problems(engine, code)]
    strict = pack.language.format == "2" and not any(map(engine.packs.is_format_1, engine.packs.folders[code]))
    problems += _tag_problems(pack) if strict else []
    for rule in {rule.spec.id: rule for rule in rules.rules if rule.spec.match}.values():
        spec = pack.rules[rule.spec.id]
        own = pack.origins[f"patterns {spec.id}"][0].parents[1] in engine.packs.folders[code]
        found = [*_rule_problems(rules, rule), *rule_problems(engine, code, spec, strict=strict and own)]
        problems += [f"{pack.where(f'rule {spec.id}')}: {spec.id}: {problem}" for problem in found]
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


def _tag_problems(pack: Pack) -> Iterator[str]:
    stated = [entry.tags for entry in pack.entries] + [form.tags for form in pack.forms]
    stated += [shape.tags for shape in pack.language.shapes] + [retag.add for retag in pack.retags]
    for tag in sorted({tag for tags in set(stated) for tag in tags.split()}.difference(pack.policy.tags())):
        if not tag.startswith("#"):
            yield f"pack {pack.code}: the tag {tag} has no definition; add a row to _shared/tags.csv"
    for number, retag in enumerate(pack.retags):
        if retag.match:
            yield f"{pack.where(f'retag {number}')}: its patterns have no examples; write them under `where`"


def _form_problems(rules: RuleSet) -> Iterator[str]:
    for form in rules.pack.forms:
        readings = rules.morphology.look_up(normalise(form.example))
        if form.example and not any(affix.form == form for r in readings for affix in r.affixes.members):
            yield f"pack {rules.pack.code}: forms.csv: “{form.example}” is not analysed as {form.pos} {form.prefix}"


def _rule_problems(rules: RuleSet, rule: CompiledRule) -> Iterator[str]:
    pack, spec = rules.pack, rule.spec
    captures = {"span"}.union(*(pattern.captures for pattern in rule.match.patterns))
    captures |= {"who"} if spec.refers else set()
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
