"""Rewording beside a bold word leaves only that word bold."""

import io
import re

import docx
import pytest

from bias_agent.formats import Change, open_document
from bias_agent.text.diff import word_changes

CASES = [
    ("A *fireman* runs.", "A brave *firefighter* runs."),
    ("A *brave* fireman runs.", "A very *brave* young firefighter runs."),
    ("The *chairman* opens it.", "The *head* then closes it."),
    ("Ask a *policeman* now.", "Ask a *police officer* now."),
    ("Only *girls* cook.", "Only *girls* and boys cook."),
]


def reworded(path, expected, track=False):
    document = open_document(path)
    changes = word_changes(document.text, expected.replace("*", ""))
    return document.render([Change(*change) for change in changes], track)


@pytest.mark.parametrize("track", [False, True])
@pytest.mark.parametrize(("sentence", "expected"), [*CASES, ("*Girls* cook.", "All *girls* cook.")])
def test_word(tmp_path, sentence, expected, track):
    made = docx.Document()
    paragraph = made.add_paragraph()
    for number, part in enumerate(sentence.split("*")):
        paragraph.add_run(part).bold = bool(number % 2) or None
    made.save(tmp_path / "a.docx")
    body = docx.Document(io.BytesIO(reworded(tmp_path / "a.docx", expected, track))).element.body
    runs = [(text.text, text.getparent().find("{*}rPr/{*}b") is not None) for text in body.iter("{*}t")]
    assert "".join(f"*{text}*" if bold else text for text, bold in runs).replace("**", "") == expected


@pytest.mark.parametrize(("sentence", "expected"), CASES)
def test_web_page(tmp_path, sentence, expected):
    (tmp_path / "a.html").write_text("<p>{}<b>{}</b>{}</p>".format(*sentence.split("*")))
    assert re.sub("</?b>", "*", reworded(tmp_path / "a.html", expected).decode()) == f"<p>{expected}</p>"
