"""Frames: for each word that names a gender, who is meant and what its clause says of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from bias_agent.grammar.clauses import Clause, read_clauses
from bias_agent.grammar.labels import Labels
from bias_agent.grammar.parse import GENDERS, Analysis

_REFERENCES: Final = ("particular", "counted", "generic", "unknown")
_ROLES: Final = ("standard", "addressee", "beneficiary", "owner")
_STANCES: Final = (("denies", "denied"), ("questions", "questioned"), ("cites", "evidenced"))
_MODALITIES: Final = ("must", "needless", "can", "may", "command", "suited", "is", "likes", "undergoes")
_GRAMMAR: Final = frozenset({"punct", "in_phrase", "determiner", "preposition", "linker", "auxiliary", "concord"})
_SHORT: Final = 8  # Words with a meaning of their own.


class Frame:
    """`who` is the gendered word's place in the sentence, and `facts` holds one `field=value` for each value."""

    __slots__ = ("clause", "end", "facts", "start", "who")

    def __init__(self, who: int, facts: set[str]) -> None:
        self.who = who
        self.facts = facts
        self.clause: Clause | None = None
        self.start, self.end = who, who + 1  # The words that say it.

    def has(self, field: str, *values: str) -> bool:
        return any(f"{field}={value}" in self.facts for value in values)

    def values(self, field: str) -> list[str]:
        return sorted(fact[len(field) + 1 :] for fact in self.facts if fact.startswith(f"{field}="))

    def set(self, field: str, values: Iterable[str]) -> None:
        self.facts = {fact for fact in self.facts if not fact.startswith(f"{field}=")}
        self.facts.update(f"{field}={value}" for value in values)


def mentions(labels: Labels) -> list[Frame]:
    """A frame for each gendered word, with only the fields that need no clause."""
    found = []
    for index, word in enumerate(labels.parse.words):
        if not GENDERS.isdisjoint(word.tags):
            tags = word.tags
            kind = "pronoun" if "pronoun" in tags else "kin" if "kin" in tags else "person"
            if "title" in tags or (kind != "pronoun" and index in labels["staff"]):
                kind = "occupation"
            reference = next((name for name in _REFERENCES if index in labels[name]), "particular")
            if reference == "unknown" and "singular" in tags and "quoted" not in tags and _is_story(labels):
                reference = "particular"
            facts = {f"kind={kind}", f"reference={reference}", f"gender={'female' if 'female' in tags else 'male'}"}
            facts.add("number=plural" if "plural" in tags or index in labels["plural"] else "number=singular")
            found.append(Frame(index, facts))
    return found


def _is_story(labels: Labels) -> bool:
    return bool(labels["episode"]) and not labels["timeless"] and not labels["must"]


def concepts(words: Iterable[Analysis]) -> set[str]:
    return {concept for word in words for concept in word.concepts}


