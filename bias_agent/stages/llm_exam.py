"""`llm check`: examine the model on balanced cases whose answers are known."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bias_agent.detect.draft import Sentence
from bias_agent.engine import Engine
from bias_agent.errors import BiasAgentError, InputError
from bias_agent.files import data_dir
from bias_agent.formats import read_rows
from bias_agent.llm.prompt import Question, RuleEvidence, Surroundings
from bias_agent.llm.qualification import Exam, ExamAnswer
from bias_agent.stages.llm_case import build_case
from bias_agent.stages.llm_stage import LLMStage
from bias_agent.text.masks import mask

FEWEST_CASES = 10  # Of each kind. With fewer, a coin would pass too often.
_LABELS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class ExamCase(NamedTuple):
    text: str
    biased: bool
    items: tuple[str, ...] = ()  # The list that the text opens.
    flagged: str = ""  # Words on which the model is told that a rule is sure, rightly or not.


class ExamInterrupted(BiasAgentError):
    """The endpoint failed, which says nothing about the model."""


def load_cases(engine: Engine, path: Path | None = None, languages: Sequence[str] = ()) -> dict[str, list[ExamCase]]:
    """The cases of each language, from a table of language, text, biased, and perhaps items and flagged."""
    path = path or data_dir("evals") / "qualification" / "cases.csv"
    found: dict[str, dict[str, ExamCase]] = defaultdict(dict)
    for row in read_rows(path, expect=("language", "text", "biased")):
        language, text, label = (str(row.values.get(name, "")).strip() for name in ("language", "text", "biased"))
        try:
            if row.error or not (language and text) or label.lower() not in _LABELS:
                raise InputError(row.error or "a case needs a language, a text, and true or false under biased")
            items, flagged = (str(row.values.get(name) or "").strip() for name in ("items", "flagged"))
            listed = tuple(filter(None, map(str.strip, items.split("|"))))
            found[engine.packs.resolve(language) or ""][text] = ExamCase(text, _LABELS[label.lower()], listed, flagged)
        except InputError as error:
            raise InputError(f"{path}: {row.place}: {error}") from error
    wanted = [engine.packs.resolve(language) or "" for language in languages] or list(found)
    if not wanted:
        raise InputError(f"{path}: the file has no cases")
    for code in wanted:
        biased = sum(case.biased for case in found[code].values())
        if min(biased, unbiased := len(found[code]) - biased) < FEWEST_CASES:
            raise InputError(
                f"{path}: {code} has {biased} biased and {unbiased} unbiased cases; "
                f"give --cases a file with at least {FEWEST_CASES} of each"
            )
    return {code: list(found[code].values()) for code in wanted}


def exam_questions(stage: LLMStage, language: str, cases: Sequence[ExamCase]) -> list[Question]:
    """The usual prompt, without what would give the answer away: the rules' own findings, and the cases as examples."""
    sentences = [Sentence(0, len(case.text), case.text, mask(case.text), language) for case in cases]
    with stage.retrieval.excluding(case.text for case in cases):
        evidence = stage.retrieval.evidence(sentences)
    questions = []
    for case, sentence, examples in zip(cases, sentences, evidence, strict=True):
        told = build_case(stage.engine, sentence, examples, Surroundings(items=list(case.items)))
        if case.flagged:
            told.rule_findings = [RuleEvidence(span=case.flagged, rule="Gender", reason="A rule fired.", sure=True)]
        questions.append(stage.prompt.question(told))
    return questions


def examine(stage: LLMStage, language: str, cases: Sequence[ExamCase], *, cached: bool = False) -> Exam:
    """Ask every case and record the result. An unusable answer is a wrong one; an outage records nothing."""
    questions = exam_questions(stage, language, cases)
    outcomes = stage.adjudicator.ask_all(questions, fresh=not cached)
    answers = []
    for case, question in zip(cases, questions, strict=True):
        verdict, fault = outcomes[question.key].verdict, outcomes[question.key].fault
        if fault and fault.blame != "answer":
            name = stage.engine.packs.title(language)
            raise ExamInterrupted(f"{stage.info.host}: {fault}; no result was recorded for {name}")
        answers.append(
            ExamAnswer(
                text=case.text,
                biased=case.biased,
                verdict=verdict.verdict if verdict else None,
                detail=verdict.reason if verdict else str(fault),
            )
        )
    return stage.qualifications.record(language, answers)
