"""A language's character n-gram profile: how it is estimated from word counts, stored and read."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Final

from bias_agent.errors import PackError
from bias_agent.text.tokens import normalise

VERSION: Final = 1
ORDER: Final = 5
UNITS_PER_NAT: Final = 8  # Costs are negative log probabilities, in whole eighths of a nat.
MAX_WORD_LENGTH: Final = 32
MAX_COST: Final = 1000
EDGE: Final = "_"  # Stands before and after each word.
_ALPHABET: Final = 40
_DISCOUNT: Final = 0.85
_UNSPACED: Final = "\u0e00-\u0eff\u3040-\u9fff"  # Thai, Lao, Japanese and Chinese: two letters stand in for a word.
_LETTER_RUN: Final = re.compile(rf"(?=\w)[{_UNSPACED}]{{1,2}}|[^\W\d_]{{1,{MAX_WORD_LENGTH}}}")


@dataclass(frozen=True)
class Profile:
    """A word costs `letter_cost` for each letter and for its end, plus the cost of each n-gram in it."""

    letter_cost: int
    costs: Mapping[int, str]  # A cost, and the n-grams that have it, parted by spaces.
    family: str = ""  # Languages of one family are told apart by the whole document.
    handicap: int = 0  # Added once to each sentence: the higher, the more evidence the language needs.


def letter_runs(text: str) -> list[str]:
    """The words that profiles count: in normal form, and cut at hyphens, apostrophes and digits."""
    return _LETTER_RUN.findall(normalise(text))


def estimate(words: Mapping[str, float], size: int, family: str = "", handicap: int = 0) -> Profile:
    """A Kneser-Ney model of at most `size` n-grams, from word frequencies.

    Each n-gram stores only what it changes against the next shorter one, and the price of
    backing off from it, so that scoring is a plain sum that needs no back-off logic.
    """
    seen, counts = _count(words)
    kept = sorted(seen, key=lambda gram: (-seen[gram], len(gram), gram))[:size]
    total: defaultdict[str, float] = defaultdict(float)
    for gram, count in counts.items():
        total[gram[:-1]] += count
    spare = dict.fromkeys(total, 1.0)
    for gram in kept:
        spare[gram[:-1]] -= (counts[gram] - _DISCOUNT) / total[gram[:-1]]

    probability = {"": 1 / _ALPHABET}
    # Rounding these running sums, not each step, keeps a short n-gram's rounding error from biasing every word.
    running = {"": _cost(spare.get("", 1.0) / _ALPHABET)}
    by_cost: defaultdict[int, list[str]] = defaultdict(list)
    for gram in sorted(kept, key=lambda gram: (len(gram), gram)):
        backed_off = spare[gram[:-1]] * probability[gram[1:]]
        probability[gram] = (counts[gram] - _DISCOUNT) / total[gram[:-1]] + backed_off
        running[gram] = running[gram[1:]] + _cost(probability[gram] / backed_off * spare.get(gram, 1.0))
        if cost := round(running[gram]) - round(running[gram[1:]]):
            by_cost[cost].append(gram)
    costs = {cost: " ".join(grams) for cost, grams in sorted(by_cost.items())}
    return Profile(round(running[""]), costs, family, handicap)


def _count(words: Mapping[str, float]) -> tuple[Mapping[str, float], Mapping[str, float]]:
    """How often each n-gram occurs, and its Kneser-Ney count. Frequent words are damped."""
    seen: defaultdict[str, float] = defaultdict(float)
    for word, frequency in words.items():
        padded, weight = EDGE + word + EDGE, math.sqrt(frequency)
        for window in windows(len(word)):
            for start in range(window.start, window.stop):
                seen[padded[start : window.stop]] += weight
    contexts = Counter(gram[1:] for gram in seen if len(gram) > 1)
    return seen, {gram: contexts[gram] or max(count, 1) for gram, count in seen.items()}


@cache
def windows(length: int) -> list[slice]:
    """The longest n-gram that ends at each letter of a word, and at its end, once it has an EDGE on each side."""
    return [slice(max(0, end - ORDER), end) for end in range(2, length + 3)]


def _cost(probability: float) -> float:
    return -UNITS_PER_NAT * math.log(probability)


def dumps(profile: Profile) -> str:
    return json.dumps({"version": VERSION, **asdict(profile)}, ensure_ascii=False, indent=0) + "\n"


def read_profile(path: Path) -> Profile:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != VERSION:
            raise PackError(f"{path}: profile version {stored['version']!r} is unknown; this release reads {VERSION}.")
        costs = {int(cost): grams.strip() for cost, grams in stored["costs"].items()}
        profile = Profile(int(stored["letter_cost"]), costs, str(stored["family"]), int(stored["handicap"]))
    except OSError as error:
        raise PackError(f"{path}: cannot be read: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise PackError(f"{path}: not a language profile ({type(error).__name__}: {error}).") from error
    if profile.handicap < 0 or max(map(abs, [profile.letter_cost, profile.handicap, *costs])) > MAX_COST:
        raise PackError(f"{path}: a cost or the handicap is out of range.")
    return profile
