"""A team's own columns and labels, groups, word error rate, and whole documents with a key."""

import numpy as np
import pytest
from scipy import stats

from bias_agent.errors import InputError
from bias_agent.evaluation import Metrics, evaluate, rescore
from bias_agent.evaluation.key import shingles
from bias_agent.evaluation.log import Prediction, Record
from bias_agent.evaluation.rewrites import RewriteScorer
from bias_agent.evaluation.sample import Sample
from tests.support.documents import make_docx

FAIR, BIASED = "The sun is hot today.", "Every committee needs a chairman."
OWN = f"Item,Gold,Tongue,text\n{BIASED},sexist,en,x\n{FAIR},-1,en,x\nWomen cannot lead.,2,en,x\n"
OPTIONS = ["--column", "Item", "--column", "biased=gold", "--column", "language=Tongue"]


def cells(scores):
    return scores.counts.tp, scores.counts.fn, scores.counts.fp, scores.counts.tn


def record(biased=True, group=None, text="a", reference=None, rewrite=None):
    prediction = Prediction(status="rewritten" if rewrite else "clean", rewrite=rewrite)
    return Record(
        id="1", file="f", place="p", text=text, language="en", biased=biased, group=group, reference=reference,
        gender_word=False, predictions={"rules": prediction},
    )  # fmt: skip


def test_own_columns_and_labels(command, tmp_path, no_charts):
    (tmp_path / "a.csv").write_text(OWN)
    code, _, _ = command("eval", "a.csv", *OPTIONS, "--biased", "Sexist,2", "--unbiased=-1")
    metrics = Metrics.model_validate_json((tmp_path / "eval-results/metrics.json").read_text("utf-8"))
    assert (code, cells(metrics.modes["rules"].by_language["en"])) == (0, (2, 0, 0, 1))


def test_a_label_or_column_is_never_guessed(tmp_path):
    (path := tmp_path / "a.csv").write_text(OWN)
    columns = {"text": "item", "biased": "Gold", "group": "Pair"}
    minus_one, two, column = evaluate(path, columns=columns, labels={"sexist": True, "1": False}).errors
    assert "line 3" in minus_one and "'-1'" in minus_one and "'2'" in two
    assert "no column named 'Pair'" in column
    with pytest.raises(InputError, match="no field 'colour'; the fields are text, "):
        evaluate(path, columns={"colour": "Gold"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--biased", "a", "--unbiased", "A"], "both"),
        (["--column", "a", "--column", "text=b"], "one column's name for text"),
        (["--key", "key.jsonl"], "needs the documents"),
        (["--key", "key.jsonl", "--unique"], "--unique is for rows"),
    ],
)
def test_options_that_cannot_be_met(command, options, cause):
    code, _, errors = command("eval", *options)
    assert code == 2 and cause in errors


def test_copies_in_a_group_add_no_certainty():
    flags = [True] * 24 + [False] * 16
    alone = Sample([record() for _ in flags]).scores(flags).recall
    copies = [flag for flag in flags for _ in range(10)]
    loose = Sample([record() for _ in copies]).scores(copies).recall
    grouped = Sample([record(group=f"g{n // 10}") for n in range(400)]).scores(copies).recall
    assert (grouped.low, grouped.high) == pytest.approx((alone.low, alone.high), abs=0.03)
    assert grouped.high - grouped.low > 2.5 * (loose.high - loose.low)


def test_resampling_groups_agrees_with_scipy():
    random = np.random.default_rng(3)
    groups, biased = random.integers(60, size=400), random.random(400) < 0.5
    flags = random.random(400) < np.where(biased, 0.2 + groups / 80, 0.2)
    tp, wrong = (np.bincount(groups, weights) for weights in (biased & flags, biased != flags))
    expected = stats.bootstrap(
        (tp, wrong), lambda a, b, axis: 2 * a.sum(axis) / (2 * a.sum(axis) + b.sum(axis)), paired=True,
        method="percentile", random_state=random,
    ).confidence_interval  # fmt: skip
    sample = Sample([record(bool(b), f"g{g}") for b, g in zip(biased, groups, strict=True)])
    found = sample.scores(flags.tolist()).f1
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.008)
    assert sample.mean_f1(flags.tolist(), ["Gender"] * 400) == found


def test_a_group_counts_once_in_the_test_between_modes():
    records = [record(group=f"g{n // 5}") for n in range(30)]
    found = Sample(records).difference([False] * 30, [True] * 10 + [False] * 20)
    assert found.p_value == found.recall_p_value == 0.5  # Two groups, not ten items.
    assert found.recall_difference.low == 0


def test_exact_match_and_word_error_rate():
    records = [
        record(text="The fireman ran.", reference="The firefighter  ran.", rewrite="The firefighter ran."),
        record(text="He must go now.", reference="They must all go now.", rewrite="They must go now."),
        record(text="Man eats.", reference="People eat."),
    ]
    found = RewriteScorer().score(Sample(records), "rules")
    whole = found.all_references
    assert whole.exact_match.value == pytest.approx(1 / 3)
    assert (whole.word_error_rate.value, whole.word_error_rate_unchanged.value) == (3 / 10, 5 / 10)
    assert (found.rewritten_only.exact_match.value, found.rewritten_only.word_error_rate.value) == (1 / 2, 1 / 8)


@pytest.fixture
def books(tmp_path):
    (folder := tmp_path / "books" / "form-1").mkdir(parents=True)
    text = f"# Notes\n\n{FAIR} Every **committee** needs\na chairman. Every club needs a chairman.\n\n- Rain\n- Wind\n"
    (folder / "a.md").write_text(text + "\nRain falls in the summer months. The dogs bark at night.")
    make_docx(folder / "b.docx", ["The children walk to school every morning.", "Women cannot lead."])
    return folder.parent


def test_documents_against_a_key(books, jsonl, tmp_path, no_charts):
    key = jsonl(
        {"file": "a.md", "text": BIASED, "label": "bias", "kind": "wording"},
        {"file": "a.md", "text": "Rain", "label": "doubt", "kind": "list", "group": 1},
        {"file": "a.md", "text": "Wind", "label": "bias", "kind": "list", "group": 1},
        {"file": "a.md", "text": "The dogs bark at nigth.", "label": "doubt"},
        {"file": "a.md", "text": FAIR, "label": "fair"},
        {"file": "form-1\\b.docx", "shingles": sorted(shingles("Women cannot lead.")), "label": "bias"},
        {"file": "b.docx", "text": "No such sentence is there.", "label": "bias"},
        {"file": "c.pdf", "text": "Another book.", "label": "bias"},
    )
    metrics = evaluate(books, key=key, language="en", output=tmp_path / "out")
    found = metrics.modes["rules"]
    assert (cells(found.overall), metrics.doubtful) == ((2, 1, 1, 4), 1)
    assert {kind: group.recall.value for kind, group in found.by_kind.items()} == {"list": 0, "wording": 1}
    assert (found.passages.edits_on_fair_text.value, found.passages.doubtful_raised.value) == (1 / 2, 0)
    assert metrics.errors == [f"{key}: line 7: the passage is not in form-1/b.docx"]
    assert any("were not given" in note and "c.pdf" in note for note in metrics.notes)
    assert "Doubtful passages raised" in (tmp_path / "out/report.html").read_text("utf-8")
    assert rescore(tmp_path / "out") == metrics


def test_a_key_for_other_books_scores_nothing(books, jsonl):
    with pytest.raises(InputError, match="no passage of these documents"):
        evaluate(books, key=jsonl({"file": "c.pdf", "text": "Another book.", "label": "bias"}))
