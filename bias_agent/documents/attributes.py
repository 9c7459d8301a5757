"""Word-list checks for race, age, disability and gender on a document's English sentences."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from bias_agent.audit import evaluate_bias
from bias_agent.audit.lexicon import ATTRIBUTES
from bias_agent.detect.draft import Draft
from bias_agent.errors import InputError


class AttributeCheck(BaseModel):
    """`status` is PASS, FAIL or `not assessed`."""

    attribute: str
    status: str
    details: str
    metrics: list[str] = []


def parse_attributes(wanted: str | Iterable[str]) -> tuple[str, ...]:
    """Take `"race,age"` or a list of names."""
    listed = wanted if isinstance(wanted, str) else ",".join(wanted)
    names = tuple(dict.fromkeys(listed.lower().replace(",", " ").split()))
    if unknown := [name for name in names if name not in ATTRIBUTES]:
        raise InputError(f"cannot audit {unknown[0]!r}; choose among {', '.join(ATTRIBUTES)}")
    return names


def check_attributes(draft: Draft, attributes: Sequence[str]) -> list[AttributeCheck]:
    english = "\n\n".join(sentence.text for sentence in draft.sentences if sentence.language == "en")
    return [_check(english, attribute) for attribute in attributes]


def _check(english: str, attribute: str) -> AttributeCheck:
    if not english:
        return AttributeCheck(attribute=attribute, status="not assessed", details="No sentence is in English.")
    try:
        result = evaluate_bias(english, attribute, language="en")["result"]
    except ValueError as error:
        return AttributeCheck(attribute=attribute, status="not assessed", details=str(error))
    metrics = [f"{m['name'].replace('_', ' ')} {m['value']:.2f} (limit {m['threshold']:g})" for m in result["metrics"]]
    return AttributeCheck(attribute=attribute, status=result["status"], details=result["details"], metrics=metrics)
