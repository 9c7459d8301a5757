import re

import pytest

from bias_agent.documents import Decision, audit
from tests.book_audit.helpers import shown

MEN = "".join(f"A man buys {n} hens. He sells 2. How many does he have left?\n\n" for n in range(11, 17))


def recastings(job):
    return [finding for finding in job.findings() if finding.rule_triggered == "Rebalancing"]


@pytest.mark.parametrize("layout", ["{n}. {sum}\n", "{sum}\n\n", "{sum}\n"])
def test_ten_sums_about_men_become_five_and_five(run, agent, tmp_path, layout):
    names = ["Sipho", "Thabo", "Mr Dube", "John", "Musa", "Peter", "Uncle Joe", "Lunga", "Ben", "Father"]
    sums = [
        f"{name} has {n + 11} goats. He sells 3 of his goats. How many has he left?" for n, name in enumerate(names)
    ]
    text = "".join(layout.format(n=n, sum=each) for n, each in enumerate(sums, 1))
    assert not recastings(run({"sums.md": text}))
    job = run(rebalance=True)
    found = recastings(job)
    assert len(found) == 5 and all(f.level == "review" and not f.applied and f.sentence in sums for f in found)
    assert (job.folder / "sums.md").read_text("utf-8") == text
    assert "With every recasting 5 5" in shown(job.report.read_text("utf-8"))
    job.decide({finding.id: Decision(action="accept") for finding in found})
    assert "After the changes 5 5" in shown(audit.report(job, agent))
    job.apply(tmp_path / "final")
    final = (tmp_path / "final" / "sums.md").read_text("utf-8")
    assert re.findall(r"\d+", final) == re.findall(r"\d+", text)
    assert final.count("She sells 3 of her goats. How many has she left?") == 5
    assert len({finding.proposed.split(" has")[0] for finding in found} - set(names)) == 5


@pytest.mark.parametrize(
    ("language", "item", "expected"),
    [
        (
            "en",
            "Mr Dube gives his son {n} pens. How many has he left?",
            "Ms Dube gives her daughter {n} pens. How many has she left?",
        ),
        (
            "en",
            "Sipho's bag holds {n} pens. He adds 2. How many has he now?",
            "Thandi's bag holds {n} pens. She adds 2. How many has she now?",
        ),
        (
            "en",
            "Five men dig {n} holes. How many does each man dig?",
            "Five women dig {n} holes. How many does each woman dig?",
        ),
        ("en", "Mother cooks. Father reads.", "Father cooks. Mother reads."),
        (
            "tn",
            "Monna o reka dikgomo di le {n}. O rekisa di le 2. O setse ka di le kae?",
            "Mosadi o reka dikgomo di le {n}. O rekisa di le 2. O setse ka di le kae?",
        ),
        (
            "tn",
            "Rre Molefe o na le dipodi di le {n}. O setse ka di le kae?",
            "Mme Molefe o na le dipodi di le {n}. O setse ka di le kae?",
        ),
        (
            "zu",
            "Indoda ithenga izinkomo ezi-{n}. Isele nezingaki?",
            "Inkosikazi ithenga izinkomo ezi-{n}. Isele nezingaki?",
        ),
        (
            "zu",
            "UMnu Dube uthenga izinkomo ezi-{n}. Usele nezingaki?",
            "UNksz Dube uthenga izinkomo ezi-{n}. Usele nezingaki?",
        ),
        (
            "zu",
            "Umfana uSipho uthenga amaswidi ama-{n}. Usele namangaki?",
            "Usisi uThandi uthenga amaswidi ama-{n}. Usele namangaki?",
        ),
    ],
)
def test_a_recasting_changes_the_whole_item(run, language, item, expected):
    text = "".join(f"{item.format(n=n)}\n\n" for n in (6, 7))
    (finding,) = recastings(run({"a.md": text}, rebalance=True, language=language))
    assert finding.proposed == expected.format(n=7)


def test_a_question_on_its_own_line_changes_with_its_sum(run):
    text = "".join(f"{n}. A boy has {n + 6} pens.\n    a) He loses 2. How many has he left?\n" for n in (1, 2))
    (finding,) = recastings(run({"a.md": text}, rebalance=True))
    assert finding.proposed == "A girl has 8 pens.\n    a) She loses 2. How many has she left?"


@pytest.mark.parametrize(
    "item",
    [
        "Mandela spent 27 years in prison. He left at 71. How old was he when he went in?",
        "Tom Mboya flew 300 km. He flew back. How far did he fly?",
        "In 1999 Lunga ran 42 km. He ran 5 more. How far did he run?",
        "John and Peter share 20 sweets. How many does each boy get?",
        "A class has 30 pupils, and 12 are boys. How many are not?",
        "A man shaves his beard 3 times a week. How often does he shave in 4 weeks?",
        "“I have 5 hens,” said the man. How many legs have his hens?",
        "Lunga walked to the river. He was tired, so he slept.\n\nLunga has 5 fish. He eats 2. How many has he left?",
    ],
)
def test_what_is_never_recast(run, item):
    job = run({"a.md": "".join(f"{item}\n\n" for _ in range(4))}, rebalance=True)
    assert not recastings(job)


def test_an_even_book_is_left_alone(run):
    women = MEN.replace("man ", "woman ").replace("He ", "She ").replace(" he ", " she ")
    assert not recastings(run({"a.md": MEN + women}, rebalance=True))


def test_a_picture_beside_an_item_is_a_warning(run):
    found = recastings(run({"a.md": f"{MEN}![](hens.png)\n"}, rebalance=True))
    assert ["picture" in finding.reason for finding in found] == [False, False, True]


def test_the_balance_after_counts_new_names_and_recast_jobs(run, books):
    (books / "cast.csv").write_text("name,gender\nLunga,male\nBen,male\n")
    sums = ["Lunga has 5 pens.", "Ben has 6 pens.", "A farmer sells 7 of his hens.", "A baker sells 8 of his pies."]
    job = run(
        {"a.md": "".join(f"{each} What is half?\n\n" for each in sums)}, rebalance=True, characters=books / "cast.csv"
    )
    text = shown(job.report.read_text("utf-8"))
    assert "People Original 0 4 0% female: leans male With every recasting 2 2" in text
    assert "Occupations Original 0 2 With every recasting 1 1" in text
