"""`evaluate_bias`: check the arguments, and choose the audit."""

import os
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from bias_agent.audit.fairness import measure_fairness
from bias_agent.audit.lexicon import ATTRIBUTES, Lexicon, load_lexicon
from bias_agent.audit.outcomes import read_outcomes
from bias_agent.audit.prose import english_sentences, foreign_comment_notes
from bias_agent.audit.result import build_result, first_few, judge
from bias_agent.audit.words import find_terms, measure
from bias_agent.errors import InputError, InputTypeError

TASK_TYPES = ("generative", "classification")
CONTENT_TYPES = ("text", "code")
_CONDITION_METRIC = "Protected_Attribute_Condition"


def evaluate_bias(
    content: str | os.PathLike[str] | None,
    protected_attribute: str,
    task_type: str = "generative",
    content_type: str = "text",
    *,
    predictions: Iterable[object] | None = None,
    labels: Iterable[object] | None = None,
    groups: Iterable[object] | None = None,
    positive_label: object = None,
    language: str | None = None,
    code_language: str | None = None,
    lexicon: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Audit text, source code or a classifier's output. Returns `{"result": {"status", "metrics", "details"}}`.

    Classification takes `predictions`, `labels` and `groups`, or a table's path or CSV text as `content`.
    `code_language` is a Pygments name or a file name. `lexicon` is a folder of your own terms and thresholds.
    """
    attribute = choose("protected attribute", protected_attribute, ATTRIBUTES)
    task_type = choose("task type", task_type, TASK_TYPES)
    content_type = choose("content type", content_type, CONTENT_TYPES)
    loaded = load_lexicon(None if lexicon is None else Path(lexicon))
    arrays = {"predictions": predictions, "labels": labels, "groups": groups}
    if task_type == "classification":
        outcomes = read_outcomes(content, attribute, arrays, positive_label)
        return build_result(*measure_fairness(outcomes, loaded.thresholds))
    if any(array is not None for array in arrays.values()):
        raise InputError('predictions, labels and groups need task_type="classification"')
    if not isinstance(content, str):
        raise InputTypeError(f"content must be a string, not {type(content).__name__}")
    if content_type == "code":
        return _audit_code(content, attribute, loaded, language, code_language)
    sentences, unread = english_sentences(content, language, loaded.terms)
    metrics, notes = measure(find_terms(sentences, loaded), attribute, loaded)
    return build_result(metrics, [*(notes if sentences else ["There is no text to assess."]), *unread])


def choose(what: str, value: object, choices: Sequence[str]) -> str:
    if isinstance(value, str) and value.strip().lower() in choices:
        return value.strip().lower()
    raise InputError(f"unknown {what} {value!r}; choose from {', '.join(choices)}")


def _audit_code(
    content: str, attribute: str, lexicon: Lexicon, language: str | None, code_language: str | None
) -> dict[str, Any]:
    from bias_agent.audit.code import Source
    from bias_agent.audit.conditions import condition_lines

    source = Source(content, code_language)
    metrics, notes = measure(find_terms(source.passages(), lexicon), attribute, lexicon, source.line_of)
    lines = condition_lines(source, attribute, lexicon.conditions)
    metrics.append(judge(_CONDITION_METRIC, Fraction(bool(lines)), lexicon.thresholds[_CONDITION_METRIC]))
    if lines:
        quoted = [f"line {number} (`{source.line(number)[:80]}`)" for number in lines]
        notes.append(f"Conditions on {attribute}: {first_few(quoted, limit=50)}.")
    comments = "\n\n".join(comment.text for comment in source.comments())
    notes += foreign_comment_notes(comments, language, lexicon.terms)
    return build_result(metrics, [*notes, f"Read as {source.language}."])
