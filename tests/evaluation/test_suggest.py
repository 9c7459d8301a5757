import csv
import io

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.evaluation.suggest import Suggester

ENGLISH = """A female blorper fixed the gate. The male blorper left early.
Women are too snarfy to lead. Men are more snarfy than women.
We put the cup on the frindle. The female Zorbo sang."""


def ranked(engine, text, language):
    suggester = Suggester(engine, language)
    suggester.read(text)
    return {found.word: found for found in suggester.ranked()}


def test_words_are_ranked_by_where_they_stand(engine):
    found = ranked(engine, ENGLISH, "en")
    assert {word: (found[word].category, found[word].occurrences) for word in list(found)[:2]} == {
        "blorper": ("occupation", 2), "snarfy": ("trait", 2),
    }  # fmt: skip
    assert "blorper" in found["blorper"].context
    assert not {"zorbo", "frindle", "female"} & set(found)


@pytest.mark.parametrize(
    ("language", "text", "word", "times"),
    [
        ("tn", "Mošwakgi wa mosadi o ne a tla. Ke rata dikgwerepe. Mošwakgi wa monna o ile.", "mošwakgi", 2),
        ("zu", "Owesifazane ongumqhwabazi wafika. Umqhwabazi wesilisa uhambile. Ngithanda ubhontshu.", "umqhwabazi", 2),
    ],
)
def test_a_noun_is_listed_in_its_bare_form_with_its_accents(engine, language, text, word, times):
    best = next(iter(ranked(engine, text, language).values()))
    assert (best.word, best.category, best.occurrences) == (word, "occupation", times)


def test_the_output_is_a_word_table_that_teaches_the_pack(command, tmp_path, engine):
    (tmp_path / "corpus.txt").write_text(ENGLISH)
    code, out, err = command("packs", "suggest", "corpus.txt", "--limit", "2")
    assert code == 0 and "Listed 2 of" in err
    assert out.splitlines()[0] == (engine.packs.folders["en"][0] / "words.csv").read_text("utf-8").splitlines()[0]
    assert all("count 2" in row["source"] for row in csv.DictReader(io.StringIO(out)))

    assert command("packs", "suggest", "corpus.txt", "-o", "mine/en/words.csv")[0] == 0
    taught = BiasAgent("rules", config=Config(packs=(tmp_path / "mine",)))
    assert taught.analyze("A female blorper fixed the gate.", "en").suggested_rewrite == "A blorper fixed the gate."
    assert "blorper" not in ranked(taught.engine, ENGLISH, "en")
    assert "the file exists" in command("packs", "suggest", "corpus.txt", "-o", "mine/en/words.csv")[2]


def test_a_bad_row_is_named_and_an_empty_corpus_is_an_error(command, jsonl):
    code, out, err = command("packs", "suggest", jsonl({"text": ENGLISH}, "{oops"))
    assert code == 2 and "blorper" in out and "line 2" in err
    code, out, err = command("packs", "suggest", jsonl())
    assert (code, out) == (2, "") and "no text in a language that has a pack" in err
