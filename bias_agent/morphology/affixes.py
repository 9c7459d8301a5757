"""The prefixes that `forms.csv` and `concords.csv` generate, and how they join a stem."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from bias_agent.packs.pack import Pack
from bias_agent.packs.schema import Form

VOWELS = ("a", "e", "i", "o", "u")


class Affix(NamedTuple):
    """A form filled in: `{...}` slots by the class it agrees with, `[...]` slots by the class it refers to."""

    form: Form
    agrees: str
    refers: str


class Affixes:
    """All the affixes that are spelled alike before one kind of stem."""

    def __init__(self) -> None:
        self.members: list[Affix] = []

    def keep_plainest(self, pos: str) -> None:
        """A word that can be read with no prefix, or a verb with no object prefix, is read that way."""
        if len(self.members) > 1:
            bare = [affix for affix in self.members if not affix.form.prefix]
            self.members = (
                bare or [affix for affix in self.members if pos != "verb" or not affix.refers] or self.members
            )

    @cached_property
    def tags(self) -> frozenset[str]:
        tags = {tag for affix in self.members for tag in affix.form.tags.split()}
        return frozenset(tags | {f"agrees{affix.agrees}" for affix in self.members if affix.agrees})

    @cached_property
    def guessed_tags(self) -> frozenset[str]:
        return frozenset(f"maybe_{tag}" for tag in self.tags | {"verb"})

    @cached_property
    def has_object(self) -> bool:
        return all(affix.refers for affix in self.members)


def split_initial(stem: str) -> tuple[str, str]:
    """A stem's first vowel, which a prefix may swallow, and the rest, which always survives."""
    return (stem[0], stem[1:]) if stem.startswith(VOWELS) and len(stem) > 1 else ("", stem)


Kind = tuple[str, str, str]  # Of a stem: its part of speech, its ending and its first vowel.


class _Tables(dict[Kind, dict[str, Affixes]]):
    """Each table is built when it is first asked for."""

    def __init__(self, build: Callable[[str, str, str], dict[str, Affixes]]) -> None:
        self._build = build

    def __missing__(self, kind: Kind) -> dict[str, Affixes]:
        return self.setdefault(kind, self._build(*kind))


class Grammar:
    """A pack's inflection tables."""

    def __init__(self, pack: Pack) -> None:
        self.concords = pack.concords
        self.slots = pack.language.slots
        self._joins = {name: _by_vowel(table) for name, table in pack.language.joins.items()}
        self.forms: dict[tuple[str, str], list[Form]] = {}
        for form in pack.forms:
            self.forms.setdefault((form.pos, form.ending), []).append(form)
        self.tables = _Tables(self._table)
        self._prefixes = cache(self._list_prefixes)

    def join(self, left: str, right: str, join: str) -> str:
        """Write two parts as one word: with the Nguni `merge`, na + umfana gives nomfana."""
        if left and join:
            for tail, result in self._joins[join].get(right[:1], ()):
                if tail == f"^{left}" or left.endswith(tail):
                    return left[: len(left) - len(tail.lstrip("^"))] + result + right[1:]
        return left + right

    def attach(self, affix: Affix, stem: str) -> str | None:
        """Generate a word. None if the tables have no such form for that class."""
        prefixes = self._spellings(affix)
        return self.join(prefixes[0], stem, affix.form.join) if prefixes else None

    def _table(self, pos: str, ending: str, initial: str) -> dict[str, Affixes]:
        """Every way to begin a word whose stem starts with `initial`, up to and including that vowel."""
        table: dict[str, Affixes] = {}
        for prefix, affix in self._prefixes(pos, ending):
            if (spelled := self.join(prefix, initial, affix.form.join) if initial else prefix) not in table:
                table[spelled] = Affixes()
            table[spelled].members.append(affix)
        for affixes in table.values():
            affixes.keep_plainest(pos)
        return table

    def _list_prefixes(self, pos: str, ending: str) -> list[tuple[str, Affix]]:
        forms = self.forms.get((pos, ending)) or ([] if ending else [Form(pos=pos)])
        return [
            (prefix, affix) for form in forms for affix in self._fillings(form) for prefix in self._spellings(affix)
        ]

    def _fillings(self, form: Form) -> Iterator[Affix]:
        agrees = any(part[:1] == "{" and part.strip("{}") not in self.slots for part in form.prefix.split("+"))
        refers = [""] if "[" not in form.prefix else [*self.concords, ""] if "?]" in form.prefix else self.concords
        return (Affix(form, own, other) for own in (self.concords if agrees else [""]) for other in refers)

    def _spellings(self, affix: Affix) -> list[str]:
        """The usual spelling first. A cell may list several, parted by spaces."""
        spellings = [""]
        for part in affix.form.prefix.split("+"):
            name, choices = part.strip("{}[]?"), [part]
            if part[:1] in ("{", "["):
                noun_class = affix.agrees if part[0] == "{" else affix.refers
                cell = self.slots.get(name) or self.concords.get(noun_class, {}).get(name, "")
                choices = cell.split() if noun_class or name in self.slots else [""]
            spellings = [self.join(left, right, affix.form.join) for left in spellings for right in choices]
        return spellings


def _by_vowel(table: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
    joins: dict[str, list[tuple[str, str]]] = {}
    for parts, result in sorted(table.items(), key=lambda item: -len(item[0])):
        tail, _, vowel = parts.partition("+")
        joins.setdefault(vowel, []).append((tail, result))
    return joins
