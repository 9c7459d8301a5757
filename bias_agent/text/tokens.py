"""Tokens with exact offsets, and the normal form that matching uses."""

import re
import unicodedata
from typing import Final, NamedTuple

_INVISIBLE: Final = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_LETTERS: Final = rf"\w[\w\u0300-\u036f{_INVISIBLE}]*"
# A hyphen or an apostrophe between letters stays inside the word: mosadi-ngaka, i-CEO, can't.
_WORD: Final = rf"{_LETTERS}(?:[-\u2010\u2011'’ʼ]{_LETTERS})*"
WORD: Final = re.compile(_WORD)
TOKEN: Final = re.compile(rf"{_WORD}|\ufffc+|[^\s{_INVISIBLE}]")
_FOLD: Final = {
    **dict.fromkeys(map(ord, _INVISIBLE)),
    **dict.fromkeys(range(0x300, 0x370)),
    **dict.fromkeys(map(ord, "’‘ʼ"), "'"),
    **dict.fromkeys(map(ord, "“”„«»"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011"), "-"),
}


class Token(NamedTuple):
    """A word or a punctuation mark. Only white space and invisible characters lie between tokens."""

    text: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    return [Token(found[0], found.start(), found.end()) for found in TOKEN.finditer(text)]


def token_texts(text: str) -> list[str]:
    """The tokens without their offsets."""
    tokens: list[str] = []
    for chunk in text.split():  # Most words need no regular expression, which is slow by comparison.
        if chunk.isalpha():
            tokens.append(chunk)
        elif chunk[-1] in ".," and chunk[:-1].isalpha():
            tokens.append(chunk[:-1])
            tokens.append(chunk[-1])
        else:
            tokens += TOKEN.findall(chunk)
    return tokens


def normalise(text: str) -> str:
    """Lower case, without accents or invisible characters, with straight quotes. For matching only."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKD", text.lower()).translate(_FOLD)


def normal_words(text: str) -> list[str]:
    """The words of a text in normal form, without offsets."""
    return WORD.findall(normalise(text))


def match_case(model: str, word: str) -> str:
    """Give `word` the capitals of `model`."""
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
