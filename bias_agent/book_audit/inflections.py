"""Whether a verb with a concord starts at a word, and whether it tells of something that its subject does."""

from bias_agent.book_audit.lines import Line
from bias_agent.book_audit.verbs import NEGATIVE, Verb

_FINITE = frozenset({"main", "maybe_main"})
_DEPENDENT = frozenset({"subordinate", "maybe_subordinate", "subjunctive"})
_NO_VERB = frozenset({"punct", "own", "ours", "infinitive", "maybe_infinitive", "function", "number", "in_phrase"})
_INFINITIVE = frozenset({"infinitive", "maybe_infinitive"})
_WISHED = frozenset({"subjunctive", "maybe_subjunctive"})
_CHAIN = 4  # Words from a verb to an infinitive that completes it.


def verb_at(line: Line, index: int) -> Verb | None:
    return _in_one_word(line, index) if line.vocabulary.has_prefixes else _written_apart(line, index)


def _in_one_word(line: Line, index: int) -> Verb | None:
    """Nguni: wapheka."""
    word, vocabulary = line.words[index], line.vocabulary
    tags = word.tags
    if word in vocabulary["speech"] and "attribution" in tags:
        return Verb(index, "act")
    if "cap" in tags or word in vocabulary["helpers"] or word in vocabulary["negators"]:
        return None
    classes = frozenset(_listed_classes(line, index) if word.entry else _guessed_classes(line, index))
    if not classes:
        return None
    is_relative = (
        "relative" in tags and not tags & {"main", "subordinate", "subjunctive"} and _follows_noun(line, index)
    )
    verb = Verb(index, "other", classes=classes, is_relative=is_relative)
    is_negative = tags & NEGATIVE and not tags & {"positive", "trailing"}
    if is_negative or (not word.entry and word in vocabulary["negatives"]) or _is_denied(line, index):
        return verb
    if tags & _WISHED and any(earlier in vocabulary["wishes"] for earlier in line.words[max(index - 3, 0) : index]):
        return verb  # Babefuna ahlale: it is only wanted.
    if word.entry and ("verb" not in tags or vocabulary["states"].spells(word)):
        return verb._replace(kind="is") if "copula" in tags or not tags & {"having", "noun"} else verb
    if "passive" in tags or word in vocabulary["naming"] or (not word.entry and word in vocabulary["passives"]):
        return verb
    return verb._replace(
        kind="act", chain=tuple(i for i in range(index + 1, index + _CHAIN) if line.tags(i) & _INFINITIVE)
    )


def _listed_classes(line: Line, index: int) -> set[str]:
    """A dependent form counts only after a word that calls for it: uma efika, wabe esekhumbula."""
    tags = line.tags(index)
    if tags & _NO_VERB or "plain" in tags:
        return set()
    is_main = "main" in tags and not (tags & {"command", "relative"} and "trailing" in tags)
    is_relative = "relative" in tags and bool(tags & {"past", "copula"}) and _follows_noun(line, index)
    return line.classes(index, "agrees") if is_main or is_relative or _is_called_for(line, index) else set()


def _guessed_classes(line: Line, index: int) -> set[str]:
    word, vocabulary = line.words[index], line.vocabulary
    if classes := vocabulary.opening(word.norm):
        return set(classes) | line.classes(index, "maybe_agrees") & {"3"}
    if word.tags & (_NO_VERB | {"plain", "locative"}) or word not in vocabulary["verb_endings"]:
        return set()
    is_object = index > 0 and bool(line.tags(index - 1) & {"verb", "maybe_verb"} - _nouns(line, index - 1))
    is_finite = (word.tags & _FINITE and not is_object) or _is_called_for(line, index)
    return line.classes(index, "maybe_agrees") if is_finite else set()


def _nouns(line: Line, index: int) -> set[str]:
    """The tags that a name or a noun has only by the accident of its spelling."""
    return {"verb", "maybe_verb"} if line.tags(index) & {"cap", "plain", "own"} else set()


def _is_called_for(line: Line, index: int) -> bool:
    if not index or not line.tags(index) & _DEPENDENT:
        return False
    return "linker" in line.tags(index - 1) or line.words[index - 1] in line.vocabulary["helpers"]


