"""Judge a document as a whole: its main language, and which passages depart from it."""

import re
from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import sub
from typing import Final, NamedTuple

from bias_agent.text.langid_model import WORD_LIMIT
from bias_agent.text.langid_profile import UNITS_PER_NAT
from bias_agent.types import UNDETERMINED

# How far ahead of its document's language a sentence must be to keep its own. One word is never enough.
CLEAR_LEAD: Final = WORD_LIMIT
_VOTE_LIMIT: Final = 40 * UNITS_PER_NAT  # The most that one sentence can say about its document.
_MOST_VOTERS: Final = 500  # A longer document is judged by an even sample of its sentences.
# A passage in a sibling language pays to begin and to end, and a toll for each of its sentences.
_SWITCH: Final = 10 * UNITS_PER_NAT
_TOLL: Final = 3 * UNITS_PER_NAT
# Text is plainly not in a declared language if another leads so far, and fits so many times better.
_PLAIN_LEAD: Final = 14 * UNITS_PER_NAT
_PLAIN_RATIO: Final = 3
_PACK_RATIO: Final = 1.6  # The user is not overruled for a pack that fits only a little better.
_LONGEST_NAME: Final = 3
_LIST_MARK: Final = re.compile(r"[,;\n]")

Costs = Sequence[int]


class Columns(NamedTuple):
    """What each place in `Costs` stands for."""

    codes: list[str]
    families: list[str]
    handicaps: list[int]


class Survey:
    """`scored` holds each sentence's costs. `declared` are the columns of the language that the user named."""

    def __init__(self, scored: Mapping[int, Costs], columns: Columns, declared: Sequence[int] = ()) -> None:
        families = columns.families
        self._scored, self._codes, self._declared = scored, columns.codes, declared
        self._families, self._handicaps = families, columns.handicaps
        self._members: dict[str, list[int]] = {}  # The sentences that are nearest to each family.
        for index, costs in scored.items():
            self._members.setdefault(families[costs.index(min(costs))], []).append(index)
        self._votes = {family: self._count(members) for family, members in self._members.items()}
        self._favourites = {family: self._favourite(family) for family in self._members}
        overall = [sum(column) for column in zip(*self._votes.values(), strict=True)]
        self.main = self._unless_declared(min(self._favourites.values(), key=overall.__getitem__), list(scored))
        self.chosen: dict[int, int] = {}
        for family, members in self._members.items():
            for index, column in zip(members, self._passages(family), strict=True):
                self.chosen[index] = column if self._stands(index, column) else self.main

    def certain(self) -> list[int]:
        """The favourite of each family that leads all others clearly, and fits. The commonest comes first."""
        found = []
        for family in sorted(self._members, key=lambda family: -len(self._members[family])):
            totals = self._totals(self._members[family])
            best, second = sorted(totals)[:2]
            stranger = min(total for total, name in zip(totals, self._families, strict=True) if name != family)
            if second - best > max(CLEAR_LEAD, best // 5) and 2 * best < stranger:
                found.append(totals.index(best))
        return found

    def _kin(self, family: str) -> list[int]:
        return [column for column, name in enumerate(self._families) if name == family]

    def _count(self, members: Sequence[int]) -> list[int]:
        """Each profile's cost over several sentences. The more of them, the less a handicap counts."""
        step = len(members) // _MOST_VOTERS + 1
        voters = [self._scored[index] for index in members[::step]]
        limits = [min(costs) + _VOTE_LIMIT for costs in voters]
        waived = 1 - len(members) ** -0.5
        return [
            step * sum(map(min, map(sub, column, repeat(int(waived * handicap))), limits))
            for column, handicap in zip(zip(*voters, strict=True), self._handicaps, strict=True)
        ]

    def _totals(self, members: Sequence[int]) -> list[int]:
        """How much worse each profile fits these sentences than the best one for each word would."""
        columns = zip(*(self._scored[index] for index in members[:: len(members) // _MOST_VOTERS + 1]), strict=True)
        return [sum(costs) - len(costs) * handicap for costs, handicap in zip(columns, self._handicaps, strict=True)]

    def _favourite(self, family: str) -> int:
        best = min(self._kin(family), key=self._votes[family].__getitem__)
        is_declared = self._declared and self._families[self._declared[0]] == family
        return self._unless_declared(best, self._members[family]) if is_declared else best

    def _unless_declared(self, column: int, members: Sequence[int]) -> int:
        """`column` if these sentences are plainly in it, or else the declared language."""
        if not self._declared or column in self._declared:
            return column
        totals = self._totals(members)
        declared = min(self._declared, key=totals.__getitem__)
        ratio = 1 + (_PLAIN_RATIO - 1) / len(members)  # Over many sentences, chance cannot explain even a small one.
        if self._codes[column] != UNDETERMINED:
            ratio = max(ratio, _PACK_RATIO)
        lead = totals[declared] - totals[column] - self._handicaps[column]
        return column if lead > _PLAIN_LEAD and totals[declared] > ratio * totals[column] else declared

    def _passages(self, family: str) -> list[int]:
        """The cheapest way to share a family's sentences among its languages, by Viterbi's method."""
        kin, favourite, members = self._kin(family), self._favourites[family], self._members[family]
        if len(kin) == 1 or len(members) == 1:
            return [favourite] * len(members)
        totals = {column: 0 if column == favourite else 2 * _SWITCH for column in kin}
        tolls = {column: -self._handicaps[column] if column == favourite else _TOLL for column in kin}
        sources: list[dict[int, int]] = []
        for index in members:
            costs, best = self._scored[index], min(kin, key=totals.__getitem__)
            switched = totals[best] + _SWITCH
            sources.append({column: column if totals[column] <= switched else best for column in kin})
            totals = {column: min(totals[column], switched) + costs[column] + tolls[column] for column in kin}
        path = [min(kin, key=lambda column: totals[column] + (0 if column == favourite else _SWITCH))]
        for source in sources[:0:-1]:
            path.append(source[path[-1]])
        return path[::-1]

    def _stands(self, index: int, column: int) -> bool:
        """Whether a sentence keeps a language that is not its document's."""
        if self._families[column] == self._families[self.main]:
            return True
        if self.main in self._declared:
            return self._unless_declared(column, [index]) == column
        costs = self._scored[index]
        return costs[self.main] - self._handicaps[self.main] - min(costs) > CLEAR_LEAD


def says_little(sentence: str) -> bool:
    """A lone word in plain letters, such as an animal's cry, or a list of names, says nothing against its document."""
    words = sentence.split()
    if len(words) == 1:
        return sentence.strip("“”‘’").isascii()
    if len(words) > _LONGEST_NAME * (len(_LIST_MARK.findall(sentence)) + 1) or sentence.isupper():
        return False
    small = sum(word == word.lower() and any(map(str.isalpha, word)) for word in words)  # Some scripts have no case.
    return 3 * small <= sum(word != word.lower() for word in words)
