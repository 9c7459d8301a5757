"""The last stage: ask the model about what the rules could not settle, and say so whenever it could not answer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel

from bias_agent.detect.draft import Draft
from bias_agent.engine import Engine
from bias_agent.llm.adjudicator import Adjudicator, Outcome
from bias_agent.llm.prompt import Prompt, Question, earlier_key
from bias_agent.llm.qualification import Qualifications, Standing
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.usage import Usage
from bias_agent.llm.verdict import Verdict
from bias_agent.stages.llm_case import Page, build_case
from bias_agent.stages.llm_notices import notice
from bias_agent.stages.llm_policy import Hearing
from bias_agent.stages.retrieval_stage import RetrievalStage
from bias_agent.stages.routing import configured_scope, is_unflagged, routed


class ModelInfo(BaseModel):
    """What a page or a report may say about the model. It holds no key."""

    model: str
    host: str
    leaves_machine: bool
    prompt_version: str


@dataclass(slots=True)
class _Job:
    hearing: Hearing
    question: Question
    draft: Draft
    standing: Standing
    notices: Counter[tuple[str, str]]  # Shared by the jobs of one draft.
    repair: Question | None = None


class LLMStage:
    """Safe to use from many threads, and from inside a running event loop: it starts no loop of its own."""

    def __init__(self, engine: Engine, home: Path, retrieval_stage: RetrievalStage) -> None:
        self.settings = LLMSettings.from_environment()
        self.scope = configured_scope()
        self.engine, self.home, self.retrieval = engine, home, retrieval_stage
        self.prompt = Prompt(self.settings.model, self.settings.temperature)
        self._addresses_model = lru_cache(1024)(self.prompt.addresses_model)
        self.adjudicator = Adjudicator(self.settings, home)
        self.qualifications = Qualifications(home, self.settings.model, self.prompt.version)
        self.info = ModelInfo(
            model=self.settings.model,
            host=self.settings.host,
            leaves_machine=self.settings.leaves_machine,
            prompt_version=self.prompt.version,
        )

    @property
    def usage(self) -> Usage:
        """A snapshot of the totals so far."""
        return self.adjudicator.meter.read()

    def run(self, drafts: Sequence[Draft]) -> None:
        """Change the drafts' findings and warnings in place. No fault of the model or its endpoint is raised."""
        notices: list[Counter[tuple[str, str]]] = [Counter() for _ in drafts]
        jobs = self._plan(drafts, notices)
        outcomes = self.adjudicator.ask_all(job.question for job in jobs)
        for job in jobs:
            self._settle(job, outcomes[job.question.key])
        repairs = [(job, job.repair) for job in jobs if job.repair]
        spent = {repair.key: outcomes[job.question.key].requests for job, repair in repairs}
        outcomes = self.adjudicator.ask_all((repair for _, repair in repairs), spent)
        for job, repair in repairs:
            self._settle_repair(job, outcomes[repair.key])
        consulted = {id(job.notices) for job in jobs}
        for draft, noticed in zip(drafts, notices, strict=True):
            draft.warnings += [notice(kind, n, detail, self.info.model) for (kind, detail), n in noticed.items()]
            if id(noticed) in consulted:
                draft.warnings += [warning for warning in self.retrieval.warnings if warning not in draft.warnings]

    def waits(self, draft: Draft) -> bool:
        return bool(routed(self.engine, draft, self.scope))

    def try_again(self) -> None:
        self.adjudicator.breaker.reset()

    def pending(self, drafts: Sequence[Draft]) -> Iterator[tuple[Question, bool]]:
        """Each request that `run` is known to need, and whether it is cached. Sends none; uses the drafts up."""
        for job in self._plan(drafts, [Counter() for _ in drafts]):
            verdict = self.adjudicator.cached(job.question)
            yield job.question, verdict is not None
            if verdict and (repair := self._apply(job, verdict)):
                yield repair, self.adjudicator.cached(repair) is not None

    def _plan(self, drafts: Sequence[Draft], notices: Sequence[Counter[tuple[str, str]]]) -> list[_Job]:
        standing_in = cache(self.qualifications.standing)
        chosen = []
        for draft, noticed in zip(drafts, notices, strict=True):
            page = None
            for index in routed(self.engine, draft, self.scope):
                sentence, page = draft.sentences[index], page or Page(draft, self._addresses_model)
                if (standing := standing_in(sentence.language)) == "failed":
                    self._note_standing(draft, noticed, sentence.language, standing)
                if suspect := self._addresses_model(sentence.text):
                    noticed["instruction", ""] += 1
                trusted = standing != "failed" and not suspect
                if trusted or is_unflagged(sentence):
                    chosen.append((sentence, trusted, page.around(index), draft, standing, noticed))
        evidence = self.retrieval.evidence([sentence for sentence, *_ in chosen]) if chosen else []
        jobs = []
        for (sentence, trusted, around, draft, standing, noticed), examples in zip(chosen, evidence, strict=True):
            question = self.prompt.question(build_case(self.engine, sentence, examples, around))
            question = replace(question, earlier_key=earlier_key(self.settings.model, sentence.text))
            jobs.append(_Job(Hearing(self.engine, sentence, examples, trusted), question, draft, standing, noticed))
        return jobs

    def _note_standing(self, draft: Draft, notices: Counter[tuple[str, str]], language: str, standing: str) -> None:
        draft.unqualified[language] = standing
        notices[standing, self.engine.packs.title(language)] += 1

    def _apply(self, job: _Job, verdict: Verdict) -> Question | None:
        """Apply a verdict. If its rewrite is refused, return the request for a better one."""
        job.hearing.apply(verdict)
        if not job.hearing.to_fix or not verdict.rewrite:
            return None
        faults = job.hearing.offer(verdict.rewrite, self._author)
        return self.prompt.repair(job.question, verdict, faults) if faults else None

    def _settle(self, job: _Job, outcome: Outcome) -> None:
        if outcome.verdict is None:
            self.adjudicator.meter.add(fallbacks=1)
            job.notices["fallback", str(outcome.fault)] += 1
            job.hearing.sentence.unjudged = str(outcome.fault)
            return
        if job.standing == "unexamined":  # Said only of a model that answers: a dead one is another matter.
            self._note_standing(job.draft, job.notices, job.hearing.sentence.language, job.standing)
        self.adjudicator.meter.add(verdicts=1)
        if outcome.unsaved:
            job.notices["unsaved", outcome.unsaved] += 1
        job.repair = self._apply(job, outcome.verdict)

    def _settle_repair(self, job: _Job, outcome: Outcome) -> None:
        """Only the rewrite is taken from the second answer. Without one, a template's proposal stands."""
        verdict = outcome.verdict
        rewrite = verdict.rewrite if verdict and verdict.verdict == "biased" and verdict.form != "proverb" else ""
        if not rewrite or job.hearing.offer(rewrite, self._author):
            self.adjudicator.meter.add(refused_rewrites=1)
            kind = "repair" if outcome.fault else "suggested" if job.hearing.suggested else "refused"
            job.notices[kind, str(outcome.fault or "")] += 1

    @property
    def _author(self) -> str:
        return f"llm:{self.settings.model}"


def find_llm_stage(stages: Iterable[object]) -> LLMStage | None:
    """The LLM stage among `agent.stages`, if the agent is in `llm` mode."""
    return next((stage for stage in stages if isinstance(stage, LLMStage)), None)
