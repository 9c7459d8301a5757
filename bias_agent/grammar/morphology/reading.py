"""One way to read a word."""

from functools import lru_cache

from bias_agent.grammar.morphology.affixes import Affixes
from bias_agent.grammar.morphology.lexicon import Lexeme


class Reading:
    """A lexeme, its stem as spelled here, and the prefixes that could stand before it."""

    __slots__ = ("affixes", "lexeme", "stem")

    def __init__(self, lexeme: Lexeme, stem: str, affixes: Affixes) -> None:
        self.lexeme = lexeme
        self.stem = stem
        self.affixes = affixes

    @property
    def guessed_verb(self) -> bool:
        return self.lexeme.entry is None and self.lexeme.pos == "verb"

    @property
    def form_tags(self) -> frozenset[str]:
        return _as_guess(self.affixes.tags) if self.guessed_verb else self.affixes.tags

    @property
    def tags(self) -> frozenset[str]:
        return self.lexeme.tags | self.form_tags

    def narrowed(self, wanted: frozenset[str]) -> "Reading | None":
        """This reading with only the forms that have one of these tags. A guess at a tag counts as the tag."""
        if not wanted.isdisjoint(self.lexeme.tags):
            return self
        members = [
            affix
            for affix in self.affixes.members
            if f"agrees{affix.agrees}" in wanted or not wanted.isdisjoint(affix.form.tags.split())
        ]
        return Reading(self.lexeme, self.stem, Affixes(members, self.lexeme.pos)) if members else None


@lru_cache(4096)
def _as_guess(tags: frozenset[str]) -> frozenset[str]:
    return frozenset(f"maybe_{tag}" for tag in tags | {"verb"})
