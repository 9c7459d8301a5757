"""A linguist's own folder. format_1/ is an invented language in version 1 of the format, which must always load."""

import shutil
from pathlib import Path

import pytest

from bias_agent import BiasAgent, BiasAgentError, Config
from bias_agent.cli import main


@pytest.fixture
def root(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "format_1", tmp_path / "packs"))


def analyze(root, text, language="xx"):
    return BiasAgent(mode="rules", config=Config(packs=[root])).analyze(text, language)


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in arguments])
    return stop.value.code


def test_a_new_language_needs_no_python(root):
    result = analyze(root, "Kiwom kino.", "Toy")
    assert (result.language, result.suggested_rewrite) == ("xx", "Mper ano.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_loads_as_a_spreadsheet_saves_it(root, encoding):
    path = root / "xx/words.csv"
    path.write_bytes(
        path.read_text().replace(",", ";").replace("\n", ";;\r\n\r\n").replace("cook", "š").encode(encoding)
    )
    assert analyze(root, "Kiwom kino.").suggested_rewrite == "Mper ano."


def test_a_folder_overrides_a_shipped_pack(root):
    (root / "tn/rules").mkdir(parents=True)
    (root / "tn/words.csv").write_text("word,category,source,status\nngaka,occupation,me,removed\n")
    (root / "tn/rules/mine.yaml").write_text("rules:\n  - {id: claim-ability, level: review}\n")
    assert not analyze(root, "Re bone ngaka ya mosadi.", "tn").detected_bias
    assert analyze(root, "Basadi ga ba kgone go busa.", "tn").status == "needs_review"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("rules/roles.yaml", "unless:", "unles:", r"roles.yaml:8: rules.0.unles: unknown key"),
        ("rules/roles.yaml", "kind: role", "kind: [", r"roles.yaml:\d+: not valid YAML"),
        ("rules/roles.yaml", "    kind: role\n", "", r"roles.yaml:2: the new rule stereotyped-task has no 'kind'"),
        ("rules/roles.yaml", "@female", "@femal", r"roles.yaml:2: .*no word can have the tag @femal"),
        ("rules/roles.yaml", "@female)", "@female", r"roles.yaml:2: .*never closed"),
        ("rules/roles.yaml", "~no", "<task>", r"roles.yaml:2: .*unknown macro <task>"),
        ("rules/roles.yaml", "~no", "_{3,1}", r"roles.yaml:2: .*\{3,1\}"),
        ("rules/roles.yaml", "rules:", "macros: {a: 'x <a>'}\nretag: [{match: <a>}]\nrules:", r"contains itself"),
        ("words.csv", "action", "acton", r"words.csv:4: category"),
        ("words.csv", "gloss", "glos", r"words.csv:1: unknown column 'glos'"),
        ("words.csv", "cook", "cook, boil", r"words.csv:4: more cells than columns"),
        ("forms.csv", "{subject}", "{subjekt}", r"forms.csv:2: \{subjekt\} is neither"),
        ("language.yaml", "format: 1", "format: 3", r"language.yaml:1: format"),
        ("language.yaml", "^ki", "(ki", r"language.yaml:3: .*not a regular expression"),
        ("language.yaml", "name: toy", "name: toy\ninherits: yy", r"inherits 'yy', which has no pack"),
    ],
)
def test_a_broken_pack_names_the_file_the_line_and_the_cause(root, file, old, new, message):
    change(root / "xx" / file, old, new)
    with pytest.raises(BiasAgentError, match=message) as error:
        analyze(root, "Kiwom kino.")
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("rules/roles.yaml", "rewrite: Mper ano.", "rewrite: Mper kino.", "becomes “Mper ano.”, not “Mper kino.”"),
        ("rules/roles.yaml", "[Mper ano.]", "[Kiwom kino.]", "must be left alone"),
        ("rules/roles.yaml", "[Mper ano.]", "[]", "needs at least one example and one counterexample"),
        ("rules/roles.yaml", "{span}", "{spam}", "no pattern captures {spam}"),
        ("forms.csv", "kino", "zuno", "“zuno” is not analysed"),
    ],
)
def test_packs_check_reports_a_failing_example(root, capsys, file, old, new, problem):
    assert run("packs", "check", root) == 0
    change(root / "xx" / file, old, new)
    assert run("packs", "check", root) == 1
    assert problem in capsys.readouterr().out


def test_packs_explain_shows_tags_and_the_verifiers_word(capsys):
    assert run("packs", "explain", "Mooki wa monna o a tla.", "--language", "tn") == 0
    shown = capsys.readouterr().out
    assert "~mooki class1 noun occupation singular" in shown
    assert "template C: Mooki o a tla. (verified)" in shown
