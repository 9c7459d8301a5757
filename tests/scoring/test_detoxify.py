"""A tiny random checkpoint shows that loading and batching work. It says nothing about Detoxify's accuracy."""

import sys
from types import SimpleNamespace

import pytest

from bias_agent.scoring import BiasDetector, DetoxifyProvider


class Model:
    """Answers in Detoxify's shapes: a number for one text, and a list for several."""

    def __init__(self):
        self.calls = []

    def predict(self, text):
        self.calls.append(text)
        scores = [0.9 if "rotten" in part else 0.1 for part in ([text] if isinstance(text, str) else text)]
        return dict.fromkeys(("toxicity", "identity_attack"), scores if len(scores) > 1 else scores[0])


def test_only_toxicity_is_taken_and_texts_go_together():
    model = Model()
    scores = BiasDetector("detoxify", detoxify_model=model).detect_many(["A rotten day.", "A good day."] * 3)
    assert [(score["toxicity"], score["racial"]) for score in scores] == [(0.9, 0), (0.1, 0)] * 3
    assert model.calls == [["A rotten day.", "A good day."]]


def test_the_end_of_a_long_text_is_read():
    model = Model()
    assert DetoxifyProvider(model).detect("It was a good day. " * 200 + "Then it was rotten.") == {"toxicity": 0.9}
    assert max(len(part) for call in model.calls for part in call) <= 500


def test_a_missing_extra_is_an_error_and_a_failed_download_is_an_outage(monkeypatch):
    def offline(**options):
        raise OSError

    monkeypatch.setitem(sys.modules, "detoxify", None)
    with pytest.raises(ValueError, match="needs an extra"):
        BiasDetector(DetoxifyProvider()).detect("Test")
    monkeypatch.setitem(sys.modules, "detoxify", SimpleNamespace(Detoxify=offline))
    assert "could not be fetched" in BiasDetector(DetoxifyProvider()).explain("Test")["warnings"][0]


def test_a_real_checkpoint(tmp_path):
    detoxify = pytest.importorskip("detoxify", reason="the detoxify extra is not installed")
    import torch
    import transformers

    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "a", "good", "rotten", "day", "."]
    (tmp_path / "vocab.txt").write_text("\n".join(vocabulary))
    config = transformers.BertConfig(
        vocab_size=len(vocabulary), hidden_size=8, num_hidden_layers=1, num_attention_heads=2, intermediate_size=8,
        num_labels=6, initializer_range=1.0,
    )  # fmt: skip
    config.save_pretrained(tmp_path)
    torch.manual_seed(0)
    architecture = {
        "model_type": str(tmp_path),
        "model_name": "BertForSequenceClassification",
        "tokenizer_name": "BertTokenizer",
        "num_classes": 6,
    }
    classes = ["toxic", "severe_toxic", "obscene", "threat", "insult", "identity_hate"]
    checkpoint = tmp_path / "tiny.ckpt"
    torch.save(
        {
            "config": {"arch": {"args": architecture}, "dataset": {"args": {"classes": classes}}},
            "state_dict": transformers.BertForSequenceClassification(config).state_dict(),
        },
        checkpoint,
    )

    texts = ["A rotten day.", "A good good day."]
    expected = detoxify.Detoxify(checkpoint=str(checkpoint)).predict(texts)["toxicity"]
    detector = BiasDetector(DetoxifyProvider(checkpoint=checkpoint))
    assert expected[0] != pytest.approx(expected[1])
    assert [score["toxicity"] for score in detector.detect_many(texts)] == pytest.approx(expected)
    assert DetoxifyProvider(checkpoint=checkpoint).detect(texts[0])["toxicity"] == pytest.approx(expected[0], abs=1e-4)

    checkpoint.write_text("not a checkpoint")
    with pytest.raises(ValueError, match=r"tiny\.ckpt: cannot load"):
        DetoxifyProvider(checkpoint=checkpoint).detect("Test")
