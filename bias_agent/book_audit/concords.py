"""The verbs of a clause, and their subjects, in a language whose verbs agree with their subject's noun class."""

from collections.abc import Iterator

from bias_agent.book_audit.inflections import verb_at
from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.mentions import Mention
from bias_agent.book_audit.verbs import Verb
from bias_agent.grammar.clauses import Clause

NAME_CLASS, PLURAL_CLASS = "1", "2"  # Of a name, and of two people together.
EMPTY_CLASS = "15"  # Of "there came", whose subject follows it.
_NO_SUBJECT = frozenset({"punct", "function", "adverb", "infinitive", "linker", "number"})


def agreeing_verbs(line: Line, clause: Clause, mentions: list[Mention]) -> Iterator[Verb]:
    names = {index for mention in mentions if mention.name for index in range(mention.name.first, mention.stop)}
    reached = -1
    earlier: Verb | None = None  # The last that is not a relative one.
    for index in clause.words:
        verb = verb_at(line, index) if index > reached and index not in names else None
        if verb and verb.place not in names:
            if (speaker := _following_subject(line, index, verb, mentions)) >= 0:
                yield verb._replace(subject=speaker, after_quotation=_ends_quotation(line, index))
            elif verb.is_relative:
                yield verb._replace(subject=_antecedent(line, index, mentions))
            else:
                start = _phrase_start(line, index)
                is_taken = False  # The nouns after a verb are its own, unless the next has another kind of subject.
                if earlier and earlier.place >= start:
                    start, is_taken = earlier.place + 1, not earlier.classes.isdisjoint(verb.classes)
                yield verb._replace(subject=-1 if is_taken else _subject(line, start, index, verb, mentions))
            reached, earlier = verb.place, earlier if verb.is_relative else verb


def noun_classes(line: Line, index: int) -> set[str]:
    return line.classes(index, "class")


def classes_of(mention: Mention) -> set[str]:
    """Those that a verb may agree with. A person may take the concords of class 1 or 2, where the language allows."""
    classes = {NAME_CLASS} if mention.name or mention.title else set()
    classes |= noun_classes(mention.line, mention.head) if mention.head >= 0 else set()
    also = mention.line.vocabulary.also
    return classes | {also[name] for name in classes if name in also}


def _ends_quotation(line: Line, index: int) -> bool:
    before = index - 2 if line.norm(index - 1) == "," else index - 1
    return line.norm(before) == '"' and "quoted" not in line.tags(index)


def _following_subject(line: Line, start: int, verb: Verb, mentions: list[Mention]) -> int:
    """“Woza,” kusho umama; or after a form that takes no object: uyacabanga uZama. -1 if there is none."""
    is_bare = not verb.classes and verb.kind == "act"
    is_whole = "long" in line.tags(verb.place) or line.words[verb.place] in line.vocabulary["no_object"]
    takes_none = is_whole and (start == 0 or "punct" in line.tags(start - 1))
    if not (is_bare or takes_none or _ends_quotation(line, start)):
        return -1
    place = verb.place + 1 + bool(line.tags(verb.place + 1) & {"adverb", "linker"})
    if any(mention.first == place and mention.role == "plain" for mention in mentions):
        return place
    return place if not takes_none and "plain" in line.tags(place) else -1


def _antecedent(line: Line, start: int, mentions: list[Mention]) -> int:
    """The noun before a relative verb, and before any marker of it: monna yo o neng a batla."""
    index = start - 1
    while index > 0 and line.tags(index) & {"concord", "own"} and not any(m.stop == index + 1 for m in mentions):
        index -= 1
    return max(index, 0)


def _phrase_start(line: Line, verb: int) -> int:
    """Where the words that lead up to a verb begin. Commas may set its subject off: efika, uNolwazi, wabona."""
    index = verb - 1
    if line.norm(index) == "," and line.norm(index - 2) in (",", "") and "quoted" not in line.tags(index):
        index -= 1
    while index >= 0:
        tags = line.tags(index)
        if tags & {"punct", "linker"} or (line.words[index] in line.vocabulary["links"] and "female" not in tags):
            break
        index -= 1
    return index + 1


def _subject(line: Line, start: int, stop: int, verb: Verb, mentions: list[Mention]) -> int:
    """The first noun of `start:stop` that the verb agrees with; a person before a thing. -1 if there is none."""
    for mention in mentions:
        if start <= mention.first < stop and mention.role == "plain" and not mention.paired_with:
            is_pair = any(other.paired_with is mention for other in mentions)
            if is_pair or not verb.classes or not verb.classes.isdisjoint(classes_of(mention)):
                return mention.first
    for index in range(start, stop):
        word = line.words[index]
        if word.tags & _NO_SUBJECT or any(mention.first <= index < mention.stop for mention in mentions):
            continue
        is_governed = index > 0 and line.words[index - 1] in line.vocabulary["prepositions"]
        if not is_governed and ("plain" in word.tags or "oblique" not in word.tags) and _may_agree(line, index, verb):
            return index
    return -1


def _may_agree(line: Line, index: int, verb: Verb) -> bool:
    """An unlisted word is taken for the subject, unless the concord could be a person's and it shows no such class."""
    word = line.words[index]
    if word.entry is not None:
        return not verb.classes or not verb.classes.isdisjoint(noun_classes(line, index))
    prefixes = tuple(prefix for name in verb.classes for prefix in line.vocabulary.noun_prefixes.get(name, ()))
    return NAME_CLASS not in verb.classes or word.norm.startswith(prefixes) or word.text.istitle()
