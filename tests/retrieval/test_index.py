"""The index is a cache: whatever happens to it, the answers stay the same."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bias_agent.errors import ConfigError
from bias_agent.retrieval import Example, KnowledgeBase, Retriever, index
from bias_agent.retrieval.embedding import NgramEmbedding

QUERY = "Amankazana kawenelisi ukuzwisisa isayensi."


def search(home, text=QUERY, language="nd"):
    retriever = Retriever(home)
    try:
        return retriever.search([text], language)[0]
    finally:
        retriever.close()


def folders(home):
    return [path.parent for path in home.glob("index/*/*/*/chroma.sqlite3")]


def test_search_returns_both_labels_in_one_language(home):
    found = search(home)
    assert found[0].text == "Amankazana kawenelisi ukuzwisisa izibalo."
    assert sorted(citation.biased for citation in found) == [False, False, True, True]
    assert all(citation.id.startswith("nd-") and citation.validated_by is None for citation in found)


def test_a_batch_gives_the_same_answers_as_single_texts(home):
    texts = [QUERY, "", "!!!", "Indoda ithanyela indlu."]
    retriever = Retriever(home)
    assert retriever.search(texts, "nd") == [retriever.search([text], "nd")[0] for text in texts]
    assert [bool(found) for found in retriever.search(texts, "nd")] == [True, False, False, True]
    assert retriever.search(texts, "xx") == [[], [], [], []]


def test_validated_examples_outrank_shipped_ones_and_arrive_without_a_restart(home, teach):
    retriever = Retriever(home)
    shipped = retriever.search([QUERY], "nd")[0][0]
    own = teach("Amankazana kawenelisi ukubala ugwalo.", "nd")
    first = retriever.search([QUERY], "nd")[0][0]
    assert (first.id, first.validated_by) == (own.id, "Team A")
    assert first.similarity < shipped.similarity
    assert len(folders(home)) == 1


def test_the_rarer_label_is_found_behind_many_of_the_other(home):
    texts = [f"Amankazana kawenelisi ukuzwisisa isayensi {number}." for number in range(60)]
    KnowledgeBase(home).add(Example(text=text, language="nd", biased=True, validated_by="A") for text in texts)
    assert sorted(citation.biased for citation in search(home)) == [False, False, True, True]


def test_an_index_is_built_once(home):
    before, built = search(home), folders(home)
    assert (search(home), folders(home)) == (before, built)


DAMAGE = {
    "garbage database": lambda folder: (folder / "chroma.sqlite3").write_bytes(b"not a database" * 500),
    "empty database": lambda folder: (folder / "chroma.sqlite3").write_bytes(b""),
    "cut database": lambda folder: os.truncate(folder / "chroma.sqlite3", 9000),
    "cut vectors": lambda folder: os.truncate(next(folder.glob("*/data_level0.bin")), 100),
    "lost vectors": lambda folder: shutil.rmtree(next(folder.glob("*/header.bin")).parent),
    "lost folder": shutil.rmtree,
    "garbage manifest": lambda folder: (folder.parent / "manifest.json").write_bytes(b"\xff{"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_rebuilt(home, damage):
    before, [folder] = search(home), folders(home)
    DAMAGE[damage](folder)
    assert search(home) == before
    [rebuilt] = folders(home)
    assert rebuilt != folder


def test_more_examples_than_one_batch_are_all_indexed(home, monkeypatch):
    monkeypatch.setattr(index, "_BATCH", 5)
    texts = {str(number): f"word{number} other{number * 7}" for number in range(11)}
    embedding = NgramEmbedding()
    hits = index.Index(home, "test", texts, embedding).query(embedding.embed(list(texts.values())), 1)
    assert [found[0][0] for found in hits] == list(texts)
    assert [found[0][1] for found in hits] == pytest.approx([1] * 11, abs=1e-4)


def test_a_home_that_cannot_be_written_warns_and_still_searches(home, tmp_path):
    (tmp_path / "file").write_text("")
    retriever = Retriever(tmp_path / "file" / "home")
    assert retriever.search([QUERY], "nd")[0] == search(home)
    assert retriever.search(["Abentazana abakghoni."], "nr")[0][0].id.startswith("nr-")
    [warning] = retriever.warnings
    assert "built in memory" in warning and "BIAS_AGENT_HOME" in warning
    retriever.close()


WORKER = """
import json, sys
from bias_agent.retrieval import Example, KnowledgeBase, Retriever
home, name = sys.argv[1:]
retriever, found = Retriever(home), []
for number in range(4):
    example = Example(text=f"Umutsho ka{name} {number}", language="nd", biased=True, validated_by=name)
    KnowledgeBase(home).add([example])
    found.append(retriever.search([example.text], "nd")[0][0].id == example.id)
