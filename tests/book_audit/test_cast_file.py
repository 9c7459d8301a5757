import pytest

from bias_agent.documents.characters import cast_of, read_characters
from bias_agent.errors import InputError
from tests.book_audit.helpers import table, totals

STORY = "Lebo walked to the shop. Lebo bought bread. Toyota stopped outside. The driver waved. Mother smiled."


def test_the_counts_follow_the_corrected_cast_even_in_its_own_folder(run):
    job = run({"story.md": STORY})
    cast = job.folder / "cast.csv"
    assert list(table(cast)[0])[:4] == ["name", "gender", "book", "evidence"]
    assert (totals(job, "people"), totals(job, "acts")) == ((1, 0, 3), (1, 0, 4))
    text = cast.read_text("utf-8-sig")
    for name, gender in (("Lebo", "m"), ("Toyota", "none"), ("driver", "female")):
        text = text.replace(f"{name},unknown", f"{name},{gender}")
    cast.write_text(text, "utf-8")
    job = run(characters=cast)
    assert (totals(job, "people"), totals(job, "acts")) == ((2, 1, 0), (2, 2, 0))
    assert totals(job, "occupation") == (1, 0, 0)
    assert cast.read_text("utf-8") == text and not job.record.warnings


@pytest.mark.parametrize("text", [f"{STORY} Sipho met Grace. She waved at him.", "The rain fell on the roof all day."])
def test_an_unedited_cast_changes_nothing(run, tmp_path, text):
    folder = run({"-story.md": text}).folder
    before = {name: (folder / name).read_bytes() for name in ("cast.csv", "counts.csv", "mentions.csv")}
    (tmp_path / "copy.csv").write_bytes(before["cast.csv"])
    assert not run(characters=tmp_path / "copy.csv").record.warnings
    assert before == {name: (folder / name).read_bytes() for name in before}


def test_the_released_columns_keep_their_places(run):
    folder = run({"story.md": STORY}).folder
    counts, mentions = table(folder / "counts.csv"), table(folder / "mentions.csv")
    assert " ".join(counts[0]).startswith("file measure item female male female_share reading version")
    assert " ".join(mentions[0]).startswith("file place language measure item gender words sentence version")
    for row in (row for row in counts if row["file"] == "(all)" and not row["item"]):
        assert int(row["female"]) + int(row["male"]) == sum(m["measure"] == row["measure"] for m in mentions)


def test_the_character_list_may_differ_by_book_and_is_not_a_book(run, books):
    path = books / "people.csv"
    path.write_bytes(
        "Cast\r\n\r\nName;Gender;Book\r\nMpho;F;\r\nMpho;male;lesson\r\nZoë;other;lost\r\n".encode("cp1252")
    )
    characters = read_characters(path)
    assert [cast_of(characters, name) for name in ("a/lesson.md", "b.md")] == [{"mpho": "male"}, {"mpho": "female"}]
    record = run({"lesson.md": STORY}, characters=path).record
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
