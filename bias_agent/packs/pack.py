"""One language's data, read from layers of folders: the parent language, the shipped pack, the user's own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bias_agent.errors import PackError
from bias_agent.packs.format1 import PREFIX, Frozen, set_apart, with_concepts
from bias_agent.packs.policy import PolicyTable
from bias_agent.packs.schema import Entry, Form, Language, Proverb, Retag, Rule, RuleFile, Wording
from bias_agent.packs.tables import locate, read_models, read_table, read_yaml

Origin = tuple[Path, tuple[str | int, ...]]
_NEW_RULE_FIELDS = ("name", "category", "kind", "reason", "match")


@dataclass(eq=False)
class Pack:
    code: str
    language: Language
    policy: PolicyTable
    lineage: list[str]
    entries: list[Entry] = field(default_factory=list)
    proverbs: list[Proverb] = field(default_factory=list)
    concords: dict[str, dict[str, str]] = field(default_factory=dict)
    forms: list[Form] = field(default_factory=list)
    macros: dict[str, list[str]] = field(default_factory=dict)
    retags: list[Retag] = field(default_factory=list)
    broken: dict[str, list[str]] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    labels: dict[str, dict[str, str]] = field(default_factory=dict)
    discuss: str = ""
    remedies: dict[str, list[Wording]] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)
    unchanged: set[str] = field(default_factory=set)  # Macros that are as they were in format 1.
    lost_tags: set[str] = field(default_factory=set)
    retired: dict[str, Rule] = field(default_factory=dict)  # Rules of format 1 that a user's pack may adjust.

    def __post_init__(self) -> None:
        self.rules = {row.id: row.as_rule() for row in self.policy.rows if row.verdict in ("bias", "review")}

    @property
    def columns(self) -> set[str]:
        """Of `concords.csv`."""
        return {column for row in self.concords.values() for column in row}

    def where(self, key: str) -> str:
        """`file:line` of `rule ID`, `macro NAME`, `retag N` or `broken NAME`, for an error message."""
        return locate(*self.origins[key]) if key in self.origins else f"pack {self.code}"

    def add_folder(self, folder: Path, *, format_1: bool) -> None:
        """Lay a folder's files over what is loaded. A row or a rule with the same key replaces the earlier one."""
        tables = [folder / "words.csv", *sorted(folder.glob("words/*.csv"))]
        entries = [entry for path in tables if path.exists() for entry in self._read_words(path)]
        self.add_entries(with_concepts(entries, self.lineage) if format_1 else entries)
        if (path := folder / "proverbs.csv").exists():
            rows = {row.text: row for row in (*self.proverbs, *(row for _, row in read_models(path, Proverb)))}
            self.proverbs = [row for row in rows.values() if row.status != "removed"]
        if (path := folder / "concords.csv").exists():
            for _, row in read_table(path, ["class"], None):
                stated = {column: cell for column, cell in row.items() if cell}
                self.concords[row["class"]] = self.concords.get(row["class"], {}) | stated
        if (path := folder / "forms.csv").exists():
            for line, form in read_models(path, Form):
                self._check_form(form, f"{path}:{line}")
                self.forms.append(form)
        files = {path: read_yaml(path, RuleFile) for path in sorted(folder.glob("rules/*.yaml"))}
        named = {*self.macros, *(PREFIX + name for file in files.values() for name in file.macros)}
        for path, file in files.items():
            if format_1:  # A shipped macro that has not changed since is still the user's to replace.
                self.macros |= {name: [f"<{PREFIX}{name}>"] for name in file.macros if name in self.unchanged}
            self._add_rules(path, set_apart(file, named) if format_1 else file)

    def add_entries(self, entries: Iterable[Entry]) -> None:
        added = list(entries)
        replaced = {(entry.word, entry.category) for entry in added}
        kept = [entry for entry in self.entries if (entry.word, entry.category) not in replaced]
        self.entries = [entry for entry in added if entry.status != "removed"] + kept

    def add_frozen(self, frozen: Frozen) -> None:
        """Bring back what format 1 shipped."""
        self.macros |= frozen.macros
        self.unchanged |= {
            name
            for name, lines in self.macros.items()
            if lines == [line.replace(f"<{PREFIX}", "<") for line in frozen.macros.get(PREFIX + name, ())]
        }
        self.lost_tags.update(frozen.tags)
        self.retags += frozen.retags
        self.retired |= frozen.rules
        self.entries = frozen.retagged(self.entries)

    def forget_examples(self) -> None:
        """A parent language's example sentences are not this language's."""
        self.rules = {
            key: rule.model_copy(update={"examples": [], "counterexamples": []}) for key, rule in self.rules.items()
        }
        self.forms = [form.model_copy(update={"example": ""}) for form in self.forms]
        self.retags = [retag.model_copy(update={"where": dict.fromkeys(retag.where, "")}) for retag in self.retags]
        self.labels = {label: dict.fromkeys(patterns, "") for label, patterns in self.labels.items()}
        self.remedies = {
            name: [wording.model_copy(update={"example": None}) for wording in wordings]
            for name, wordings in self.remedies.items()
        }

    def _read_words(self, path: Path) -> Iterator[Entry]:
        for line, entry in read_models(path, Entry):
            for concept in entry.concept.split():
                if concept not in self.policy.concepts:
                    raise PackError(f"{path}:{line}: concepts.csv has no concept {concept!r}")
            yield entry

    def _check_form(self, form: Form, place: str) -> None:
        if form.ending and form.ending not in self.language.endings.get(form.pos, {}):
            raise PackError(f"{place}: language.yaml has no {form.pos} ending {form.ending!r}")
        if form.join and form.join not in self.language.joins:
            raise PackError(f"{place}: language.yaml has no join {form.join!r}")
        slots = self.columns.union(self.language.slots)
        for part in form.prefix.split("+"):
            if part.startswith(("{", "[")) and part.strip("{}[]?") not in slots:
                raise PackError(f"{place}: {part} is neither a column of concords.csv nor a slot in language.yaml")

    def _add_rules(self, path: Path, file: RuleFile) -> None:
        self.macros |= file.macros
        self.broken |= file.broken
        self.discuss = file.discuss or self.discuss
        self.origins |= {f"macro {name}": (path, ("macros", name)) for name in file.macros}
        self.origins |= {f"broken {name}": (path, ("broken", name)) for name in file.broken}
        for index, retag in enumerate(file.retag):
            self.origins[f"retag {len(self.retags)}"] = path, ("retag", index)
            self.retags.append(retag)
        for label, patterns in file.labels.items():
            self.labels[label] = self.labels.get(label, {}) | patterns
            self.origins |= {f"label {label} {pattern}": (path, ("labels", label, pattern)) for pattern in patterns}
        for name, wordings in file.remedies.items():
            self.remedies[name] = wordings + self.remedies.get(name, [])
            self.origins[f"remedy {name}"] = path, ("remedies", name)
        for index, rule in enumerate(file.rules):
            self._add_rule(rule, (path, ("rules", index)))

    def _add_rule(self, rule: Rule, origin: Origin) -> None:
        stated = {name: getattr(rule, name) for name in rule.model_fields_set}
        earlier = self.rules.get(rule.id)
        if not earlier and rule.id in self.retired and not rule.match:  # It adjusts the rows that replace the rule.
            for key in self.policy.renamed.get(rule.id, []):
                if key in self.rules:
                    self._add_rule(rule.model_copy(update={"id": key}), origin)
            return
        earlier = earlier or self.retired.get(rule.id)
        if missing := [] if earlier else [name for name in _NEW_RULE_FIELDS if name not in stated]:
            raise PackError(f"{locate(*origin)}: the new rule {rule.id} has no {missing[0]!r}")
        self.origins[f"rule {rule.id}"] = origin
        if rule.match or not earlier:
            self.origins[f"patterns {rule.id}"] = origin
        self.rules[rule.id] = earlier.model_copy(update=stated) if earlier else rule


def merge_languages(base: Language, layer: Language) -> Language:
    """Mappings merge by key, a layer's lists come before the base's, and other values are replaced."""
    stated = {name: _merge(getattr(base, name), getattr(layer, name)) for name in layer.model_fields_set}
    return base.model_copy(update=stated)


def _merge(base: Any, layer: Any) -> Any:
    if isinstance(layer, dict):
        return base | {key: _merge(base[key], value) if key in base else value for key, value in layer.items()}
    return layer + base if isinstance(layer, list) else layer
