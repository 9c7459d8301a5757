"""Every prefix of a language in a tree of letters, so that one walk finds all that a word begins with."""

from bias_agent.grammar.morphology.affixes import Affixes, Kind

Opening = tuple[Kind, str, Affixes]  # A kind of unlisted stem, the letters that it must end in, and its affixes.


class Prefix:
    """One spelling, and what it can stand before. It may be only the start of longer ones."""

    __slots__ = ("guessed", "listed", "longer")

    def __init__(self) -> None:
        self.longer: dict[str, Prefix] = {}
        self.listed: dict[Kind, Affixes] = {}
        self.guessed: list[Opening] = []

    def add(self, letters: str) -> "Prefix":
        prefix = self
        for letter in letters:
            prefix = prefix.longer.get(letter) or prefix.longer.setdefault(letter, Prefix())
        return prefix

    def along(self, word: str) -> list["Prefix"]:
        """The prefixes of a word, each at the index of its length."""
        path = [self]
        for letter in word:
            longer = path[-1].longer.get(letter)
            if longer is None:
                break
            path.append(longer)
        return path
