"""Score a text in every language at once. The costs of all languages travel side by side in one integer."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from itertools import repeat
from operator import itemgetter
from typing import Any

from bias_agent.text.langid_profile import EDGE, UNITS_PER_NAT, Profile, letter_runs, spans

# No word costs a language more than this above the best one: any text may hold a borrowed word.
WORD_LIMIT = 12 * UNITS_PER_NAT
_CACHE_SIZE = 50_000
_LONGEST_CACHED = 64
_MIDDLE = 1 << 13  # Keeps each 16-bit sum positive, although an n-gram's cost may be negative.


class _Memo(dict[str, int]):
    """A bounded cache. Threads may share it: the worst that a race does is compute a value twice."""

    def __init__(self, compute: Callable[[str], int]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> int:
        value = self._compute(key)
        if len(key) <= _LONGEST_CACHED:
            if len(self) >= _CACHE_SIZE:
                self.clear()
            self[key] = value
        return value


@cache
def _cutter(length: int) -> Callable[[str], Any]:
    return itemgetter(*spans(length))


class Model:
    """Several profiles, merged into one table."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._narrow = struct.Struct(f"<{len(profiles)}H")
        self._wide = struct.Struct(f"<{len(profiles)}I")
        self._start = int.from_bytes(self._narrow.pack(*repeat(_MIDDLE, len(profiles))), "little")
        self._letter = sum(profile.letter_cost << 16 * column for column, profile in enumerate(profiles))
        self._handicap = sum(profile.handicap << 32 * column for column, profile in enumerate(profiles))
        self._table: dict[str, int] = {}
        table, known = self._table, self._table.get
        for column, profile in enumerate(profiles):
            for cost, grams in profile.costs.items():
                shifted = cost << 16 * column
                for gram in grams.split():
                    table[gram] = earlier + shifted if (earlier := known(gram)) else shifted
        self._halves = int.from_bytes(self._wide.pack(*repeat(0x7FFFFFFF, len(profiles))), "little")
        self._words = _Memo(self._score_word)
        self._chunks = _Memo(self._score_chunk)

    def costs(self, text: str) -> tuple[int, ...] | None:
        """What the text costs in each profile, lower being likelier. None if it has no letters."""
        chunks = (text.lower() if text.isupper() or text.istitle() else text).split()
        if chunks:
            chunks[0] = chunks[0].lower()
        total = sum(map(self._chunks.__getitem__, chunks))
        return self._wide.unpack((total + self._handicap).to_bytes(self._wide.size, "little")) if total else None

    def _score_chunk(self, chunk: str) -> int:
        """Score what stands between two spaces. A capital suggests a name, which says less about the language."""
        if chunk.isascii() and chunk.isalpha() and chunk.islower() and len(chunk) <= 32:
            return self._words[chunk]
        total = sum(map(self._words.__getitem__, letter_runs(chunk)))
        return total if chunk.islower() or chunk == chunk.lower() else total >> 1 & self._halves

    def _score_word(self, word: str) -> int:
        grams = _cutter(len(word))(EDGE + word + EDGE)
        total = sum(filter(None, map(self._table.get, grams)), self._start + self._letter * (len(word) + 1))
        costs = self._narrow.unpack(total.to_bytes(self._narrow.size, "little"))
        best = min(costs)
        worst = best + WORD_LIMIT
        return int.from_bytes(self._wide.pack(*[c - best if c < worst else WORD_LIMIT for c in costs]), "little")
