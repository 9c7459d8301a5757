"""The language of a whole document, and of text that is not in the language that was declared."""

import pytest

from bias_agent import BiasAgent

AGENT = BiasAgent(mode="rules")
BOOKS = {
    "tn": "Bana ba ne ba tshameka fa tlase ga setlhare. Mme o ne a ba bitsa gore ba tle go ja. "
    "Ba ne ba itumetse thata ka gonne dijo di ne di le monate. Morago ba ne ba ya go robala.",
    "zu": "Izingane bezidlala ngaphansi kwesihlahla. Umama wazibiza ukuthi zizodla. "
    "Zajabula kakhulu ngoba ukudla kwakumnandi. Ngemva kwalokho zaya ukuyolala endlini yazo.",
    "xh": "Abantwana babedlala phantsi komthi. Umama wababiza ukuba baze kutya. "
    "Bavuya kakhulu kuba ukutya kwakumnandi. Emva koko baya kulala kwigumbi labo.",
    "en": "The children were playing under the tree. Mother called them in to eat. "
    "They were very glad because the food was good. Afterwards they went to bed.",
    "Sesotho": "Bana ba ne ba bapala tlasa sefate. Mme a ba bitsa hore ba tlo ja. "
    "Ba ne ba thabile haholo hobane dijo di ne di le monate. Kamora moo ba ya ho robala ka tlung ya bona.",
    "Sepedi": "Bana ba be ba bapala ka tlase ga mohlare. Mma o ile a ba bitša gore ba tle go ja. "
    "Ba be ba thabile kudu ka gobane dijo di be di le bose. Ka morago ba ile ba ya go robala bošego.",
    "siSwati": "Bantfwana bebadlala ngaphansi kwesihlahla. Make wababita kutsi batewudla. "
    "Bajabula kakhulu ngobe kudla bekumnandzi. Emvakwaloko bahamba bayewulala endlini yabo.",
}
FRENCH = "Les femmes doivent rester dans la cuisine avec les enfants."
NAMES = ["Nomvula Dlamini", "Sibusiso Khumalo", "Thandeka Mkhize", "Nkosinathi Zungu", "Zanele Ngcobo"]


def languages(text, declared=None):
    return [sentence.language for sentence in AGENT.engine.split(text, declared).sentences]


@pytest.mark.parametrize("declared", [None, "tn", "zu", "en"])
@pytest.mark.parametrize("name", ["Sesotho", "Sepedi", "siSwati"])
def test_a_book_without_a_pack_is_unchecked_and_named(name, declared):
    result = AGENT.analyze(BOOKS[name], declared)
    assert result.status == "unchecked"
    assert len(result.unchecked) == 4
    assert result.warnings[0].startswith(f"The text seems to be in {name}")


@pytest.mark.parametrize("code", ["tn", "zu", "xh", "en"])
def test_a_book_in_its_own_language_draws_no_warning(code):
    for declared in (None, code):
        result = AGENT.analyze(BOOKS[code], declared)
        assert (result.language, result.status, result.warnings) == (code, "clean", [])


def test_an_isixhosa_book_declared_as_isizulu_is_checked_as_isixhosa():
    result = AGENT.analyze(f"{BOOKS['xh']} Ugqirha wasetyhini unyanga abantwana.", "zu")
    assert result.suggested_rewrite.endswith("Ugqirha unyanga abantwana.")
    assert result.warnings == ["The text seems to be in isiXhosa, not isiZulu, so that language’s pack was used."]


def test_a_sentence_in_another_language_is_checked_in_its_own():
    result = AGENT.analyze("Women cannot lead.", "tn")
    assert result.detected_bias
    assert (result.language, result.explanations[0].language) == ("tn", "en")
    assert "English, not Setswana" in result.warnings[0]


@pytest.mark.parametrize(("text", "name"), [(FRENCH, "French"), ("Женщины не умеют водить.", "another language")])
def test_a_sentence_that_no_pack_can_read_is_never_clean(text, name):
    result = AGENT.analyze(text, "tn")
    assert result.status == "unchecked"
    assert f"{name}, not Setswana" in result.warnings[0]


def test_a_declared_document_may_hold_other_languages():
    text = f"{BOOKS['tn']} Women cannot lead. {FRENCH}"
    assert languages(text, "tn") == ["tn"] * 4 + ["en", "und"]
    assert [warning.split(",")[0] for warning in AGENT.analyze(text, "tn").warnings[:2]] == [
        "1 sentence seems to be in English",
        "1 sentence seems to be in French",
    ]


@pytest.mark.parametrize(
    ("text", "declared"),
    [
        ("Software developer wa monna o dira debugging.", "tn"),
        ("I-network administrator yesifazane ifikile.", "zu"),
        ("Umama upheka ukudla.", "nd"),
        ("Umfana ufunda incwadi.", "xh"),
        ("Naledi Dlamini", "en"),
        ("Dumela!", "en"),
        ("12 + 7 = 19", "tn"),
        ("", "tn"),
    ],
)
def test_a_declared_language_settles_every_doubt(text, declared):
    assert set(languages(text, declared)) <= {declared}
    assert AGENT.analyze(text, declared).warnings == []


@pytest.mark.parametrize("declared", [None, "en"])
@pytest.mark.parametrize("names", [", ".join(NAMES * 4) + ".", "\n\n".join(NAMES * 20)])
def test_a_list_of_names_takes_its_books_language(names, declared):
    assert set(languages(f"{BOOKS['en']}\n\n{names}", declared)) == {"en"}


def test_a_heading_does_not_flip_its_book():
    result = AGENT.analyze(f"# A story for the second grade of primary school\n\n{BOOKS['xh']}")
    assert result.language == "xh"


@pytest.mark.parametrize(("first", "second"), [("zu", "en"), ("zu", "xh"), ("tn", "Sesotho")])
def test_a_bilingual_book_keeps_both_languages(first, second):
    found = languages(f"{BOOKS[first]} {BOOKS[first]}\n\n{BOOKS[second]}")
    assert found[:8] == [first] * 8
    assert found[-3:] == [second if len(second) == 2 else "und"] * 3


def test_a_declared_language_without_a_profile_is_trusted(tmp_path):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "language.yaml").write_text("name: example\n", "utf-8")
    (tmp_path / "config.toml").write_text('packs = ["xx"]\n', "utf-8")
    result = BiasAgent(mode="rules", config=tmp_path / "config.toml").analyze(BOOKS["en"], "xx")
    assert (result.status, result.warnings) == ("clean", [])


@pytest.mark.parametrize("text", ["학교 갑니다", "مدرسة كبيرة"])
def test_two_words_in_a_script_without_capitals_are_no_name(text):
    assert AGENT.analyze(text, "tn").status == "unchecked"
