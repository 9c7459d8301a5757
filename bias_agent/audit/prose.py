"""Text as words, for the sentences that the English term lists can read."""

from collections import Counter
from functools import cache

from bias_agent.engine import Engine
from bias_agent.errors import InputError
from bias_agent.packs.terms import TERMS_LANGUAGE, Piece, TermList, count_words, split_pieces
from bias_agent.settings import Config
from bias_agent.types import UNDETERMINED

NOT_ASSESSED = "Not assessed, because the term lists are English"


@cache
def _engine() -> Engine:
    return Engine(Config())


def english_sentences(text: str, language: str | None, terms: TermList) -> tuple[list[list[Piece]], list[str]]:
    """The English sentences, and a note on any others. Text that is mostly in another language is an error."""
    english, foreign, words = _sort_sentences(text, language, terms)
    if words.total() > sum(map(count_words, english)):
        code = words.most_common(1)[0][0]
        advice = "" if code == UNDETERMINED else "use BiasAgent (bias-agent check) for its gender bias, or "
        raise InputError(
            f"the audit's term lists are English, but this text is {_name(code)}; "
            f"{advice}set the language to en if it is English"
        )
    return english, _notes(foreign, "sentence")


def foreign_comment_notes(comments: str, language: str | None, terms: TermList) -> list[str]:
    return _notes(_sort_sentences(comments, language, terms)[1], "comment sentence")


def _sort_sentences(
    text: str, language: str | None, terms: TermList
) -> tuple[list[list[Piece]], Counter[str], Counter[str]]:
    """The English sentences, and how many sentences and words each other language has."""
    english = []
    sentences: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for sentence in _engine().split(text, language).sentences:
        pieces = split_pieces(sentence.masked, sentence.start)
        if sentence.language == TERMS_LANGUAGE or (language is None and terms.recognises(pieces)):
            english.append(pieces)
        elif count := count_words(pieces):
            sentences[sentence.language] += 1
            words[sentence.language] += count
    return english, sentences, words


def _notes(foreign: Counter[str], unit: str) -> list[str]:
    return [f"{NOT_ASSESSED}: {count} {unit}{'s' * (count > 1)} {_name(code)}." for code, count in foreign.items()]


def _name(code: str) -> str:
    return "in an unidentified language" if code == UNDETERMINED else f"in {_engine().packs.title(code)}"
