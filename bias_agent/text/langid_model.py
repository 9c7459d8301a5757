"""Score a text in every language at once. The costs of all languages travel side by side in one integer."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from bias_agent.text.langid_profile import EDGE, MAX_WORD_LENGTH, UNITS_PER_NAT, Profile, letter_runs, windows

# No word costs a language more than this above the best one: any text may hold a borrowed word.
WORD_LIMIT = 12 * UNITS_PER_NAT
_CACHE_SIZE = 50_000
_LONGEST_CACHED = 64
_OPENING_QUOTES = "\"'“‘«"  # A capital after one of these starts speech, not a name.
_LONGEST_NAME = 3  # A sentence's first capital means nothing, unless so few words all have one.
_LANE = 32  # Bits for each language.
_TOP = 1 << _LANE - 1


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
    return itemgetter(*windows(length))


class Model:
    """Several profiles, merged into one table."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._lanes = struct.Struct(f"<{len(profiles)}i")
        self._ones = _pack([1] * len(profiles))
        self._handicap = _pack([profile.handicap for profile in profiles])
        self._letter = _pack([profile.letter_cost for profile in profiles])
        self._start = self._ones << 20  # Keeps every lane positive, although some costs are negative.
        self._overflow = (_TOP - WORD_LIMIT) * self._ones
        self._quarters = (_TOP // 2 - 1) * self._ones
        self._table: dict[str, int] = {}
        table, known = self._table, self._table.get
        for column, profile in enumerate(profiles):
            for cost, grams in profile.costs.items():
                shifted = cost << _LANE * column
                for gram in grams.split():
                    table[gram] = earlier + shifted if (earlier := known(gram)) else shifted
        self._windows = _Memo(self._score_window)
        self._chunks = _Memo(self._score_chunk)

    def costs(self, text: str) -> tuple[int, ...] | None:
        """What the text costs in each profile, lower being likelier. None if it has no letters."""
        chunks = (text.lower() if text.isupper() else text).split()
        if chunks and not (1 < len(chunks) <= _LONGEST_NAME and text.istitle()):
            chunks[0] = chunks[0].lower()
        total = sum(map(self._chunks.__getitem__, chunks))
        return self._unpack(total + self._handicap) if total else None

    def _unpack(self, packed: int) -> tuple[int, ...]:
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))

    def _score_chunk(self, chunk: str) -> int:
        """Score what stands between two spaces. A capital suggests a name, which counts a quarter."""
        if chunk.isalpha() and chunk.isascii() and chunk.islower() and len(chunk) <= MAX_WORD_LENGTH:
            return self._score_word(chunk)
        total = 0
        for word in letter_runs(chunk):
            total += self._chunks[word] if word.isascii() and word != chunk else self._score_word(word)
        return total if chunk == chunk.lower() or chunk[0] in _OPENING_QUOTES else total >> 2 & self._quarters

    def _score_word(self, word: str) -> int:
        """Each language's cost above the best one's, up to WORD_LIMIT."""
        total = sum(map(self._windows.__getitem__, _cutter(len(word))(EDGE + word + EDGE)), self._start)
        total -= min(self._unpack(total)) * self._ones
        over = (total + self._overflow) >> _LANE - 1 & self._ones  # 1 in each lane that reaches the limit.
        return total - (total & over * (_TOP - 1)) + over * WORD_LIMIT

    def _score_window(self, gram: str) -> int:
        """The cost of an n-gram and of all the shorter ones that end with it."""
        return self._table.get(gram, 0) + (self._windows[gram[1:]] if len(gram) > 1 else self._letter)


def _pack(values: Sequence[int]) -> int:
    return sum(value << _LANE * column for column, value in enumerate(values))
