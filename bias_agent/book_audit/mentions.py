"""The phrases of a sentence that speak of a person: a noun, a name or a pronoun, with its title, job and owner."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.models import GENDERS, Gender
from bias_agent.book_audit.names import Name
from bias_agent.book_audit.vocabulary import Prefix
from bias_agent.grammar.parse import Word

if TYPE_CHECKING:
    from bias_agent.book_audit.cast import Person

NAMES, PRONOUNS, OTHER_WORDS = "names", "pronouns", "titles and other nouns"
_KINDS = {"pronoun": PRONOUNS, "kin": "kin terms", "person": "woman, man, girl, boy"}
_BEINGS = frozenset({"female", "male", "occupation", "human", "animate", "animal", "somebody"})
_NOT_BEINGS = frozenset({"in_phrase", "quality", "quality_of", "anyone", "function"})
_BEFORE_NOUN = frozenset({"adjective", "trait", "participle", "numeral", "adverb"})
_OPENERS = frozenset({"determiner", "possessive", "preposition", "linker", "auxiliary"})
_REACH = 3  # Words between a noun and its article or its owner.


@dataclass(eq=False, slots=True)
class Mention:
    """`words[first:stop]` of a line. `head` is the noun or the pronoun, and -1 for a name alone."""

    line: Line
    first: int
    stop: int
    head: int
    gender: Gender = "unknown"
    role: Prefix = "plain"
    name: Name | None = None
    title: str = ""
    jobs: list[int] = field(default_factory=list)
    owner: "Mention | None" = None
    paired_with: "Mention | None" = None  # The one before it, to which "and" joins it.
    person: "Person | None" = None

    @property
    def tags(self) -> frozenset[str]:
        return self.line.tags(self.head)

    @property
    def word(self) -> Word:
        return self.line.words[max(self.head, self.first)]

    @property
    def kind(self) -> str:
        return NAMES if self.name else next((kind for tag, kind in _KINDS.items() if tag in self.tags), OTHER_WORDS)

    @property
    def is_pronoun(self) -> bool:
        return "pronoun" in self.tags

    @property
    def is_plural(self) -> bool:
        return not self.name and "plural" in self.tags and "singular" not in self.tags

    @property
    def is_quoted(self) -> bool:
        return "quoted" in self.line.tags(self.first)

    @property
    def opening(self) -> int:
        """The place of the word before the phrase and its adjectives, such as its article; -1 if there is none."""
        index = self.first - 1 - (bool(self.jobs) and _names_a_field(self.line, self.first - 1))
        while index >= max(self.first - _REACH, 0) and _qualifies(self.line, index):
            index -= 1
        return index


def find_mentions(line: Line, names: list[Name]) -> list[Mention]:
    starts = {name.first: name for name in names}
    mentions: list[Mention] = []
    index = 0
    while index < len(line.words):
        word = line.words[index]
        if index not in starts and word.tags.isdisjoint(_BEINGS) and not line.vocabulary.may_be_person(word):
            index += 1
            continue
        mention = _named(line, starts[index]) if index in starts else _worded(line, index)
        index = mention.stop if mention else index + 1
        if mention and not (mentions and _joins(mentions[-1], mention)):
            if mention.first and mention.role == "plain":
                before, vocabulary = line.words[mention.first - 1], line.vocabulary
                is_owner = before in vocabulary["before_owner"]
                mention.role = "owner" if is_owner else "other" if before in vocabulary["prepositions"] else "plain"
            mentions.append(mention)
    for earlier, later in pairwise(mentions):
        _find_owner(earlier, later)
    for earlier, later in pairwise(mention for mention in mentions if mention.role != "owner"):
        later.paired_with = earlier if _are_joined(earlier, later) else None
    for earlier, later, last in reversed(list(zip(mentions, mentions[1:], mentions[2:], strict=False))):
        is_listed = earlier.name and later.name and later.first == earlier.stop + 1 and line.norm(earlier.stop) == ","
        if is_listed and last.paired_with is later:  # Lebo, Mpho and Neo.
            later.paired_with = earlier
    _share_gender(mentions)
    return mentions


def _share_gender(mentions: list[Mention]) -> None:
    """The sisters Lebo and Neo."""
    group: Mention | None = None
    for earlier, later in pairwise(mentions):
        if earlier.is_plural and earlier.stop == later.first and earlier.role == later.role == "plain":
            group = earlier if "kin" in earlier.tags or not earlier.line.vocabulary.like else None
        elif later.paired_with is not earlier:
            group = None
        if group and later.name and later.gender == "unknown":
            later.gender = group.gender


def is_job(line: Line, index: int) -> bool:
    """Not a chair to sit on, a freshman, or the verb in “Mother cooks”."""
    word, vocabulary = line.words[index], line.vocabulary
    if word in vocabulary["jobs"]:
        return True
    if not (word.entry and word.tags & {"occupation", "title"}) or word in vocabulary["not_jobs"]:
        return False
    return "locative" not in word.tags and not _is_verb_here(line, index)


def _is_verb_here(line: Line, index: int) -> bool:
    if "verb" not in line.tags(index):
        return False
    opened = line.tags(Mention(line, index, index + 1, index).opening) & {"determiner", "possessive"}
    return not opened and (not line.vocabulary.like or any(clause.verb == index for clause in line.clauses))


def _qualifies(line: Line, index: int) -> bool:
    tags = line.tags(index)
    return not line.vocabulary.like and (bool(tags & _BEFORE_NOUN) or tags == {"unknown"}) and not tags & _OPENERS


def _names_a_field(line: Line, index: int) -> bool:
    """The noun before a job: a traffic cop, the bus driver."""
    tags = line.tags(index)
    return not line.vocabulary.like and tags >= {"noun", "singular"} and tags.isdisjoint(_BEINGS | _OPENERS)


def _named(line: Line, name: Name) -> Mention:
    title, gender = name.title or ("", "unknown")
    return Mention(line, name.first, name.stop, -1, gender, name.role, name, title)


def _worded(line: Line, index: int) -> Mention | None:
    word, vocabulary = line.words[index], line.vocabulary
    tags = word.tags
    genders = [gender for gender in GENDERS if gender in tags]
    title = None if word.text.islower() else vocabulary.title(word.norm)
    may_be_adjective = tags >= {"adjective", "modifier", "noun"}  # Omkhulu is "big" more often than "grandfathers".
    if word in vocabulary["not_people"]:
        return None
    if not title and (tags & _NOT_BEINGS or may_be_adjective or (not genders and _is_verb_here(line, index))):
        return None
    gender = genders[0] if len(genders) == 1 else "unknown"
    jobs = [index] if is_job(line, index) else []
    if not (genders or jobs or title or tags & _BEINGS - {"occupation"} or word in vocabulary["people"]):
        return None
    return Mention(line, index, index + 1, index, gender, _role(tags), jobs=jobs)


def _role(tags: frozenset[str]) -> Prefix:
    if "plain" in tags:
        return "plain"
    if "possessive" in tags:
        return "owner"
    return "is" if "copula" in tags else "and" if "and" in tags else "other" if "oblique" in tags else "plain"


def _joins(first: Mention, second: Mention) -> bool:
    """Take `second` into `first` if they are one phrase: Mrs Dube, umfana uSipho, mooki wa monna, woman engineer."""
    line, vocabulary = first.line, first.line.vocabulary
    if first.name or first.is_pronoun or second.is_pronoun or "genitive" in first.tags:
        return False
    between = line.words[first.stop : second.first]
    if second.name:
        title = vocabulary.title(first.word.norm) or (first.word.entry and vocabulary.title(first.word.entry.word))
        if not _introduces(first, second, between, bool(title)):
            return False
        if not between or between[0].text == ".":
            is_title = not first.word.text.islower() and not second.name.has_prefix and (title or not vocabulary.like)
            first.title = _as_listed(first) if is_title and (title or first.first or first.jobs) else ""
            first.gender = title if title and title != "unknown" else first.gender
        first.name = second.name
        first.role = "owner" if second.role == "owner" else first.role
    elif first.jobs and first.gender == "unknown" and _is_marker(second, between):
        first.gender = second.gender
    elif second.jobs and first.gender != "unknown" and not between and second.role == "plain" and _is_label(first):
        first.head, first.jobs = second.head, second.jobs
    else:
        return False
    first.stop = second.stop
    return True


def _as_listed(mention: Mention) -> str:
    """A title without its prefixes."""
    word = mention.word
    if word.entry and mention.line.vocabulary.has_prefixes:
        return word.entry.word[1:].title()
    return word.text.title()


def _introduces(noun: Mention, name: Mention, between: list[Word], is_title: bool) -> bool:
    line, vocabulary = noun.line, noun.line.vocabulary
    if noun.is_plural or noun.word in vocabulary["owners"] or noun.is_quoted != name.is_quoted:
        return False
    if len(between) == 1 and between[0] in vocabulary["naming"] and name.role != "owner":
        return True  # Intombazane ebizwa ngoKhethi.
    if name.role != "plain":  # Mrs Dube's, but not "gave his mother Sipho's book".
        return name.role == "owner" and not vocabulary.like and noun.word.text.istitle() and len(between) <= is_title
    own = next((n for n, word in enumerate(between[:2], 1) if word in vocabulary["own"]), 0)
    if not (words := between[own:]):
        return True
    if [word.text for word in words] == ["."]:
        return is_title
    if [word.text for word in words] == [","]:
        closed = "punct" in line.tags(name.stop) and "and" not in line.tags(name.stop + 1)
        return closed and not name.is_quoted and line.norm(noun.opening - 1) != ","
    return len(words) <= _REACH and any(word in vocabulary["naming"] for word in words)


def _is_marker(noun: Mention, between: list[Word]) -> bool:
    if noun.gender == "unknown" or not (noun.tags & {"marker", "person"}):
        return False
    if between:
        return len(between) == 1 and between[0].tags >= {"concord", "possessive"}
    return "modifier" in noun.tags and bool(noun.tags & {"marker", "sexword"} or "relative" in noun.tags)


def _is_label(noun: Mention) -> bool:
    return "kin" not in noun.tags and noun.role == "plain" and not noun.line.vocabulary.like


def _find_owner(earlier: Mention, later: Mention) -> None:
    """Norah's mother, her mother; umama kaSipho, mmaagwe Thabo, mosadi wa motsomi."""
    line, vocabulary = earlier.line, earlier.line.vocabulary
    if not vocabulary.like:
        if earlier.role == "owner" and earlier.stop > later.opening:
            later.owner = earlier
        return
    between = line.words[earlier.stop : later.first]
    linked = 0 < len(between) <= 2 and all(word in vocabulary["owner_link"] for word in between)
    if linked or (not between and (later.role == "owner" or (later.name and earlier.word in vocabulary["owners"]))):
        earlier.owner, later.role = later, "owner"


def _are_joined(left: Mention, right: Mention) -> bool:
    """Girls and boys; abafana namantombazane. In "he saw Mother and she smiled", two clauses are joined."""
    line = left.line
    start = max(left.stop, left.owner.stop if left.owner else 0)
    end = min(right.first, right.owner.first if right.owner else right.first)
    between = [word for word in line.words[start:end] if word not in line.vocabulary["own"]]
    if between:
        small = all(word.tags & {"determiner", "adjective", "possessive"} for word in between[1:])
        joined = "and" in between[0].tags and small
    else:
        joined = right.role == "and"
    if not joined or "object" in right.tags:
        return False
    clause = line.clause_at(right.first)
    return clause is None or left.first in clause.words
