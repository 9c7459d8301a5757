"""Which language each sentence of a document is in."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import repeat
from operator import sub
from pathlib import Path
from typing import Final

from bias_agent.errors import PackError
from bias_agent.files import data_dir
from bias_agent.text.langid_model import WORD_LIMIT, Model
from bias_agent.text.langid_profile import UNITS_PER_NAT, Profile, estimate, letter_runs, read_profile
from bias_agent.text.masks import mask
from bias_agent.types import UNDETERMINED

_SAMPLE_SIZE: Final = 20_000
_FEWEST_SAMPLE_WORDS: Final = 50
# How far ahead of its document's language a sentence must be to keep its own.
_CLEAR_LEAD: Final = WORD_LIMIT  # So one word is never enough.
_CLEAR_LEAD_IN_FAMILY: Final = 20 * UNITS_PER_NAT
_TIE: Final = 3 * UNITS_PER_NAT
_FEW_WORDS: Final = 4
# The most that one sentence can say about its document.
_VOTE_LIMIT: Final = 40 * UNITS_PER_NAT
_MOST_VOTERS: Final = 500  # A longer document is judged by an even sample of its sentences.

Costs = Sequence[int]


class Identifier:
    """Tells the languages of `folders` (code -> its pack folders) from each other and from all others."""

    def __init__(self, folders: Mapping[str, Sequence[Path]], *, others: Path | None = None) -> None:
        ours = [(code, profile) for code, paths in folders.items() for profile in _profiles(paths)]
        rivals = sorted((others or data_dir("lexicons") / "_other").glob("*.json"))
        named = ours + [(path.stem, read_profile(path)) for path in rivals]
        family_of = {name: profile.family for name, profile in named if profile.family}
        self._codes = [name if name in folders else UNDETERMINED for name, _ in named]
        self._families = [family_of.get(name, name) for name, _ in named]
        self._handicaps = [profile.handicap for _, profile in named]
        self._columns = range(len(named))
        self._model = Model([profile for _, profile in named])

    def identify(self, sentences: Sequence[str]) -> list[str]:
        """A code or "und" for each masked sentence of one document."""
        scored = [self._model.costs(sentence) for sentence in sentences]
        if len(scored) == 1:
            return [self._alone(sentences[0], scored[0], self._columns) if scored[0] else UNDETERMINED]
        lettered = [costs for costs in scored if costs]
        if not lettered:
            return [UNDETERMINED] * len(scored)
        main, favourites = self._survey(lettered)
        return [
            self._codes[self._choose(costs, main, favourites) if costs and not _is_one_word(sentence) else main]
            for sentence, costs in zip(sentences, scored, strict=True)
        ]

    def likeliest(self, text: str, among: Collection[str] | None = None) -> str:
        """The language of a text on its own. With `among`, the best of those codes, however poor the fit."""
        costs = self._model.costs(mask(text))
        columns = [column for column in self._columns if among is None or self._codes[column] in among]
        if costs and columns:
            return self._alone(text, costs, columns)
        return min(among) if among else UNDETERMINED

    def differs(self, text: str, code: str) -> bool:
        """True only when the text is clearly neither in this language nor in one of its family."""
        costs = self._model.costs(mask(text))
        families = {family for family, name in zip(self._families, self._codes, strict=True) if name == code}
        if not costs or not families:
            return False
        nearest = min(cost for cost, family in zip(costs, self._families, strict=True) if family in families)
        return nearest - min(costs) > _CLEAR_LEAD

    def _alone(self, text: str, costs: Costs, columns: Sequence[int]) -> str:
        """The best of `columns`. A few words on their own go to their family's usual language on a near tie."""
        best = _best(costs) if columns is self._columns else min(columns, key=costs.__getitem__)
        if self._handicaps[best] and len(text.split()) <= _FEW_WORDS:
            close = [c for c in columns if self._families[c] == self._families[best] and costs[c] - costs[best] < _TIE]
            best = min(close, key=self._handicaps.__getitem__)
        return self._codes[best]

    def _survey(self, scored: Sequence[Costs]) -> tuple[int, dict[str, int]]:
        """The document's main profile, and the best profile for its sentences of each family."""
        by_family: dict[str, list[Costs]] = {}
        for costs in scored:
            by_family.setdefault(self._families[_best(costs)], []).append(costs)
        votes = {family: self._votes(members) for family, members in by_family.items()}
        favourites = {
            family: min((c for c in self._columns if self._families[c] == family), key=totals.__getitem__)
            for family, totals in votes.items()
        }
        overall = [sum(column) for column in zip(*votes.values(), strict=True)]
        return min(favourites.values(), key=overall.__getitem__), favourites

    def _votes(self, scored: Sequence[Costs]) -> list[int]:
        """Each profile's cost over several sentences. The more of them, the less a handicap counts."""
        step = len(scored) // _MOST_VOTERS + 1
        voters = scored[::step]
        limits = [min(costs) + _VOTE_LIMIT for costs in voters]
        waived = 1 - len(scored) ** -0.5
        return [
            step * sum(map(min, map(sub, column, repeat(int(waived * handicap))), limits))
            for column, handicap in zip(zip(*voters, strict=True), self._handicaps, strict=True)
        ]

    def _choose(self, costs: Costs, main: int, favourites: Mapping[str, int]) -> int:
        own = _best(costs)
        favourite = favourites[self._families[own]]
        if favourite != main and costs[main] - self._handicaps[main] - costs[own] <= _CLEAR_LEAD:
            return main
        return favourite if costs[favourite] - costs[own] < _CLEAR_LEAD_IN_FAMILY else own


def _best(costs: Costs) -> int:
    return costs.index(min(costs))


def _profiles(folders: Sequence[Path]) -> Iterator[Profile]:
    for folder in folders:
        if (folder / "ngrams.json").is_file():
            yield read_profile(folder / "ngrams.json")
        if (folder / "sample.txt").is_file():
            yield _from_sample(folder / "sample.txt")


def _from_sample(path: Path) -> Profile:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise PackError(f"{path}: cannot be read: {error.strerror}.") from error
    try:
        text = raw.decode("utf-16" if raw.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    words = Counter(letter_runs(mask(text)))
    if words.total() < _FEWEST_SAMPLE_WORDS:
        raise PackError(f"{path}: has {words.total()} words; a sample needs at least {_FEWEST_SAMPLE_WORDS}.")
    return estimate(words, _SAMPLE_SIZE)


def _is_one_word(sentence: str) -> bool:
    """A lone word in plain letters, such as a name or an animal's cry, says nothing against its document."""
    return " " not in sentence and "\n" not in sentence and sentence.strip("“”‘’").isascii()
