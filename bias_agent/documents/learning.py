"""Turn a named reviewer's decisions into validated examples for the knowledge base."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from pydantic import Field

from bias_agent.documents.decisions import by_sentence, final_sentence, settle
from bias_agent.documents.markup import plain
from bias_agent.documents.models import Decision, Finding, Stored, digest, load
from bias_agent.errors import InputError
from bias_agent.files import write_atomic
from bias_agent.retrieval import Example, KnowledgeBase
from bias_agent.types import UNDETERMINED

_NO_BIAS = "A reviewer found no bias here."
_LEDGER = "taught.json"
_EARLIER = ""  # The teacher of an example that was there before any review replaced it.
_Lessons = dict[str, Example]  # One sentence's examples, by the document of the review that gave each. The last holds.


class _Ledger(Stored):
    sentences: dict[str, _Lessons] = Field(default_factory=dict)


def teach(
    home: Path,
    findings: Iterable[Finding],
    decisions: Mapping[str, Decision],
    reviewer: str | None,
    review: str = "",
    documents: Iterable[str] = (),
) -> int:
    """Add an example for each sentence that was decided, and return their number. A blank teaches nothing.

    What `review` taught earlier from `documents`, and no longer holds, is withdrawn, with or without a `reviewer`.
    """
    if not reviewer and not (home / _LEDGER).exists():
        return 0
    findings = list(findings)
    lessons, raised = _lessons(findings, decisions, reviewer, review), set(map(example_id, findings))
    teachers = {digest(review, name)[:16] for name in documents}
    with _changing(home) as (ledger, stored):
        for key, given in ledger.items():
            for teacher in teachers & given.keys():
                is_left_out = not given[teacher].biased and key not in raised  # By the very rejection that it records.
                if not is_left_out and not _says_the_same(given[teacher], lessons.get((key, teacher))):
                    del given[teacher]
        for (key, teacher), example in lessons.items() if reviewer else ():
            if key not in ledger and key in stored and not _says_the_same(stored[key], example):
                ledger[key] = {_EARLIER: stored[key]}
            ledger.setdefault(key, {}).pop(teacher, None)
            ledger[key][teacher] = example
    return len({key for key, _ in lessons}) if reviewer else 0


def claim(home: Path, findings: Iterable[Finding], decisions: Mapping[str, Decision], review: str) -> None:
    """Note the examples that these decisions gave before there was a ledger, so that they too can be withdrawn."""
    if not decisions or not KnowledgeBase(home).has_user_examples():
        return
    with _changing(home) as (ledger, stored):
        for (key, teacher), example in _lessons(findings, decisions, None, review).items():
            if key not in ledger and key in stored and _says_the_same(stored[key], example):
                ledger[key] = {teacher: stored[key]}


def _lessons(
    findings: Iterable[Finding], decisions: Mapping[str, Decision], reviewer: str | None, review: str
) -> dict[tuple[str, str], Example]:
    """By the example's id and its teacher."""
    lessons = [
        (digest(review, group[0].file)[:16], example)
        for group in by_sentence(findings)
        if (example := _example(group, decisions, reviewer))
    ]
    # A sentence that was judged one way here and the other way there depends on more than its own words.
    verdicts = {(example.id, example.biased) for _, example in lessons}
    return {(e.id, teacher): e for teacher, e in lessons if (e.id, not e.biased) not in verdicts}


def _says_the_same(old: Example, new: Example | None) -> bool:
    return new is not None and (old.biased, old.rewrite, old.reason) == (new.biased, new.rewrite, new.reason)


@contextmanager
def _changing(home: Path) -> Iterator[tuple[dict[str, _Lessons], dict[str, Example]]]:
    """The ledger and the stored examples. Afterwards the knowledge base follows the ledger."""
    path, base = home / _LEDGER, KnowledgeBase(home)
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            stored = {example.id: example for example in base.validated()}
            known = load(_Ledger, path).sentences if path.exists() else {}
            # An example that was since removed or imported anew is no longer a review's to withdraw.
            ledger = {key: given for key, given in known.items() if stored.get(key) in given.values()}
            yield ledger, stored
            base.add([*given.values()][-1] for given in ledger.values() if given)
            if withdrawn := [key for key, given in ledger.items() if not given]:
                base.remove(withdrawn)
            kept = {key: given for key, given in ledger.items() if given.keys() - {_EARLIER}}
            write_atomic(path, _Ledger(sentences=kept).model_dump_json())
    except OSError as error:
        raise InputError(f"{path}: cannot store the examples: {error.strerror}") from error


def example_id(finding: Finding) -> str:
    """The id that the finding's sentence has in the knowledge base."""
    return Example(text=plain(finding.file, finding.sentence), language=finding.language, biased=False).id


def unteach(home: Path, ids: Collection[str]) -> None:
    """Withdraw those of these examples that a reviewer's rejection made. Imported ones stay."""
    base = KnowledgeBase(home)
    if taught := [e.id for e in base.validated() if e.id in ids and not e.biased and e.reason == _NO_BIAS]:
        base.remove(taught)


def _example(group: Sequence[Finding], decisions: Mapping[str, Decision], reviewer: str | None) -> Example | None:
    actions = {finding.id: decisions[finding.id].action for finding in group if finding.id in decisions}
    upheld = [finding for finding in group if actions.get(finding.id, "reject") != "reject"]
    reworded = not {"accept", "reject"}.issuperset(actions.values())
    complete = len(actions) == len(group) or reworded
    finding = (upheld or group)[0]
    if not (upheld or complete) or finding.language == UNDETERMINED:
        return None
    sentences = finding.sentence, final_sentence(finding, settle(group, decisions))
    text, rewrite = (plain(finding.file, sentence) for sentence in sentences)
    all_fixed = reworded or all(each.proposal for each in upheld)
    chosen = (each.chosen(decisions.get(each.id)) for each in upheld)
    is_question = any(one and one.strategy == "discuss" for one in chosen)  # It is no fairer way to say the claim.
    return Example(
        text=text,
        language=finding.language,
        biased=bool(upheld),
        rewrite=rewrite if upheld and complete and all_fixed and not is_question and rewrite != text else None,
        reason=finding.reason if upheld else _NO_BIAS,
        category=finding.category if upheld else None,
        validated_by=reviewer,
    )