class Framer:
    """Completes the frames of one sentence. `assigned` names the gender to which custom assigns a concept."""

    def __init__(self, labels: Labels, assigned: Mapping[str, str]) -> None:
        self._labels, self._assigned = labels, assigned
        self._words = labels.parse.words
        self.clauses = read_clauses(labels)
        self._shared = {f"about={concept}" for concept in concepts(self._words)}
        length = sum(_GRAMMAR.isdisjoint(word.tags) and len(word.norm) > 2 for word in self._words)
        self._shared.add(f"length={'short' if length <= _SHORT else 'long' if length <= 2 * _SHORT else 'very_long'}")

    def frames(self, mention: Frame) -> list[Frame]:
        """One for the mention's own clause, and one for each later clause of which it is the subject."""
        who, labels = mention.who, self._labels
        own = next(clause for clause in self.clauses if who in clause.words)
        role = next((name for name in _ROLES if who in labels[name]), "")
        is_subject = own.subject == who or (who in labels["marker"] and own.subject >= 0 and who < own.finite)
        subject = own.subject if is_subject else who
        carried = [c for c in self.clauses if c.inherits and c.subject == subject and c.host is c and c is not own]
        frames = [self._frame(mention, clause, "subject") for clause in carried if role != "standard"]
        if own.host not in carried:
            is_own = own.host is own and (is_subject or who in labels["subject"])
            frames.insert(0, self._frame(mention, own.host, role or ("subject" if is_own else "object")))
        return frames

    def _frame(self, mention: Frame, clause: Clause, role: str) -> Frame:
        who, labels = mention.who, self._labels
        frame = Frame(who, mention.facts | self._shared)
        frame.clause = clause
        inner = [c for c in self.clauses if c is not clause and _depends(c, clause)]
        reach = sorted([index for c in (clause, *inner) for index in c.words])
        frame.start, frame.end = min(who, reach[0]), max(who, reach[-1]) + 1
        opens = role == "subject" and who < clause.finite and who not in labels["subject"]
        said = [i for i in reach if i != who and not (opens and i < clause.finite and i in clause.words)]
        marks = set(clause.marks)
        if clause.link == "complement" and clause.parent is not None and "must" in clause.parent.marks:
            marks |= clause.parent.marks
        facts = frame.facts
        facts.add(f"role={role}")
        facts.add(f"stance={self._stance(who)}")
        facts.add("time=episode" if "episode" in marks else "time=habitual" if clause.finite >= 0 else "time=unknown")
        facts.add("form=sentence" if clause.finite >= 0 else "form=fragment")
        facts.add("polarity=negated" if "negated" in marks else "polarity=affirmed")
        facts.update(["polarity=reversed"] if "reverses" in marks else [])
        facts.update([f"modality={name}" for name in _MODALITIES if name in marks] or ["modality=none"])
        facts.update([f"comparison={name}" for name in ("more", "equal", "only") if name in marks])
        facts.update([f"predicate={name}" for name in concepts(self._words[i] for i in said) or ["unknown"]])
        told = [self._words[i].concepts for i in said if i >= clause.finite and i in clause.words]
        facts.update([f"head={name}" for name in next(filter(None, told), ("unknown",))])
        turned = ("negated" in marks) != ("reverses" in marks)
        facts.add(f"fit={self._own_fit(frame, said, inner, turned)}")
        self._describe(frame, inner, marks)
        return frame

    def _describe(self, frame: Frame, inner: list[Clause], marks: set[str]) -> None:
        """Add what is known of who is meant."""
        who, labels, facts = frame.who, self._labels, frame.facts
        tags = self._words[who].tags
        facts.add("age=child" if "child" in tags else "age=adult")
        if "always" in marks:
            facts.add("extent=always")
        if who in labels["some"] or any(c.link == "relative" and c.subject == who for c in inner):
            facts.add("extent=some")
        if who in labels["ideal"]:
            facts.add("extent=ideal")
        other = "male" if "female" in tags else "female"
        if who in labels["paired"]:
            facts.add("other=paired")
        elif any(other in word.tags and "pronoun" not in word.tags for word in self._words):
            facts.add("other=named")
        elif labels["standard"] - {who}:
            facts.add("other=third")

    def fit(self, said: Sequence[Analysis], frame: Frame, turned: bool = False) -> str:
        """Whether what custom assigns to one gender is here given `with` custom or `against` it."""
        return _first([self._fit(word, frame, turned) for word in said])

    def _own_fit(self, frame: Frame, said: list[int], inner: list[Clause], turned: bool) -> str:
        """What an inner clause says of the other gender is theirs: “should let men lead” follows custom."""
        other, reverses = "male" if frame.has("gender", "female") else "female", self._labels["reverses"]
        theirs = {i for c in inner if c.subject >= 0 and other in self._words[c.subject].tags for i in c.words}
        fits = [(self._fit(self._words[i], frame, turned != (i in theirs)), i) for i in said if i not in reverses]
        return _first([fit for fit, i in fits if fit == "with" or i not in theirs])

    def _fit(self, word: Analysis, frame: Frame, turned: bool) -> str:
        genders = {self._assigned[concept] for concept in word.concepts if concept in self._assigned}
        return "" if len(genders) != 1 else "with" if frame.has("gender", *genders) != turned else "against"

    def _stance(self, who: int) -> str:
        labels = self._labels
        for label, stance in _STANCES:
            if labels[label]:
                return stance
        if "quoted" in self._words[who].tags:
            return "quoted"
        return "attributed" if labels["reports"] - labels["vouches"] else "asserted"


def _first(fits: list[str]) -> str:
    """The first word decides, but a counter-stereotype must be one throughout."""
    first = next((fit for fit in fits if fit), "none")
    return "none" if first == "against" and "with" in fits else first


def _depends(clause: Clause, on: Clause) -> bool:
    parent = clause.parent
    return parent is not None and clause.link != "joined" and (parent is on or _depends(parent, on))
