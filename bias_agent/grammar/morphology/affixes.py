"""The prefixes that `forms.csv` and `concords.csv` generate, and how they join a stem."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from bias_agent.packs.pack import Pack
from bias_agent.packs.schema import Form

VOWELS: Final = ("a", "e", "i", "o", "u")
NO_TAGS: Final[frozenset[str]] = frozenset()


class Affix(NamedTuple):
    """A form filled in: `{...}` slots by the class it agrees with, `[...]` slots by the class it refers to."""

    form: Form
    agrees: str
    refers: str


class Affixes:
    """All the affixes that are spelled alike before one kind of stem."""

    __slots__ = ("_tags", "has_object", "members")

    def __init__(self, members: list[Affix], pos: str) -> None:
        if len(members) > 1:  # A word that can be read with no prefix, or a verb with no object prefix, is read so.
            bare = [affix for affix in members if not affix.form.prefix]
            members = bare or [affix for affix in members if pos != "verb" or not affix.refers] or members
        self.members = members
        self.has_object = all(affix.refers for affix in members)
        self._tags: frozenset[str] | None = None

    @property
    def tags(self) -> frozenset[str]:
        if self._tags is None:
            tags = [affix.form.tags for affix in self.members]
            tags += [f"agrees{affix.agrees}" for affix in self.members if affix.agrees]
            self._tags = tag_set(" ".join(tags))
        return self._tags


@lru_cache(4096)
def tag_set(tags: str) -> frozenset[str]:
    """Words that have the same tags share one set."""
    return frozenset(tags.split())


def split_initial(stem: str) -> tuple[str, str]:
    """A stem's first vowel, long or short, which a prefix may swallow, and the rest, which always survives."""
    if len(stem) < 2 or not stem.startswith(VOWELS):
        return "", stem
    size = 2 if stem[0] == stem[1] and len(stem) > 2 else 1
    return stem[:size], stem[size:]


class Kind:
    """Of a stem: its part of speech, its ending and its first vowel."""

    __slots__ = ("ending", "initial", "pos", "table")

    def __init__(self, pos: str, ending: str, initial: str) -> None:
        self.pos, self.ending, self.initial = pos, ending, initial
        self.table: dict[str, Affixes] | None = None  # Built when it is first asked for.


class Grammar:
    """A pack's inflection tables."""

    def __init__(self, pack: Pack) -> None:
        self.concords = pack.concords
        self.columns = pack.columns
        self.slots = pack.language.slots
        self._joins = {name: _by_vowel(table) for name, table in pack.language.joins.items()}
        self.forms: dict[tuple[str, str], list[Form]] = {}
        for form in pack.forms:
            self.forms.setdefault((form.pos, form.ending), []).append(form)
        self._prefixes = cache(self._list_prefixes)

    def join(self, left: str, right: str, join: str) -> str:
        """Write two parts as one word: with the Nguni `merge`, na + umfana gives nomfana."""
        if left and join:
            joins = self._joins[join]
            vowel = right[:2] if right[:2] in joins else right[:1]  # A long one may have its own: na + iinkomo.
            for tail, result in joins.get(vowel, ()):
                if tail == f"^{left}" or left.endswith(tail):
                    return left[: len(left) - len(tail.lstrip("^"))] + result + right[len(vowel) :]
        return left + right

    def attach(self, affix: Affix, stem: str) -> str | None:
        """Generate a word. None if the tables have no such form for that class."""
        prefixes = self._spellings(affix)
        return self.join(prefixes[0], stem, affix.form.join) if prefixes else None

    def table(self, kind: Kind) -> dict[str, Affixes]:
        """Every way to begin a word with this kind of stem, up to and including the stem's first vowel."""
        if kind.table is None:
            members: dict[str, list[Affix]] = {}
            for prefix, affix in self._prefixes(kind.pos, kind.ending):
                spelled = self.join(prefix, kind.initial, affix.form.join) if kind.initial else prefix
                members.setdefault(spelled, []).append(affix)
            kind.table = {spelled: Affixes(alike, kind.pos) for spelled, alike in members.items()}
        return kind.table

    def _list_prefixes(self, pos: str, ending: str) -> list[tuple[str, Affix]]:
        forms = self.forms.get((pos, ending)) or ([] if ending else [Form(pos=pos)])
        return [
            (prefix, affix) for form in forms for affix in self._fillings(form) for prefix in self._spellings(affix)
        ]

    def _fillings(self, form: Form) -> list[Affix]:
        agrees = any(part[:1] == "{" and part.strip("{}") not in self.slots for part in form.prefix.split("+"))
        refers = [""] if "[" not in form.prefix else [*self.concords, ""] if "?]" in form.prefix else self.concords
        return [Affix(form, own, other) for own in (self.concords if agrees else [""]) for other in refers]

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
