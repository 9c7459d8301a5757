from tests.support.documents import accept_all, comments, make_docx, paragraph, reject_all, run

CLAIM = "Basadi ga ba kgone go etelela pele."


def test_a_finding_without_a_rewrite_gets_a_word_comment_and_no_change(books, rewrite, tmp_path):
    lines = [CLAIM, f"Mooki wa monna o thusa molwetse. {CLAIM}"]
    make_docx(books / "a.docx", [paragraph(run(line)) for line in lines], header=CLAIM)
    rewrite()
    copy = tmp_path / "out" / "a.docx"
    assert reject_all(copy) == reject_all(books / "a.docx")
    assert accept_all(copy) == [line.replace(" wa monna", "") for line in accept_all(books / "a.docx")]
    assert sum("Gender Claim, for you to decide" in comment for comment in comments(copy)) == 3


def test_a_clean_copy_has_no_such_comment(books, rewrite, tmp_path):
    make_docx(books / "a.docx", [paragraph(run(CLAIM))])
    rewrite(accept_all=True)
    assert (tmp_path / "out" / "a.docx").read_bytes() == (books / "a.docx").read_bytes()
