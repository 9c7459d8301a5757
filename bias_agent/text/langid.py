"""Which language each sentence of a document is in."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

from bias_agent.errors import PackError
from bias_agent.files import data_dir
from bias_agent.text.langid_model import Model
from bias_agent.text.langid_profile import UNITS_PER_NAT, Profile, estimate, letter_runs, read_profile
from bias_agent.text.langid_survey import CLEAR_LEAD, Columns, Costs, Survey, says_little
from bias_agent.text.masks import mask
from bias_agent.types import UNDETERMINED

_SAMPLE_SIZE: Final = 20_000
_FEWEST_SAMPLE_WORDS: Final = 50
_TIE: Final = 3 * UNITS_PER_NAT
_FEW_WORDS: Final = 4


class Identifier:
    """Tells the languages of `folders` (code -> its pack folders) from each other and from all others."""

    def __init__(self, folders: Mapping[str, Sequence[Path]], *, others: Path | None = None) -> None:
        ours = [(code, profile) for code, paths in folders.items() for profile in profiles_in(paths)]
        rivals = sorted((others or data_dir("lexicons") / "_other").glob("*.json"))
        named = ours + [(path.stem, read_profile(path)) for path in rivals]
        family_of = {name: profile.family for name, profile in named if profile.family}
        self._names = [name for name, _ in named]
        self._codes = [name if name in folders else UNDETERMINED for name in self._names]
        self._families = [family_of.get(name, name) for name in self._names]
        self._handicaps = [profile.handicap for _, profile in named]
        self._columns = range(len(named))
        self._layout = Columns(self._codes, self._families, self._handicaps)
        self._model = Model([profile for _, profile in named])

    def identify(self, sentences: Sequence[str], declared: str | None = None) -> list[str]:
        """A code or "und" for each masked sentence of one document.

        A `declared` language stands wherever the text is not plainly in another.
        """
        if declared is not None and declared not in self._names:
            return [declared] * len(sentences)
        scored = [self._model.costs(sentence) for sentence in sentences]
        if declared and all(not costs or self._names[costs.index(min(costs))] == declared for costs in scored):
            return [declared] * len(sentences)
        if len(scored) == 1 and declared is None:
            return [self._alone(sentences[0], scored[0], self._columns) if scored[0] else UNDETERMINED]
        telling = {i: costs for i, costs in enumerate(scored) if costs and not says_little(sentences[i])}
        voters = telling or ({} if declared else {i: costs for i, costs in enumerate(scored) if costs})
        if not voters:
            return [declared or UNDETERMINED] * len(scored)
        expected = [column for column in self._columns if self._names[column] == declared]
        survey = Survey(voters, self._layout, expected)
        return [self._codes[survey.chosen[i] if i in telling else survey.main] for i in range(len(scored))]

    def rivals(self, sentences: Sequence[str]) -> list[str]:
        """Which languages without a pack these sentences are in: none, if no profile fits them well enough to say."""
        voters = {i: costs for i, sentence in enumerate(sentences) if (costs := self._model.costs(sentence))}
        columns = Survey(voters, self._layout).certain() if voters else []
        return [self._names[column] for column in columns if self._codes[column] == UNDETERMINED]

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
        return nearest - min(costs) > CLEAR_LEAD

    def _alone(self, text: str, costs: Costs, columns: Sequence[int]) -> str:
        """The best of `columns`. A few words on their own go to their family's usual language on a near tie."""
        best = costs.index(min(costs)) if columns is self._columns else min(columns, key=costs.__getitem__)
        if self._handicaps[best] and len(text.split()) <= _FEW_WORDS:
            close = [c for c in columns if self._families[c] == self._families[best] and costs[c] - costs[best] < _TIE]
            best = min(close, key=self._handicaps.__getitem__)
        return self._codes[best]


def profiles_in(folders: Sequence[Path]) -> Iterator[Profile]:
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
