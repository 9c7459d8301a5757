"""Read the inputs of `llm export` exactly as the command that will use the answers reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bias_agent.agent import BiasAgent
from bias_agent.batch.rows import read_batch
from bias_agent.cli.sources import Sources
from bias_agent.cli.terminal import report_error
from bias_agent.errors import InputError
from bias_agent.llm.prompt import Question
from bias_agent.stages.llm_exam import exam_questions, load_cases
from bias_agent.stages.llm_pending import pending_questions
from bias_agent.stages.llm_stage import LLMStage

Questions = Iterator[tuple[Question, bool]]


@dataclass
class Export:
    """A request's key covers its neighbours and examples, so a text that is read another way would miss the cache."""

    agent: BiasAgent
    stage: LLMStage
    paths: Sequence[Path]
    language: str | None
    columns: Sequence[str]
    cases: Path | None
    failed: int = 0

    def check_output(self, output: Path) -> None:
        if output.suffix.lower() != ".jsonl":
            raise InputError(f"{output}: the name of a batch file must end in .jsonl")
        inputs = [path.resolve() for path in (*self.paths, self.cases) if path]
        if output.exists() and any(output.resolve().is_relative_to(path) for path in inputs):
            raise InputError(f"{output}: that file is among the inputs; choose another name")

    def questions(self, command: str) -> Questions:
        readers = {
            "check": self._documents,
            "rewrite": self._documents,
            "batch": self._rows,
            "eval": self._evaluation,
            "llm-check": self._exam,
        }
        if command not in readers:
            raise InputError(f"--for: unknown command {command!r}; choose one of {', '.join(readers)}")
        if not self.paths and command not in ("eval", "llm-check"):
            raise InputError("give the files or folders to export requests for")
        return readers[command]()

    def _pending(self, pairs: Iterator[tuple[str, str | None]]) -> Questions:
        return pending_questions(self.stage, self.agent.stages, pairs, self._fail)

    def _documents(self) -> Questions:
        sources = Sources(self.paths, None, self.columns)
        yield from self._pending((source.text, self.language) for source in sources)
        self.failed += sources.failed

    def _rows(self) -> Questions:
        def pairs() -> Iterator[tuple[str, str | None]]:
            for path in self.paths:
                for row in read_batch(self.agent, path, language=self.language, column=next(iter(self.columns), None)):
                    if row.error:
                        self._fail(f"{path}: {row.place}: {row.error}")
                    else:
                        yield row.text, row.language

        return self._pending(pairs())

    def _evaluation(self) -> Questions:
        from bias_agent.evaluation.dataset import read_dataset
        from bias_agent.evaluation.predict import held_out

        dataset = read_dataset(self.agent.engine, self.paths, self.language)
        for message in dataset.errors:
            self._fail(message)
        with held_out(self.agent, dataset.items):
            yield from self._pending((item.text, item.language) for item in dataset.items)

    def _exam(self) -> Questions:
        for code, cases in load_cases(self.agent.engine, self.cases, [self.language] if self.language else ()).items():
            for question in exam_questions(self.stage, code, cases):
                yield question, self.stage.adjudicator.cached(question) is not None

    def _fail(self, message: str) -> None:
        report_error(message)
        self.failed += 1
