"""A pack compiled: its rules, its checks for broken sentences, and the parser that feeds them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from bias_agent.errors import PackError
from bias_agent.grammar.matcher.matching import Pattern, PatternSet
from bias_agent.grammar.matcher.patterns import Compiler, PatternError
from bias_agent.grammar.morphology.affixes import tag_set
from bias_agent.grammar.morphology.analyser import Morphology
from bias_agent.grammar.morphology.lexicon import entry_tags
from bias_agent.grammar.parser import Parser, Retagging
from bias_agent.grammar.vocabulary import WORD_TAGS, Vocabulary
from bias_agent.grammar.waking import Waking
from bias_agent.packs.format1 import PREFIX
from bias_agent.packs.pack import Pack
from bias_agent.packs.schema import Fix, Proverb, Rule
from bias_agent.text.tokens import normal_words

PROVERB_ID: Final = "proverb"
GUARDS: Final = ("unless", "unless_anywhere", "unless_after", "only_after", "doubt", "doubt_anywhere", "doubt_after")
PLACEHOLDER: Final = re.compile(r"\{(\w+)(?::(\w+))?\}")
_morphology_of = lru_cache(maxsize=8)(Morphology)  # Its tables are slow to build, and agents may share a pack.


@dataclass(slots=True)
class CompiledFix:
    spec: Fix
    when: PatternSet
    unless: PatternSet
    unless_anywhere: PatternSet


@dataclass(slots=True)
class CompiledRule:
    spec: Rule
    match: PatternSet
    unless: PatternSet
    unless_anywhere: PatternSet
    unless_after: PatternSet
    only_after: PatternSet
    doubt: PatternSet
    doubt_anywhere: PatternSet
    doubt_after: PatternSet
    fixes: list[CompiledFix]


class RuleSet:
    def __init__(self, pack: Pack, disabled: Collection[str] = ()) -> None:
        self.pack = pack
        self.morphology = _morphology_of(pack)
        self._compiler = Compiler(pack.macros, _possible_tags(pack))
        specs = [spec for rule in pack.rules.values() for spec in _expand(rule, pack.proverbs)]
        enabled = [s for s in specs if s.level != "off" and not any(n in disabled for n in rule_names(pack, s))]
        self.rules = [self._rule(spec) for spec in enabled]
        self.patterns = PatternSet([pattern for rule in self.rules for pattern in rule.match.patterns])
        self.owners = [rule for rule in self.rules for _ in rule.match.patterns]  # The rule of each of those patterns.
        self.broken = {fault: self._compile(sources, f"broken {fault}") for fault, sources in pack.broken.items()}
        self.labels = {
            label: PatternSet([p for source in sources for p in self.compiled(source, f"label {label} {source}")])
            for label, sources in pack.labels.items()
        }
        self.remedies = {
            name: [(wording, self._compile([wording.match], f"remedy {name}")) for wording in wordings]
            for name, wordings in pack.remedies.items()
        }
        retags = [
            Retagging(pattern, tag_set(retag.keep), tag_set(retag.add), tag_set(retag.remove))
            for number, retag in enumerate(pack.retags)
            for pattern in self._compile([*retag.where, *retag.match], f"retag {number}").patterns
        ]
        encoding = self._compiler.encoding
        self.parser = Parser(Vocabulary(self.morphology, encoding), encoding, retags)
        self.waking = Waking(self.morphology, [normal_words(proverb.text) for proverb in pack.proverbs])

    def compiled(self, source: str, origin: str = "") -> list[Pattern]:
        """One of the pack's own patterns."""
        return self._compile([source], origin).patterns

    def _compile(self, sources: Iterable[str], origin: str) -> PatternSet:
        try:
            return PatternSet([pattern for source in sources for pattern in self._compiler.compile(source)])
        except PatternError as error:
            cause = str(error).replace(f"<{PREFIX}", "<")
            raise PackError(f"{self.pack.where(origin)}: {' '.join(origin.split()[:2])}: {cause}") from error

    def _rule(self, spec: Rule) -> CompiledRule:
        origin = f"rule {spec.id}"
        patterns = {name: self._compile(getattr(spec, name), origin) for name in ("match", *GUARDS)}
        fixes = [
            CompiledFix(fix, *(self._compile(part, origin) for part in (fix.when, fix.unless, fix.unless_anywhere)))
            for fix in spec.fix
        ]
        return CompiledRule(spec, **patterns, fixes=fixes)


@lru_cache(4096)
def placeholders(text: str) -> list[tuple[str, str, str]]:
    """A reason or a replacement in parts: plain text, then the name and form of a `{name:form}`, if one follows."""
    parts = [part or "" for part in PLACEHOLDER.split(text)] + ["", ""]
    return [(parts[index], parts[index + 1], parts[index + 2]) for index in range(0, len(parts), 3)]


def rule_names(pack: Pack, rule: Rule) -> list[str]:
    """What a config file may call a rule: also by the id of an earlier rule whose work it does."""
    ids = [rule.id, *[old for old, new in pack.policy.renamed.items() if rule.id in new]]
    return [*ids, *[f"{pack.code}.{name}" for name in ids], rule.name, rule.name.replace("–", "-")]


def _expand(rule: Rule, proverbs: list[Proverb]) -> list[Rule]:
    """The rule `proverb` stands for one rule for each row of `proverbs.csv`."""
    if rule.id != PROVERB_ID:
        return [rule]
    return [
        rule.model_copy(
            update={
                "match": [" ,|-|:|;? ".join(normal_words(proverb.text))],
                "reason": rule.reason.replace("{meaning}", proverb.meaning),
                "category": proverb.category,
                "level": "off" if rule.level == "off" else proverb.level,
            }
        )
        for proverb in proverbs
    ]


def _possible_tags(pack: Pack) -> set[str]:
    language = pack.language
    inflection = {tag for form in pack.forms for tag in form.tags.split()} | {f"agrees{c}" for c in pack.concords}
    return {
        *WORD_TAGS,
        *pack.lost_tags,
        *(f"#{concept}" for concept in pack.policy.concepts),
        *("singular", "plural", "extended", "maybe_verb", *language.extensions),
        *(f"class{name}" for name in pack.concords),
        *inflection,
        *(form.pos for form in pack.forms),
        *(f"maybe_{tag}" for tag in inflection),
        *(tag for entry in pack.entries for tag in entry_tags(entry)),
        *(tag for shape in language.shapes for tag in shape.tags.split()),
        *(tag for retag in pack.retags for tag in retag.add.split()),
    }
