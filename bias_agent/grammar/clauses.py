"""Cut a labelled sentence into clauses, and find each one's subject and verb."""

from typing import Final

from bias_agent.grammar.labels import Labels

MARKS: Final = (
    *("episode", "negated", "reverses", "must", "needless", "can", "may", "command", "suited"),
    *("is", "likes", "undergoes", "always", "more", "equal", "only"),
)
_LINKS: Final = ("apart", "complement", "condition", "relative", "joined")
_INSIDE: Final = ("condition", "relative")  # These may stand within another clause, which goes on after them.


class Clause:
    """`words` are places in the sentence; so are `subject`, `finite` and `verb`, or -1 where there is none."""

    __slots__ = ("_labels", "_marks", "finite", "follows", "inherits", "link", "parent", "subject", "verb", "words")

    def __init__(self, labels: Labels, link: str, parent: "Clause | None") -> None:
        self._labels = labels
        self.link = link
        self.parent = parent
        self.words: list[int] = []
        self.subject = -1
        self.inherits = False  # Its subject is that of another clause.
        self.finite = -1  # The first word of the verb group: an auxiliary or a concord, if there is one.
        self.verb = -1
        self.follows: Clause | None = None  # The clause whose subject and time it carries on.
        self._marks: set[str] | None = None

    @property
    def marks(self) -> set[str]:
        """The labels of its words that tell time, modality, negation and comparison."""
        if self._marks is None:
            self._marks = {mark for mark in MARKS if not self._labels[mark].isdisjoint(self.words)}
            if self.follows is not None and "episode" in self.follows.marks:
                self._marks.add("episode")
            if "episode" in self._marks and self.finite in self._labels["timeless"]:
                self._marks.remove("episode")
        return self._marks

    @property
    def host(self) -> "Clause":
        """The clause that a relative or a condition belongs to; any other is its own host."""
        return self.parent.host if self.parent is not None and self.link in _INSIDE else self


def read_clauses(labels: Labels) -> list[Clause]:
    """In the order of their first words."""
    clauses = sorted([clause for clause in _cut(labels) if clause.words], key=lambda clause: clause.words[0])
    previous: Clause | None = None
    for clause in clauses:
        if clause.finite >= 0:
            clause.verb = next((i for i in clause.words if i >= clause.finite and i in labels["verb"]), -1)
        _find_subject(clause, previous, labels)
        previous = clause if clause.link != "relative" else previous
    return clauses


def _cut(labels: Labels) -> list[Clause]:
    opens = {index: link for link in reversed(_LINKS) for index in labels[link]}
    finite, pauses, words = labels["finite"], labels["pause"], labels.parse.words
    current = Clause(labels, "main", None)
    clauses = [current]
    for index, word in enumerate(words):
        bounds_speech = word.norm == '"' and index > 0 and words[index - 1].norm == ","
        link = "apart" if bounds_speech else opens.get(index)
        waiting = current.parent if current.link in _INSIDE else None  # It has yet to reach its own verb.
        waiting = waiting if waiting is not None and waiting.finite < 0 else None
        if waiting is not None and index in pauses:
            current = waiting
        elif link is not None and (link != "joined" or (current.finite >= 0 and waiting is None)):
            current = Clause(labels, "main", None) if link == "apart" else Clause(labels, link, current)
            clauses.append(current)
        elif waiting is not None and index in finite and current.finite >= 0 and index - 1 not in opens:
            if index - 1 in labels["anaphor"]:
                waiting.words.append(current.words.pop())
            current = waiting
        if index in finite and current.finite < 0:
            current.finite = index
        current.words.append(index)
    return clauses


def _find_subject(clause: Clause, previous: Clause | None, labels: Labels) -> None:
    stated = [index for index in clause.words if index in labels["subject"]]
    nouns = stated or [
        index for index in clause.words if index < clause.finite and index in labels["noun"] - labels["oblique"]
    ]
    parent = clause.parent
    if nouns and (nouns[0] not in labels["anaphor"] or previous is None):
        clause.subject = nouns[0]
    elif clause.link == "relative" and parent is not None:
        before = [index for index in parent.words if index < clause.words[0] and index in labels["noun"]]
        clause.subject, clause.inherits = max(before, default=-1), bool(before)
    elif previous is not None and previous.subject >= 0 and clause.finite >= 0:
        clause.subject, clause.inherits = previous.subject, True
        clause.follows = previous if clause.link == "joined" and not nouns else None
    elif nouns:
        clause.subject = nouns[0]
