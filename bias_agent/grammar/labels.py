"""What a language's clause rules say of the words of one sentence."""

from typing import Final

from bias_agent.grammar.matcher.matching import PatternSet
from bias_agent.grammar.parse import Parse

_NONE: Final[frozenset[int]] = frozenset()


class Labels:
    """`labels["must"]` is the places of the words with that label. Its patterns run when it is first asked for."""

    __slots__ = ("_found", "_rules", "parse")

    def __init__(self, rules: dict[str, PatternSet], parse: Parse) -> None:
        self._rules = rules
        self.parse = parse
        self._found: dict[str, frozenset[int]] = {}

    def __getitem__(self, label: str) -> frozenset[int]:
        found = self._found.get(label)
        if found is None:
            found = self._found[label] = self._find(label)
        return found

    def _find(self, label: str) -> frozenset[int]:
        patterns = self._rules.get(label)
        if patterns is None:
            return _NONE
        places: list[int] = []
        for place in patterns.possible(self.parse.met):
            for hit in patterns.patterns[place].hits(self.parse.search):
                start, end = hit.captures.get("it", hit.span)
                places += range(start, end)
        return frozenset(places) if places else _NONE
