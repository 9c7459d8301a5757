"""Turn a sentence and its evidence into chat messages. The wording lives in prompts/."""

import hashlib
import json
import re
from dataclasses import dataclass
from string import Template

from pydantic import BaseModel

from bias_agent.errors import ConfigError
from bias_agent.files import data_dir
from bias_agent.llm.verdict import SCHEMA, Verdict
from bias_agent.text.tokens import normal_words

PROMPT_VERSION = "v2"


class RuleEvidence(BaseModel):
    span: str
    rule: str
    reason: str
    sure: bool


class ExampleEvidence(BaseModel):
    text: str
    biased: bool
    validated: bool
    reason: str = ""
    rewrite: str | None = None


class Surroundings(BaseModel):
    """Where a sentence stands."""

    heading: str = ""
    lead: str = ""
    row: str = ""
    items: list[str] = []
    paragraph: str = ""
    before: str = ""
    after: str = ""
    in_exercise: bool = False


class Case(Surroundings):
    """All that the model is told about one sentence."""

    language: str
    examples: list[ExampleEvidence] = []
    glosses: dict[str, str] = {}
    rule_findings: list[RuleEvidence] = []
    in_speech: bool = False
    sentence: str


@dataclass(frozen=True, slots=True)
class Question:
    """One request. `key` is a hash of the model, its temperature, the schema and the messages."""

    key: str
    sentence: str
    messages: list[dict[str, str]]
    earlier_key: str = ""  # Of an answer to an earlier prompt, which serves if there is none to this one.


class Prompt:
    """The prompt files of one version. `version` ends in their hash, so an edited file is a new version."""

    def __init__(self, model: str, temperature: float) -> None:
        self._sampling = model, temperature
        folder = data_dir("prompts") / "adjudicator" / PROMPT_VERSION
        try:
            files = [(folder / name).read_text("utf-8-sig") for name in ("system.md", "repair.md", "instructions.txt")]
        except (OSError, UnicodeDecodeError) as error:
            raise ConfigError(f"{folder}: cannot read the prompt: {error}") from error
        self._system, self._repair = files[0].strip(), Template(files[1].strip())
        patterns = [line for line in files[2].splitlines() if line and not line.startswith("#")]
        self._instruction = re.compile(rf"\b(?:{'|'.join(patterns)})\b")
        self.version = f"{PROMPT_VERSION}+{digest([files, SCHEMA])[:8]}"

    def question(self, case: Case) -> Question:
        """The fixed part comes first, for providers to cache.

        The document's text appears only inside JSON strings, so it cannot close a tag or pose as a turn.
        """
        data = json.dumps(case.model_dump(exclude_defaults=True), ensure_ascii=False)
        return self._question(case.sentence, [_message("system", self._system), _message("user", data)])

    def repair(self, question: Question, verdict: Verdict, faults: list[str]) -> Question:
        """Go on with the conversation: say why the verifier refused the rewrite, and ask for another."""
        request = self._repair.substitute(faults=json.dumps(faults, ensure_ascii=False))
        turns = [_message("assistant", verdict.model_dump_json()), _message("user", request)]
        return self._question(question.sentence, question.messages + turns)

    def addresses_model(self, text: str) -> bool:
        """Whether the text reads like an instruction to a model. A second defence, and no complete one."""
        return bool(self._instruction.search(" ".join(normal_words(text))))

    def _question(self, sentence: str, messages: list[dict[str, str]]) -> Question:
        return Question(digest([*self._sampling, SCHEMA, messages]), sentence, messages)


def earlier_key(model: str, sentence: str) -> str:
    """Where the answer to a batch that was exported with an earlier prompt is kept."""
    return digest(["earlier prompt", model, sentence])


def digest(value: object) -> str:
    """A stable hash of JSON data, short enough for a batch file's `custom_id`."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:40]


def _message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content.encode(errors="replace").decode()}  # A lone surrogate cannot be sent.
