"""What must hold for any text. Texts are built from the packs' examples, their words, and markup."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bias_agent import BiasAgent
from bias_agent.text.masks import mask
from bias_agent.text.sentences import split_sentences
from bias_agent.text.tokens import normalise, token_texts, tokenize

AGENT = BiasAgent(mode="rules")
GLUE = [" ", " ", " ", "\n", "\r\n", "\n\n", "\u00a0", ", ", ". ", " **", "** ", ' "', '" ', "\n- ", " `", " <b>", "; "]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)


@st.composite
def texts(draw):
    language = draw(st.sampled_from(AGENT.engine.packs.codes()))
    rules = AGENT.engine.packs.get(language).rules.values()
    sentences = [text for rule in rules for text in (*(e.text for e in rule.examples), *rule.counterexamples)]
    whole = st.sampled_from(sentences)
    piece = whole | whole.map(lambda s: s.rstrip(".")) | whole.map(str.upper) | whole.map(lambda s: s.split()[0])
    parts = draw(st.lists(st.tuples(piece, st.sampled_from(GLUE)), min_size=1, max_size=4))
    return "".join(text + glue for text, glue in parts), language


@seeded
@given(st.text() | st.text("aé1 .!?…\n\x1c\x1f\x85\xad\ufeff\u0301'-") | texts().map(lambda pair: pair[0]))
def test_the_quick_tokens_are_the_same(text):
    assert token_texts(text) == [token.text for token in tokenize(text)]


@seeded
@given(st.text("aaaB1  ,-.", max_size=12))
def test_plain_text_is_one_sentence_without_markup(text):
    assert AGENT.engine.split(text, "en").sentences == AGENT.engine.split(f"{text}\n\n", "en").sentences


@seeded
@given(st.text() | texts().map(lambda pair: pair[0]))
def test_tokens_reassemble_the_input(text):
    rebuilt, done = "", 0
    for token in tokenize(text):
        assert not normalise(text[done : token.start]).strip()
        rebuilt += text[done : token.start] + token.text
        done = token.end
    assert rebuilt + text[done:] == text
    assert not normalise(text[done:]).strip()


@seeded
@given(st.text(alphabet='ab .!\n\r#*`<>[]()|"A') | st.text())
def test_every_visible_letter_is_in_exactly_one_sentence(text):
    masked = mask(text)
    inside = "".join(masked[start:end] for start, end in split_sentences(text, masked))
    assert list(filter(str.isalnum, inside)) == list(filter(str.isalnum, masked))


@seeded
@given(texts() | st.tuples(st.text(), st.sampled_from([None, "tn", "zu", "en"])))
def test_edits_reproduce_the_rewrite_and_spans_quote_the_text(pair):
    text, language = pair
    result = AGENT.analyze(text, language)
    rewrite = text
    for edit in reversed(result.edits):
        rewrite = rewrite[: edit.start] + edit.replacement + rewrite[edit.end :]
    assert rewrite == result.suggested_rewrite
    assert all(text[finding.start : finding.end] == finding.span for finding in result.explanations)
    assert result.detected_bias or result.suggested_rewrite == text


@seeded
@given(texts())
def test_a_second_pass_changes_no_rewritten_sentence(pair):
    """It may change a neighbour that was spared only for the gender which the first pass took out."""
    text, language = pair
    once = AGENT.analyze(text, language).suggested_rewrite
    again = [f for f in AGENT.analyze(once, language).explanations if f.level == "bias" and f.proposal]
    assert all(once[f.sentence_start : f.sentence_end] in text and once != text for f in again)
