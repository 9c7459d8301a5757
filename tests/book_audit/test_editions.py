import pytest

from bias_agent.cli import main
from bias_agent.documents.editions import compare
from bias_agent.errors import InputError
from tests.book_audit.helpers import shown, table

KEPT, FIXED = "Every club needs a chairman who can count the money.", "A fireman must be ready at night."
NEW = "A policeman must know the law."
FRENCH = "Les enfants vont à l'école tous les matins avec leurs amis."


@pytest.fixture
def editions(agent, tmp_path):
    def run(old, new):
        for edition, files in (("old", old), ("new", new)):
            (tmp_path / edition).mkdir()
            for name, text in files.items():
                (tmp_path / edition / name).write_text(text, "utf-8")
        return compare(tmp_path / "old", tmp_path / "new", tmp_path / "out", agent=agent)

    return run


def test_findings_are_followed_across_formats_and_places(editions, tmp_path):
    old = f"{KEPT.replace('club', '**club**')}\n\n{FIXED}\n\nMother cooked the beans. Mrs Dube swept the yard."
    new = f"<p>Father cooked the beans. Mrs Dube swept the yard.</p><p>{NEW}</p><p>{KEPT}</p>"
    editions({"draft.md": old}, {"print.html": new})
    rows = table(tmp_path / "out" / "changes.csv")
    assert [(row["change"], row["words"]) for row in rows] == [
        ("remains", "chairman"),
        ("new", "policeman"),
        ("fixed", "fireman"),
    ]
    assert (rows[0]["old_file"], rows[0]["new_file"]) == ("draft.md", "print.html")
    page = (tmp_path / "out" / "comparison.html").read_text("utf-8")
    assert "<svg" in page and "Housework and care 100% → 50%" in shown(page)
    housework = [row for row in table(tmp_path / "out" / "balance.csv") if row["measure"] == "domestic"]
    assert [(row["edition"], row["female"], row["male"]) for row in housework] == [("old", "2", "0"), ("new", "1", "1")]


def test_a_lightly_reworded_sentence_keeps_its_finding_and_repeats_are_counted(editions):
    old = {"a.md": f"{KEPT}\n\n{FIXED}\n\n{FIXED}"}
    new = {"a.md": f"{FIXED}\n\n{KEPT.replace('Every club', 'Each team')}"}
    assert editions(old, new).totals() == {"fixed": 1, "remains": 2, "new": 0}


def test_a_finding_is_not_fixed_because_its_file_could_not_be_read(editions):
    comparison = editions({"a.md": KEPT, "b.md": FIXED}, {"a.md": KEPT, "b.docx": "not a Word file"})
    assert comparison.totals() == {"fixed": 0, "remains": 1, "new": 0} and comparison.failed
    assert "This comparison is incomplete" in comparison.html() and "left out: 1" in comparison.problems[-1]


def test_an_edition_that_was_not_read_is_an_error(editions):
    with pytest.raises(InputError, match="nothing in the new edition could be checked: a"):
        editions({"a.md": KEPT}, {"a.txt": FRENCH})


def test_the_command(tmp_path, capsys):
    (tmp_path / "old.txt").write_text(f"{KEPT} {FIXED}")
    (tmp_path / "new.txt").write_text(KEPT)
    with pytest.raises(SystemExit) as stop:
        main(["compare", str(tmp_path / "old.txt"), str(tmp_path / "new.txt"), "-o", str(tmp_path), "--mode", "rules"])
    assert stop.value.code == 0 and "1 fixed, 1 still there, 0 new" in capsys.readouterr().out
