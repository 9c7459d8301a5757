"""A key of passages: the biased and doubtful stretches of whole documents, and where they lie."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bias_agent.errors import InputError
from bias_agent.formats.labelled import LabelledRow, RowReader
from bias_agent.text.masks import mask
from bias_agent.text.tables import name_key
from bias_agent.text.tokens import normal_words

FIELDS = ("file", "biased", "category", "kind", "group")
_DOUBT = frozenset({"doubt", "doubtful", "review", "unsure"})
_LETTERS = re.compile(r"[^\W\d_]+")
_RUN = 3
_ALIKE = 0.6  # Of the shorter one's runs of words, the share that a sentence and a passage must have in common.


class Entry(NamedTuple):
    """A row of the key. Rows of one file that share a `group` are one passage."""

    place: str
    file: str
    text: str
    shingles: frozenset[str]
    doubtful: bool
    language: str | None
    category: str | None
    kind: str | None
    group: str


def read_key(reader: RowReader, path: Path, errors: list[str]) -> list[Entry]:
    """The rows that are not fair. One that cannot be read is added to `errors`."""
    entries: list[Entry] = []
    for row in reader.read(path):
        try:
            entries += filter(None, [_entry(row, reader)])
        except InputError as error:
            errors.append(f"{path}: {row.place}: {error}")
    return entries


def _entry(row: LabelledRow, reader: RowReader) -> Entry | None:
    hashed = row.values.get("shingles")
    text = "" if isinstance(hashed, list) and hashed and not row.get("text") else row.text(required=True)
    label = name_key(row.get("biased"))
    doubtful = label in _DOUBT and label not in reader.labels
    if not doubtful and row.biased() is False:
        return None
    if row.has("biased") and not label:
        raise InputError("it has no label; write bias, doubt or fair")
    runs = shingles(text) if text else frozenset(map(str, hashed or ()))
    category, kind = row.get("category") or None, row.get("kind") or None
    file = row.get("file").replace("\\", "/")
    return Entry(row.place, file, text, runs, doubtful, row.stated_language(), category, kind, row.get("group"))


def shingles(text: str) -> frozenset[str]:
    """A short hash of each run of three words. A key that may not quote its books gives these in place of text."""
    words = _LETTERS.findall(text.lower())
    runs = (" ".join(words[start : start + _RUN]) for start in range(max(len(words) - _RUN, 0) + 1))
    return frozenset(hashlib.sha256(run.encode()).hexdigest()[:8] for run in runs)


class Finder:
    """Finds a passage among one document's sentences, which are given masked."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._words = [normal_words(sentence) for sentence in sentences]
        self._all = [word for words in self._words for word in words]
        self._sentence_of = [index for index, words in enumerate(self._words) for _ in words]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(self._all):
            self._places[word].append(place)
        self._shingles = [shingles(sentence.replace("\u2060", "")) for sentence in sentences]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for index, runs in enumerate(self._shingles):
            for run in runs:
                self._holders[run].append(index)

    def find(self, entry: Entry) -> list[int]:
        """The sentences that hold it word for word, wherever they stand, or else those most like it."""
        return self._exactly(normal_words(mask(entry.text))) or self._nearly(entry.shingles)

    def _exactly(self, words: list[str]) -> list[int]:
        if not words:
            return []
        rarest = min(range(len(words)), key=lambda index: len(self._places.get(words[index], ())))
        starts = (place - rarest for place in self._places.get(words[rarest], ()) if place >= rarest)
        found = [set(self._sentence_of[s : s + len(words)]) for s in starts if self._all[s : s + len(words)] == words]
        # "Cooking", as an item of a list, does not mean every sentence that has the word.
        whole = [held for held in found if sum(len(self._words[index]) for index in held) == len(words)]
        return sorted(set().union(*(whole or found)))

    def _nearly(self, runs: frozenset[str]) -> list[int]:
        shared = Counter(index for run in runs for index in self._holders.get(run, ()))
        alike = {i: count for i, count in shared.items() if count >= _ALIKE * min(len(runs), len(self._shingles[i]))}
        most = max(alike.values(), default=0)
        found = {index for index, count in alike.items() if count == most}
        for index in sorted(found):
            for step in (-1, 1):
                neighbour = index + step
                while neighbour in alike and neighbour not in found:
                    found.add(neighbour)
                    neighbour += step
        return sorted(found)
