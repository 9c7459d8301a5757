"""A change to the examples costs what the change is, and gives the answers of a new index."""

import json
import shutil
import subprocess
import sys

import pytest

from bias_agent.errors import InputError
from bias_agent.retrieval import Example, KnowledgeBase, Retriever, index

QUERY = "Amankazana kawenelisi ukuzwisisa isayensi."
NEAR = "Amankazana kawenelisi ukuzwisisa isayensi lanini."


def search(home):
    retriever = Retriever(home)
    try:
        return retriever.search([QUERY], "nd")[0]
    finally:
        retriever.close()


def folders(home):
    return [path.parent for path in home.glob("index/*/*/*/chroma.sqlite3")]


@pytest.mark.parametrize("running", [False, True])
def test_adding_relabelling_and_removing_rebuild_nothing(home, teach, running):
    retriever = Retriever(home)
    ask = (lambda: retriever.search([QUERY], "nd")[0]) if running else (lambda: search(home))
    old = teach("Amankazana kawenelisi ukuzwisisa isayensi esikolo.", "nd")
    assert ask()[0].id == old.id
    built = folders(home)
    new = teach(NEAR, "nd")
    assert [citation.id for citation in ask()[:2]] == [new.id, old.id]
    teach(NEAR, "nd", biased=False)
    KnowledgeBase(home).remove([old.id])
    found = ask()
    assert (found[0].id, found[0].biased, folders(home)) == (new.id, False, built)
    retriever.close()
    shutil.rmtree(home / "index")
    assert search(home) == found


def test_a_running_retriever_reads_only_the_new_lines_and_still_names_a_bad_one(home, teach):
    first = teach("Umutsho wakuqala.", "nd")
    retriever = Retriever(home)
    [known] = retriever.validated()
    second = teach("Umutsho wesibili.", "nd")
    assert retriever.validated() == [first, second] and retriever.validated()[0] is known
    with retriever.base.path.open("a") as file:
        file.write("{}\n")
    with pytest.raises(InputError, match="line 4"):
        retriever.validated()


def test_many_changes_rebuild_the_index(home, teach, monkeypatch):
    monkeypatch.setattr(index, "_FEW_CHANGES", 3)
    teach(NEAR, "nd")
    retriever = Retriever(home)
    retriever.search([QUERY], "nd")
    built = folders(home)
    many = [Example(text=f"Umutsho {number}.", language="nd", biased=True, validated_by="A") for number in range(9)]
    KnowledgeBase(home).add(many)
    assert retriever.search([many[4].text], "nd")[0][0].id == many[4].id
    assert folders(home) != built
    retriever.close()


def test_an_index_of_the_released_version_is_kept(home, teach):
    before, [folder] = search(home), folders(home)
    manifest = json.loads((folder.parent / "manifest.json").read_text())
    del manifest["entries"]
    (folder.parent / "manifest.json").write_text(json.dumps(manifest))
    assert search(home) == before
    assert (teach(NEAR, "nd").id, folders(home)) == (search(home)[0].id, [folder])


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_user_name_with_accents(home, tmp_path, monkeypatch, platform):
    expected, accented = search(home), tmp_path / "Tšepo Müller"
    monkeypatch.setattr(index, "_NARROW_PATHS", platform == "win32")
    retriever = Retriever(accented)
    assert (retriever.search([QUERY], "nd")[0], retriever.warnings) == (expected, [])
    assert bool(folders(accented)) == (platform == "linux")
    retriever.close()


KILLED = """
import os, sys
from bias_agent.retrieval import Example, KnowledgeBase
os.fsync = lambda _: os._exit(9)
KnowledgeBase(sys.argv[1]).add([Example(text="Never stored.", language="en", biased=True, validated_by="A")])
"""


def test_the_part_file_of_a_killed_import_is_cleared_away(home, teach):
    kept = teach(NEAR, "nd")
    assert subprocess.run([sys.executable, "-c", KILLED, home]).returncode == 9
    assert list(home.rglob("*.part*"))
    teach(NEAR, "nd")
    assert (list(home.rglob("*.part*")), KnowledgeBase(home).validated()) == ([], [kept])
