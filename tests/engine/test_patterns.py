"""The pattern language, against `re` on sentences in which each word is one letter."""

import re
from functools import reduce
from operator import or_

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bias_agent.grammar.matcher.matching import PatternSet
from bias_agent.grammar.matcher.patterns import Compiler, PatternError
from bias_agent.grammar.matcher.steps import Search

TAGS = {"a": ["@x"], "b": ["@x", "@Y"], "c": ["@Y"], ",": ["@punct"], ";": ["@punct"]}
WORDS = [
    ("a", "a"), ("b", "b"), ("c", "c"), (",", ","), ("a|c", "[ac]"), ("@x", "[ab]"), ("@x&@Y", "b"), ("@Y&!b", "c"),
    ("!@x", "[^ab]"), ("_", "[^,;]"),
]  # fmt: skip
EMPTY = [("^", r"\A[,;]*+"), ("$", r"(?=[,;]*\Z)"), ("...", "[^;]{0,14}?")]
REPEATS = ["", "", "", "?", "??", "*", "+", "+?", "{2}", "{0,2}", "{1,3}?"]


@st.composite
def patterns(draw, names, depth=0):
    """A pattern that holds at least one word, and the same as a regular expression."""
    parts = [draw(st.sampled_from(WORDS))]
    for _ in range(draw(st.integers(0, 3))):
        kind = draw(st.sampled_from(["word", "empty", "choice", "capture", "?=", "?!"][: 6 if depth < 2 else 2]))
        repeat = draw(st.sampled_from(REPEATS[:5] if depth else REPEATS))
        if kind == "word":
            part = tuple(text + repeat for text in draw(st.sampled_from(WORDS)))
        elif kind == "empty":
            part = draw(st.sampled_from(EMPTY))
        else:
            ours, theirs = draw(patterns(names, depth + 1))
            if kind == "choice":
                other = draw(patterns(names, depth + 1))
                part = f"( {ours} | {other[0]} ){repeat}", f"(?:{theirs}|{other[1]}){repeat}"
            elif kind == "capture":
                name = f"n{next(names)}"
                part = f"({name}: {ours} ){repeat}", f"(?P<{name}>{theirs}){repeat}"
            else:
                part = f"({kind} {ours} )", f"({kind}{theirs})"
        parts.insert(draw(st.integers(0, len(parts))), part)
    return " ".join(ours for ours, _ in parts), "".join(theirs for _, theirs in parts)


def find(encoding, marks, pattern, words):
    """The pattern's hits, if the quick test lets it run. Each word is a list of features."""
    met = [encoding.met(reduce(or_, (marks.get(feature, 0) for feature in word))) for word in words]
    if not PatternSet([pattern]).possible(encoding.code(reduce(or_, met, 0))):
        return []
    return [(hit.span, hit.captures) for hit in pattern.hits(Search([encoding.code(word) for word in met]))]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.data(), st.lists(st.text("aabbcc,;", max_size=9), min_size=20, max_size=20))
def test_a_pattern_matches_as_its_regular_expression_does(data, sentences):
    source, expression = data.draw(patterns(iter(range(1000))))
    compiler, regex = Compiler({}, {"x", "Y", "punct"}), re.compile(expression)
    compiler.compile("@x&!@Y c")  # Its neighbours in the encoding must not disturb it.
    [pattern] = compiler.compile(source)
    compiler.compile("b @Y&@x ,")
    marks = compiler.encoding.finish()
    for sentence in sentences:
        matches = filter(None, (regex.match(sentence, start) for start in range(len(sentence))))
        expected = [(m.span(), {n: m.span(n) for n in regex.groupindex if m[n] is not None}) for m in matches]
        assert find(compiler.encoding, marks, pattern, [[letter, *TAGS[letter]] for letter in sentence]) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [("( a? b? )*", "at least one word"), ("a{100}", "cannot repeat")],
)
def test_a_pattern_beyond_the_limits_is_refused(source, cause):
    with pytest.raises(PatternError, match=cause):
        Compiler({}, ()).compile(source)