def _is_denied(line: Line, index: int) -> bool:
    return index > 0 and line.words[index - 1] in line.vocabulary["negators"]


def _follows_noun(line: Line, index: int) -> bool:
    return bool(line.tags(index - 1) & {"noun", "cap", "own", "thing"})


def _written_apart(line: Line, start: int) -> Verb | None:
    """Setswana: a concord, any auxiliaries and small words, and then the verb: o ne a mo thusa."""
    vocabulary, words = line.vocabulary, line.words
    if start + 1 >= len(words):
        return None
    if words[start] in vocabulary["speaker_after"] and words[start + 1] in vocabulary["speech"]:
        return Verb(start + 1, "act")
    if words[start] in vocabulary["copulas"] and start and line.tags(start + 1) & {"noun", "cap", "agent", "doer"}:
        is_agent = "verb" in line.tags(start - 1) or words[start - 1] in vocabulary["passives"]
        return None if is_agent and not line.tags(start - 1) & {"cap", "noun"} else Verb(start, "is")
    if words[start] not in vocabulary["concords"] or (index := _past_small_words(line, start + 1)) >= len(words):
        return None
    word, passed = words[index], words[start + 1 : index + 1]
    is_relative = any(each in vocabulary["relative_endings"] and "noun" not in each.tags for each in passed)
    verb = Verb(index, "other", classes=frozenset(line.classes(start, "agrees")), is_relative=is_relative)
    if any(each in vocabulary["negators"] for each in passed) or line.tags(start - 1) & NEGATIVE:
        return verb
    if word in vocabulary["states"]:
        if word in vocabulary["having"] or ("and" in line.tags(index + 1) and "and" not in word.tags):
            return verb
        return verb._replace(kind="is", classes=frozenset() if "9" in verb.classes else verb.classes)  # E ne e le.
    if not _is_verb(line, start, index):
        is_predicate = "trait" in word.tags and (len(passed) > 2 or start < 2) and "noun" not in word.tags
        return verb._replace(kind="is") if is_predicate else None
    if "passive" in word.tags or (word in vocabulary["passives"] and not (word.entry and word.entry.word == word.norm)):
        return verb
    links = range(index + 1, min(index + _CHAIN, len(words) - 1))
    return verb._replace(kind="act", chain=tuple(i + 1 for i in links if words[i] in vocabulary["infinitive"]))


def _past_small_words(line: Line, index: int) -> int:
    """A small word that can also be a verb is one if no verb follows it: o tla apaya, but o tla gae."""
    vocabulary, words = line.vocabulary, line.words
    while index < len(words) and (words[index] in vocabulary["helpers"] or words[index] in vocabulary["before_verb"]):
        if words[index] in vocabulary["small_verbs"] and not _leads_on(line, index):
            break
        index += 1
    return index


def _leads_on(line: Line, index: int) -> bool:
    if index + 1 >= len(line.words) or (following := line.words[index + 1]).text[0].isupper():
        return False
    if following.entry is None and following in line.vocabulary["verb_endings"]:
        return True
    return bool(following.tags & {"verb", "concord"}) or following in line.vocabulary["before_verb"]


def _is_verb(line: Line, start: int, index: int) -> bool:
    word, vocabulary = line.words[index], line.vocabulary
    if word in vocabulary["small_verbs"] and "linker" in word.tags:  # Fa is "give" only before who is given.
        return (
            not line.tags(index + 1) & {"function", "adverb"}
            and line.words[index - 1] not in vocabulary["prepositions"]
        )
    if "verb" in word.tags or word in vocabulary["speech"] or word in vocabulary["small_verbs"]:
        return True
    owned = start - 3 if line.words[start - 1] in vocabulary["own"] else start - 1  # Meno a gagwe a gauta.
    is_owned = bool(line.classes(owned, "class") & line.classes(start, "agrees") - {"1"}) or (
        "unknown" in line.tags(owned) and line.norm(owned).startswith(tuple(vocabulary.noun_prefixes.get("6", ())))
    )
    is_owner = index == start + 1 and "possessive" in line.tags(start) and (is_owned or line.classes(index, "class"))
    if word in vocabulary["own"]:
        return False
    return word.entry is None and word.text.islower() and word in vocabulary["verb_endings"] and not is_owner