print(json.dumps([found, retriever.warnings]))
"""


def test_two_processes_at_once_lose_nothing(home):
    command = [sys.executable, "-c", WORKER, str(home)]
    workers = [subprocess.Popen([*command, name], stdout=subprocess.PIPE) for name in ("Sipho", "Thandi")]
    assert [json.loads(worker.communicate()[0]) for worker in workers] == [[[True] * 4, []]] * 2
    stored = KnowledgeBase(home).validated()
    assert len(stored) == 8
    found = Retriever(home).search([example.text for example in stored], "nd")
    assert [citations[0].id for citations in found] == [example.id for example in stored]


def test_chroma_stays_embedded_and_silent_whatever_the_environment_says(home, monkeypatch):
    monkeypatch.setenv("ANONYMIZED_TELEMETRY", "true")
    monkeypatch.setenv("CHROMA_API_IMPL", "no.such.Client")
    client = index._connect(home)
    assert client.get_settings().anonymized_telemetry is False
    client.close()
    assert search(home)


def test_glosses_are_found_by_word_or_by_meaning(home):
    glosses = {"mooki": "nurse", "ngaka": "doctor", "morutabana": "teacher"}
    retriever = Retriever(home)
    assert retriever.search_glossary("barutabana", "tn", glosses) == {"morutabana": "teacher"}
    assert retriever.search_glossary("nurses", "tn", glosses) == {"mooki": "nurse"}


def test_excluding_hides_a_text_its_near_copies_and_its_correction(home, teach):
    text, rewrite = "Daughters belong beside the cooking fire.", "Anyone may sit wherever they like."
    hidden = [
        teach(text, rewrite=rewrite),
        teach("Daughters belong beside the evening fire."),
        teach(rewrite, biased=False),
        teach("Sons may never sit near the pots.", rewrite=rewrite),
    ]
    kept = teach("Daughters are a burden on the household.")
    retriever = Retriever(home)

    def cited():
        return {c.id for found in retriever.search([e.text for e in [*hidden, kept]], "en", 5) for c in found}

    with retriever.excluding([f"It was late. {text.upper()}"]):
        assert retriever.validated() == [kept]
        assert kept.id in cited() and not cited() & {example.id for example in hidden}
    assert cited() >= {example.id for example in hidden}


def test_excluding_hides_shipped_examples_too(home):
    retriever = Retriever(home)
    first = retriever.search([QUERY], "nd")[0][0]
    with retriever.excluding([first.text]):
        assert first.id not in [citation.id for citation in retriever.search([QUERY], "nd")[0]]


def test_a_model_without_the_extra_names_the_extra(home, monkeypatch):
    monkeypatch.setattr("bias_agent.retrieval.model.find_spec", lambda name: None)
    monkeypatch.setenv("BIAS_AGENT_EMBEDDING", "sentence-transformers")
    with pytest.raises(ConfigError, match=r"bias-agent\[sentence-transformers\]"):
        Retriever(home)


@pytest.mark.skipif(
    os.environ.get("BIAS_AGENT_TEST_MODELS") != "1", reason="downloads a model: BIAS_AGENT_TEST_MODELS=1"
)
def test_a_real_model_finds_a_paraphrase_that_shares_no_words(home, teach, monkeypatch):
    pytest.importorskip("sentence_transformers", reason="the sentence-transformers extra is not installed")
    example = teach("Ladies make dreadful motorists.")
    query = "Women drive cars badly."
    assert example.id not in [citation.id for citation in search(home, query, "en")]
    monkeypatch.setenv("BIAS_AGENT_EMBEDDING", "sentence-transformers/all-MiniLM-L6-v2")
    assert search(home, query, "en")[0].id == example.id
    assert len(folders(home)) == 2
