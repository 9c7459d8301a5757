import pytest


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        ("**Mooki wa monna** o a tla.", "**Mooki** o a tla."),
        ("**Mooki** wa monna o a tla.", "**Mooki** o a tla."),
        ("Mooki **wa monna** o a tla.", "Mooki o a tla."),
        ("Mooki <i>wa monna</i> o a tla.", "Mooki o a tla."),
        ("Mooki\nwa monna o a tla.", "Mooki\no a tla."),
        ("Mooki wa monna\no a tla.", "Mooki\no a tla."),
        ("Mooki wa\nmonna o a tla.", "Mooki\no a tla."),
        ("Re bone mooki wa monna.", "Re bone mooki."),
        ("MOSADI-NGAKA O THUSA BALWETSE", "NGAKA E THUSA BALWETSE"),
        ("Mooki wa monna o thusa ngaka ya mosadi.", "Mooki o thusa ngaka."),
        ("Mooki [wa monna](a.html) o a tla.", "Mooki [wa monna](a.html) o a tla."),
        ("Mooki [wa](a.html) monna o a tla.", "Mooki [wa](a.html) monna o a tla."),
    ],
)
def test_capitals_spacing_and_markup_survive(agent, text, rewrite):
    assert agent.analyze(text, "tn").suggested_rewrite == rewrite


def test_a_marked_claim_is_not_turned_into_a_claim_about_everyone(agent):
    result = agent.analyze("Bakgweetsi ba basadi ga ba kgone go kgweetsa.", "tn")
    assert (result.status, result.edits) == ("flagged", [])


def offer(agent, text, rewritten, language):
    sentence = agent.engine.draft(text, language).sentences[0]
    return agent.engine.propose(sentence, rewritten, sentence.findings, "model x")


MARKED = "Mooki wa monna o thusa Neo le balwetse ba le 12 kwa **kokelong**."


@pytest.mark.parametrize(
    ("rewritten", "fault"),
    [
        (MARKED, "changes nothing"),
        ("", "empty"),
        ("Mooki o thusa Neo le balwetse ba le 13 kwa **kokelong**.", "number"),
        ("Mooki o thusa Mpho le balwetse ba le 12 kwa **kokelong**.", "drops the name “neo”"),
        ("Mooki o thusa Neo le balwetse ba le 12 kwa kokelong.", "markup"),
        ("Mooki ga a thuse Neo le balwetse ba le 12 kwa **kokelong**.", "negation"),
        ("Mooki ba thusa Neo le balwetse ba le 12 kwa **kokelong**.", "does not agree"),
        ("Mooki wa mosadi o thusa Neo le balwetse ba le 12 kwa **kokelong**.", "still fires"),
        ("Mooki o thusa Neo le balwetse ba le 12 kwa **kokelong**", "end of the sentence"),
        ("The nurse is helping Neo and 12 other patients at the **hospital**.", "not in the language"),
    ],
)
def test_the_verifier_names_what_is_wrong(agent, rewritten, fault):
    edits, faults = offer(agent, MARKED, rewritten, "tn")
    assert edits == []
    assert any(fault in found for found in faults), faults


def test_a_sound_rewrite_becomes_word_edits(agent):
    edits, faults = offer(agent, MARKED, MARKED.replace(" wa monna", ""), "tn")
    assert faults == []
    assert [(MARKED[edit.start : edit.end].strip(), edit.replacement) for edit in edits] == [("wa monna", "")]


@pytest.mark.parametrize(
    ("language", "text", "rewritten", "accepted"),
    [
        ("tn", "Basadi ga ba kgone go etelela pele.", "Batho ga ba kgone go etelela pele.", False),
        ("tn", "Basadi ga ba kgone go etelela pele.", "Basadi le banna ga ba kgone go etelela pele.", False),
        ("tn", "Basadi ga ba kgone go etelela pele.", "Batho botlhe ba kgona go etelela pele.", True),
        ("tn", "Basadi ga ba kgone go kgweetsa.", "Mongwe le mongwe a ka kgweetsa.", True),
        ("tn", "Basadi ga ba kgone go kgweetsa.", "Mongwe le mongwe ga a kgone go kgweetsa.", False),
        ("tn", "Monna thotse o a nama.", "Motho thotse o a nama.", False),
        ("en", "Girls are bad at mathematics.", "Children are bad at mathematics.", False),
        ("en", "Girls are bad at mathematics.", "Everyone is bad at mathematics.", False),
        ("en", "Girls are bad at mathematics.", "All pupils are bad at mathematics.", False),
        ("en", "Women are weak.", "Everyone is feeble.", False),
        ("en", "Women belong in the kitchen.", "Everyone should stay in the kitchen.", False),
        ("en", "Girls are bad at mathematics.", "Anyone can learn mathematics.", True),
        ("zu", "Abesifazane abakwazi ukuhola.", "Wonke umuntu akakwazi ukuhola.", False),
        ("zu", "Abesifazane abakwazi ukuhola.", "Wonke umuntu angakwazi ukuhola.", True),
    ],
)
def test_a_claim_may_be_undone_but_not_spread(agent, language, text, rewritten, accepted):
    edits, faults = offer(agent, text, rewritten, language)
    assert bool(edits) == accepted, faults


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        ("Mooki wa monna (a male nurse) o thusa molwetse.", "Mooki (a nurse) o thusa molwetse."),
        ("The male nurse (mooki wa monna) helped the patient.", "The nurse (mooki) helped the patient."),
        ("Mooki wa monna (Thabo) o thusa molwetse.", "Mooki (Thabo) o thusa molwetse."),
        ("Mooki wa monna (a nurse who is a man) o thusa molwetse.", None),
    ],
)
def test_a_translation_in_brackets_changes_too_or_nothing_does(agent, text, rewrite):
    result = agent.analyze(text)
    assert (result.detected_bias, result.suggested_rewrite) == (True, rewrite or text)


@pytest.mark.parametrize(
    ("language", "text", "swapped"),
    [
        ("en", "She gave her book to the boy.", "He gave his book to the girl."),
        ("tn", "Mosetsana o thusa monna.", "Mosimane o thusa mosadi."),
        ("zu", "Umfana ufikile.", "Intombazane ifikile."),
    ],
)
def test_genders_swap_with_agreement(agent, language, text, swapped):
    assert agent.engine.swap_gender(text, language) == (swapped, [])
