import csv
import re

import pytest

from bias_agent.documents.characters import cast_of, read_characters
from bias_agent.documents.counts import reading
from bias_agent.documents.mentions import find_mentions
from bias_agent.errors import InputError

CAST = {"sipho": "male", "thandi": "female", "dube": "female", "grace": "female", "thabo": "male"}


def counted(agent, language, text, cast=CAST):
    """Each count as `measure:gender`, such as `acts:f`."""
    return sorted(
        f"{m.measure}:{m.gender[0]}" for m in find_mentions(agent.engine, agent.engine.draft(text, language), cast)
    )


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Mother cooked porridge.", "mentions:f acts:f domestic:f"),
        ("en", "Mother did not cook.", "mentions:f"),
        ("en", "Mrs Dube is a nurse.", "mentions:f occupation:f"),
        ("en", "Mother is a cook.", "mentions:f occupation:f"),
        ("en", "Mother cooks.", "mentions:f acts:f domestic:f"),
        ("en", "She will be arrested.", "mentions:f"),
        ("en", "She called the doctor.", "mentions:f acts:f"),
        ("en", "She is with the doctor.", "mentions:f"),
        ("en", "He is very strong.", "mentions:m trait:m"),
        ("en", "“Come here,” said Father.", "mentions:m speaks:m"),
        ("en", "The boys and girls cook.", "mentions:m mentions:f first:m acts:m acts:f domestic:m domestic:f"),
        ("en", "Sipho's dog ran with grace.", "mentions:m"),
        ("en", "The goat ate the grass.", ""),
        ("tn", "Mosetsana o apaya fa mosimane a bala.", "mentions:f mentions:m acts:f acts:m domestic:f academic:m"),
        ("tn", "Mmaagwe Thabo o ne a apaya dijo.", "mentions:f mentions:m acts:f domestic:f"),
        ("tn", "Mooki wa monna o a bua.", "mentions:m occupation:m"),
        ("tn", "Mosadi wa motsomi.", "mentions:f"),
        ("tn", "“Dumela,” a rialo go mosadi.", "mentions:f"),
        ("tn", "Pula e ne ya na, mme bana ba ne ba apaya dijo.", ""),
        ("zu", "Umama kaSipho wapheka ukudla.", "mentions:f mentions:m acts:f domestic:f"),
        (
            "zu",
            "Amantombazane nabafana bayafunda.",
            "mentions:f mentions:m first:f acts:f acts:m academic:f academic:m",
        ),
        ("zu", "UThandi noSipho bayafunda.", "mentions:f mentions:m first:f acts:f acts:m academic:f academic:m"),
        ("zu", "Kwezwakala umsindo omkhulu.", ""),
        ("zu", "Yezwa umsindo wamazwi amantombazane.", "mentions:f"),
        ("zu", "Umama ungudokotela.", "mentions:f occupation:f"),
    ],
)
def test_what_a_sentence_adds_to_the_counts(agent, language, text, expected):
    assert counted(agent, language, text) == sorted(expected.split())


def test_a_name_has_no_gender_without_the_list(agent):
    assert counted(agent, "en", "Sipho and Grace cook.", {}) == []


@pytest.mark.parametrize(
    ("female", "male", "expected"),
    [
        (0, 0, "too few to judge"),
        (29, 0, "too few to judge"),
        (30, 0, "leans female"),
        (10, 20, "no clear lean"),
        (9, 21, "leans male"),
        (400, 600, "about even"),
        (399, 601, "leans male"),
    ],
)
def test_no_verdict_from_a_handful(female, male, expected):
    assert reading(female, male) == expected


def test_each_count_can_be_traced_in_the_csv_and_the_report(rewrite, books):
    (books / "lesson.md").write_text("Yesterday Mother cooked the porridge for us.\n\n" * 30)
    (books / "short.md").write_text("Yesterday Father cooked the porridge for us.")
    job = rewrite()
    counts, mentions = table(job.folder / "counts.csv"), table(job.folder / "mentions.csv")
    cooks = {r["file"]: (r["female"], r["male"], r["reading"]) for r in counts if r["item"] == "cook"}
    assert cooks == {
        "(all)": ("30", "1", "leans female"),
        "lesson.md": ("30", "0", "leans female"),
        "short.md": ("0", "1", "too few to judge"),
    }
    for row in (row for row in counts if row["file"] == "(all)" and not row["item"]):
        assert int(row["female"]) + int(row["male"]) == sum(m["measure"] == row["measure"] for m in mentions)
    report = job.report.read_text("utf-8")
    assert "<mark>Father cooked</mark>" in report and "short.md, line 1" in report
    assert not re.search(r'src=|url\(|href="[^#]', report)


def test_the_report_says_what_was_not_assessed(rewrite, books):
    french = "Les enfants vont à l'école tous les matins avec leurs amis."
    (books / "lesson.md").write_text("![A lake](a.png)\n\nHe is too old to learn the work, and he is crazy.")
    (books / "french.txt").write_text(french, "utf-8")
    report = rewrite(audit="age").report.read_text("utf-8")
    french_part, english_part = report.split("<article")[1:]
    assert "not assessed</td>" in french_part and "FAIL</td>" in english_part
    assert "This audit is incomplete" in report and "1 picture" in report and "Les enfants vont" in report


def test_the_character_list_may_differ_by_book_and_is_not_a_book(rewrite, books):
    path = books / "people.csv"
    path.write_bytes(
        "Cast\r\n\r\nName;Gender;Book\r\nMpho;F;\r\nMpho;male;lesson\r\nZoë;other;lost\r\n".encode("cp1252")
    )
    characters = read_characters(path)
    assert [cast_of(characters, name) for name in ("a/lesson.md", "b.md")] == [{"mpho": "male"}, {"mpho": "female"}]
    record = rewrite(characters=path).record
    assert len(record.documents) == 1 and record.warnings == [f"{path}: no document is called lost"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,gender\nMpho,fem\n", "unknown gender 'fem'"),
        ("name,gender\nMpho,f\nmpho,m\n", "two genders"),
        ("name,age\nMpho,9\n", "needs the columns name and gender"),
        ("name,gender\n", "empty"),
    ],
)
def test_a_bad_character_list_names_the_cause(tmp_path, content, message):
    (tmp_path / "cast.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        read_characters(tmp_path / "cast.csv")
