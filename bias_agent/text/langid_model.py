"""Score a text in every language at once. The costs of all languages travel side by side in one integer."""

import struct
from collections.abc import Sequence
from typing import Final

from bias_agent.text.langid_profile import EDGE, MAX_WORD_LENGTH, UNITS_PER_NAT, Profile, letter_runs, windows

# No word costs a language more than this above the best one: any text may hold a borrowed word.
WORD_LIMIT: Final = 12 * UNITS_PER_NAT
_CACHE_SIZE = 50_000
_LONGEST_CACHED: Final = 64
_OPENING_QUOTES: Final = "\"'“‘«"  # A capital after one of these starts speech, not a name.
_LONGEST_NAME: Final = 3  # A sentence's first capital means nothing, unless so few words all have one.
_LANE: Final = 32  # Bits for each language.
_TOP: Final = 1 << _LANE - 1


class Model:
    """Several profiles, merged into one table."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._lanes = struct.Struct(f"<{len(profiles)}i")
        self._ones = _pack([1] * len(profiles))
        self._handicap = _pack([profile.handicap for profile in profiles])
        self._start = self._ones << 20  # Keeps every lane positive, although some costs are negative.
        self._overflow = (_TOP - WORD_LIMIT) * self._ones
        self._quarters = (_TOP // 2 - 1) * self._ones
        table: dict[str, int] = {}
        for column, profile in enumerate(profiles):
            for cost, grams in profile.costs.items():
                shifted = cost << _LANE * column
                for gram in grams.split():
                    table[gram] = earlier + shifted if (earlier := table.get(gram)) else shifted
        # On its first use, an n-gram's cost takes in that of the shorter ones that end with it. A bit above the lanes
        # marks those that have.
        self._table = table
        self._all_lanes = (1 << _LANE * len(profiles)) - 1
        self._letter = _pack([profile.letter_cost for profile in profiles]) + 2 * (self._all_lanes + 1)
        self._chunks: dict[str, int] = {}

    def costs(self, text: str) -> tuple[int, ...] | None:
        """What the text costs in each profile, lower being likelier. None if it has no letters."""
        chunks = (text.lower() if text.isupper() else text).split()
        if chunks and not (1 < len(chunks) <= _LONGEST_NAME and text.istitle()):
            chunks[0] = chunks[0].lower()
        total = 0
        for chunk in chunks:
            total += self._chunks.get(chunk) or self._kept(chunk, self._score_chunk(chunk))
        return self._unpack(total + self._handicap) if total else None

    def _unpack(self, packed: int) -> tuple[int, ...]:
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))

    def _score_chunk(self, chunk: str) -> int:
        """Score what stands between two spaces. A capital suggests a name, which counts a quarter."""
        if _is_plain(chunk) and chunk.islower():
            return self._score_word(chunk)
        total, bare = 0, chunk.rstrip(".,").lower()
        for word in [bare] if _is_plain(bare) else letter_runs(chunk):
            total += self._chunks.get(word) or self._kept(word, self._score_word(word))
        return total if chunk == chunk.lower() or chunk[0] in _OPENING_QUOTES else total >> 2 & self._quarters

    def _score_word(self, word: str) -> int:
        """Each language's cost above the best one's, up to WORD_LIMIT."""
        padded, total = EDGE + word + EDGE, self._start
        for window in windows(len(word)):
            total += self._cost_of(padded[window])
        total &= self._all_lanes
        total -= min(self._unpack(total)) * self._ones
        over = (total + self._overflow) >> _LANE - 1 & self._ones  # 1 in each lane that reaches the limit.
        return total - (total & over * (_TOP - 1)) + over * WORD_LIMIT

    def _cost_of(self, gram: str) -> int:
        """The cost of an n-gram's last letter, by the longest listed n-gram that ends with it."""
        while gram:
            cost = self._table.get(gram)
            if cost is not None:
                if cost < self._all_lanes:
                    cost = self._table[gram] = cost + self._cost_of(gram[1:])
                return cost
            gram = gram[1:]
        return self._letter

    def _kept(self, chunk: str, cost: int) -> int:
        """Threads may share the cache: the worst that a race does is compute a cost twice."""
        if len(chunk) <= _LONGEST_CACHED:
            if len(self._chunks) >= _CACHE_SIZE:
                self._chunks.clear()
            self._chunks[chunk] = cost
        return cost


def _is_plain(word: str) -> bool:
    return word.isalpha() and word.isascii() and len(word) <= MAX_WORD_LENGTH


def _pack(values: Sequence[int]) -> int:
    return sum(value << _LANE * column for column, value in enumerate(values))
