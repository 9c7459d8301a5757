"""What a line's own words say about its role, by the lists in `lexicons/_shared/structure.yaml`."""

import re
from functools import cache
from itertools import pairwise
from typing import Final

import yaml

from bias_agent.files import data_dir
from bias_agent.text.tokens import normal_words, normalise

_LOADER: Final = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER: Final = re.compile(r"\d+[a-z]?|[ivx]+|[a-h]")
_GAP: Final = re.compile(r"_{4}|\.{6}|…{2}")
_TERM: Final = re.compile(r"[\w'’/()]++(?:[ \x1f-]{1,3}[\w'’/()]++){0,3}[ \x1f]*+[-–—:]\s+\w")
_OPENING: Final = 40  # Characters that hold a line's first words.
_LONGEST_TITLE: Final = 80
_MOST_WORDS: Final = 8


class Cues:
    def __init__(self, lists: dict[str, frozenset[str]]) -> None:
        self.unfinished = lists["unfinished"]
        self.opening = lists["opening"]
        self._clause = lists["clause"]
        self._listing = lists["listing"]
        self._links = lists["listing_links"]
        self._late_links = lists["listing_late_links"]
        self._listing_first = lists["listing_first"]
        self._announcing = lists["announcing"]
        self._subjects = lists["subjects"]
        self._filler = lists["announcing"] | lists["unfinished"] | (lists["opening"] - lists["subjects"])
        self._fragment_words = lists["fragment_words"]
        self._fragment_prefixes = tuple(lists["fragment_prefixes"])
        self._fragment_suffixes = tuple(lists["fragment_suffixes"])
        self._exercise = lists["exercise"]
        self._qualifiers = lists["exercise"] | lists["exercise_qualifiers"]
        self._instruction = re.compile(rf"\W*(?:{_any(lists['instruction'])})\b(?!['-])")
        self._marks = re.compile(rf"(?:\[\d\d?\]|[(\[]\d\d? ?(?:{_any(lists['marks'])})[)\]])\W*$")
        self._division = re.compile(rf"(?:{_any(lists['division'])})\s+(?:\d+|[ivx]+)\b")
        self._caption = re.compile(rf"(?:{_any(lists['caption'])})\.?\s*\d[\d.]*[a-z]?\s*([:.–—-]|$)?")

    def has_clause(self, line: str) -> bool:
        return not self._clause.isdisjoint(normal_words(line))

    def announces_list(self, line: str) -> bool:
        """As "Duties of a wife" and "A wife's duties" do, and "Doing household chores" does not."""
        words = normal_words(line) if len(line) <= _LONGEST_TITLE else []
        if not words or self.is_fragment(line) or not self._clause.isdisjoint(words):
            return False
        if words[0] in self._listing_first:
            return len(words) <= _MOST_WORDS and ":" not in line
        # After another word, fewer links will do: "Main duties of", but not "Solves problems in".
        pairs = enumerate(pairwise(words[:4]))
        linked = any(a in self._listing and b in (self._late_links if at else self._links) for at, (a, b) in pairs)
        named = words[-1] in self._listing and (len(words) < 3 or any("'" in word for word in words))
        return (linked or named) and "," not in line.partition(":")[2]

    def leads_in(self, line: str) -> bool:
        """Whether it ends as "The duties are as follows" does."""
        return "".join(normal_words(line[-_OPENING:])[-1:]) in self._announcing

    def says_nothing(self, line: str) -> bool:
        """As "These include:" and "They are as follows:" do."""
        return len(line) <= _LONGEST_TITLE and self._filler.issuperset(normal_words(line))

    def is_subject(self, line: str) -> bool:
        """As "Mother" and "The husband" are."""
        words = normal_words(line) if len(line) <= _OPENING else []
        return 0 < len(words) <= 2 and words[-1] in self._subjects and (len(words) == 1 or words[0] in self._filler)

    def is_fragment(self, line: str) -> bool:
        """Whether it opens with a verb that has no subject: "To cook", "Cooking", "Go apaya", "Ukupheka"."""
        word = "".join(normal_words(line[:_OPENING])[:1])
        affixed = word.startswith(self._fragment_prefixes) or word.endswith(self._fragment_suffixes)
        return word in self._fragment_words or (affixed and len(word) > 5 and word not in self.opening)

    def opens_exercise(self, line: str) -> bool:
        """As "Revision questions" and "Activity 2: In pairs" do, and "Exercise and health" does not."""
        words = normal_words(line[:_LONGEST_TITLE].partition(":")[0])
        for index, word in enumerate(words):
            if word not in self._qualifiers:
                if not _NUMBER.fullmatch(word):
                    return False
                if not self._exercise.isdisjoint(words[:index]) and word[0].isdigit():
                    return True
        return not self._exercise.isdisjoint(words)

    def sets_task(self, line: str) -> bool:
        if self._instruction.match(normalise(line[:_OPENING])):
            return True
        ending = line[-_OPENING:]
        return ("]" in ending or ")" in ending) and self._marks.search(ending.lower()) is not None

    def is_division(self, line: str) -> bool:
        return self._division.match(normalise(line[:_OPENING])) is not None

    def is_caption(self, line: str) -> bool:
        """As "Figure 2: A market" and "Fig. 2 A market" are, and "Figure 2 shows a market" is not."""
        found = self._caption.match(normalise(line[:_OPENING]))
        return found is not None and (found[1] is not None or line[found.end() : found.end() + 1].isupper())


def defines_term(line: str) -> bool:
    """As "Land - gifts of nature" and "Lobola: the bride price" do."""
    return line[:1].isupper() and _TERM.match(line) is not None


def has_gap(line: str) -> bool:
    """Whether there is a blank to fill in, rather than the dots that lead to a page number."""
    return _GAP.search(line) is not None and not line[-1].isdigit()


def _any(phrases: frozenset[str]) -> str:
    return "|".join(re.escape(phrase) for phrase in sorted(phrases))


@cache
def cues() -> Cues:
    lists = yaml.load((data_dir("lexicons") / "_shared" / "structure.yaml").read_bytes(), _LOADER)
    return Cues({name: frozenset(", ".join(words.values()).split(", ")) for name, words in lists.items()})
