"""Gather what the model is told about a sentence."""

from collections.abc import Sequence

from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine
from bias_agent.llm.prompt import Case, ExampleEvidence, RuleEvidence
from bias_agent.types import Citation

NEIGHBOUR_LENGTH = 300
_EXAMPLE_LENGTH = 400  # A team's examples may be paragraphs, which would crowd a small context window.


def build_case(engine: Engine, sentence: Sentence, examples: Sequence[Citation], before: str, after: str) -> Case:
    """Offsets and similarities are left out, so that a sentence keeps its cache key when it moves."""
    return Case(
        language=f"{engine.packs.name(sentence.language)} ({sentence.language})",
        examples=[
            ExampleEvidence(
                text=example.text,
                biased=example.biased,
                validated=example.validated_by is not None,
                reason=example.reason[:_EXAMPLE_LENGTH],
                rewrite=example.rewrite,
            )
            for example in examples
            if len(example.text) <= _EXAMPLE_LENGTH
        ],
        glosses=engine.glosses(sentence),
        rule_findings=[
            RuleEvidence(span=f.span, rule=f.rule_triggered, reason=f.reason, sure=f.level == "bias")
            for f in sentence.findings
            if f.level != "note"
        ],
        in_speech=sentence.quoted,
        before=before[-NEIGHBOUR_LENGTH:],
        after=after[:NEIGHBOUR_LENGTH],
        sentence=sentence.text,
    )
