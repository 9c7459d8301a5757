"""Singular they and the indefinite article, through the shipped English pack."""

import pytest

from bias_agent import BiasAgent


@pytest.fixture(scope="module")
def agent():
    return BiasAgent(mode="rules")


def assert_rewritten(agent, text, expected):
    result = agent.analyze(text, language="en")
    assert (result.status, result.suggested_rewrite) == ("rewritten", expected)
    assert agent.analyze(expected, language="en").status == "clean"


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("he is ready", "they are ready"),
        ("she has time", "they have time"),
        ("he does well", "they do well"),
        ("he was wrong", "they were wrong"),
        ("he isn't ready", "they aren't ready"),
        ("she doesn’t know", "they don’t know"),
        ("he tries", "they try"),
        ("he watches", "they watch"),
        ("he goes", "they go"),
        ("he can", "they can"),
        ("he never really listens", "they never really listen"),
        ("he himself agrees", "they themselves agree"),
        ("he's ready", "they're ready"),
        ("he's been ill", "they've been ill"),
        ("she'll be late", "they'll be late"),
        ("he reads and writes", "they read and write"),
        ("he works hard and does his best", "they work hard and do their best"),
        ("he can read and is ready", "they can read and are ready"),
        ("he has pens and pencils", "they have pens and pencils"),
        ("he thinks he is right", "they think they are right"),
        ("he thinks the book is good", "they think the book is good"),
        ("the book is his", "the book is theirs"),
        ("the book is hers", "the book is theirs"),
        ("her work is late", "their work is late"),
        ("we ask her to", "we ask them to"),
        ("we give her a turn", "we give them a turn"),
    ],
)
def test_pronouns_and_their_verbs(agent, clause, expected):
    assert_rewritten(agent, f"A pupil should speak if {clause}.", f"A pupil should speak if {expected}.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If a nurse is ill, does she stay at home?", "If a nurse is ill, do they stay at home?"),
        ("If a nurse is late, has she failed?", "If a nurse is late, have they failed?"),
        ("A pilot is always calm, isn't he?", "A pilot is always calm, aren't they?"),
        ("Does a pilot know where he is?", "Does a pilot know where they are?"),
        ("If a clerk errs, the truth is he needs rest.", "If a clerk errs, the truth is they need rest."),
        ("If a cook is free, she reads, writes and rests.", "If a cook is free, they read, write and rest."),
        ("EVERY PUPIL KNOWS HE IS WELCOME.", "EVERY PUPIL KNOWS THEY ARE WELCOME."),
        ("Every pupil knows *he*\nis welcome.", "Every pupil knows *they*\nare welcome."),
        ("An air hostess must check her list.", "A flight attendant must check their list."),
    ],
)
def test_questions_lists_and_layout(agent, text, expected):
    assert_rewritten(agent, text, expected)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("A farmer should water crops when he wants them to grow.", id="they is taken"),
        pytest.param("A teacher should praise pupils when he is pleased.", id="they could be the pupils"),
        pytest.param("A teacher should help a child when he cries.", id="he could be the child"),
        pytest.param("A doctor should say what he thinks of her.", id="two genders"),
        pytest.param("If a customer pays, give her change.", id="object or possessive"),
        pytest.param("If a pupil is ill, take her home.", id="home is no possession"),
        pytest.param("A good leader admits it when he's made a mistake.", id="is or has"),
        pytest.param("A nurse checks that she has gloves and washes her hands.", id="whose verb"),
        pytest.param("A driver, when he is tired, makes mistakes.", id="the main verb follows a comma"),
        pytest.param("If a farmer has land, he grows maize and plants.", id="noun or verb"),
        pytest.param("A pupil should rest if he reads then writes.", id="verbs joined by an adverb"),
        pytest.param("A pupil should rest if he reads as well as writes.", id="verbs joined by a phrase"),
        pytest.param("A pupil should rest if he studies and in the end passes.", id="a verb after an aside"),
        pytest.param("A pupil should rest if he reads/writes.", id="verbs joined by a mark"),
        pytest.param("A pupil should rest if he zorbles.", id="unlisted verb"),
        pytest.param("Every scientist tests her ideas. She then zorbles a paper.", id="the next sentence is unsure"),
        pytest.param("A doctor should love his wife.", id="another gendered word"),
    ],
)
def test_an_unsure_pronoun_is_flagged_and_left(agent, text):
    result = agent.analyze(text, language="en")
    assert (result.status, result.suggested_rewrite) == ("flagged", text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A female engineer came.", "An engineer came."),
        ("A FEMALE ENGINEER CAME.", "AN ENGINEER CAME."),
        ("We met a male umpire.", "We met an umpire."),
        ("We met a male urologist.", "We met a urologist."),
        ("We met a female MP.", "We met an MP."),
        ("We met a female CEO.", "We met a CEO."),
        ("We met an able female doctor.", "We met an able doctor."),
        ("Ask a craftsman.", "Ask an artisan."),
        ("Ask an alderman.", "Ask a councillor."),
    ],
)
def test_the_article_follows_the_edit(agent, text, expected):
    assert_rewritten(agent, text, expected)


@pytest.mark.parametrize(
    ("text", "rewrite", "fault"),
    [
        ("Every pupil knows he is right.", "Every pupil knows they is right.", "does not agree"),
        ("Every pupil knows he is right.", "Pupils knows they are right.", "does not agree"),
        ("Every pupil has his own desk.", "Every pupil has them own desk.", "wrong form"),
        ("A female engineer came.", "A engineer came.", "article"),
        ("Women are too emotional.", "People are too emotional.", "about everyone"),
    ],
)
def test_the_verifier_refuses_broken_english(agent, text, rewrite, fault):
    sentence = agent.engine.draft(text, "en").sentences[0]
    edits, faults = agent.engine.propose(sentence, rewrite, sentence.findings, "test")
    assert not edits
    assert any(fault in found for found in faults)
