"""Requests out, and answers back in, in the OpenAI Batch JSONL format."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bias_agent.errors import InputError
from bias_agent.files import atomic_path
from bias_agent.formats import read_rows
from bias_agent.llm.faults import Fault
from bias_agent.llm.prompt import PROMPT_VERSION, Question, earlier_key
from bias_agent.llm.settings import LLMSettings
from bias_agent.llm.statuses import message_of, one_line
from bias_agent.llm.store import CachedVerdict, PendingRequest, Store, pending_requests, verdict_cache
from bias_agent.llm.verdict import RESPONSE_FORMAT, Reply, Verdict, read_verdict

# The limits of one OpenAI batch.
MAX_REQUESTS = 50_000
MAX_BYTES = 200_000_000
_KEY = re.compile(r"[0-9a-f]{40}")


@dataclass(slots=True)
class Exported:
    written: int = 0
    cached: int = 0
    left_over: int = 0  # Requests for which the file had no room.


@dataclass(slots=True)
class Imported:
    stored: int = 0
    known: int = 0
    tokens: int = 0
    rejected: list[tuple[str, str]] = field(default_factory=list)  # (place, reason)


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None


def export_requests(
    questions: Iterable[tuple[Question, bool]], path: Path, settings: LLMSettings, home: Path
) -> Exported:
    """Write the questions that are not cached, and remember each one's sentence for validating its answer."""
    pending, exported, size = pending_requests(home), Exported(), 0
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        for question, cached in questions:
            if cached:
                exported.cached += 1
                continue
            line = _request_line(question, settings)
            if exported.written == MAX_REQUESTS or size + len(line) > MAX_BYTES:
                exported.left_over += 1
                continue
            request = PendingRequest(model=settings.model, sentence=question.sentence, prompt=PROMPT_VERSION)
            pending.put(question.key, request)
            size += file.write(line)
            exported.written += 1
    return exported


def import_answers(path: Path, home: Path) -> Imported:
    """Cache each answer that passes the same validation as a live one. Importing twice changes nothing."""
    pending, cache, imported = pending_requests(home), verdict_cache(home), Imported()
    for row in read_rows(path):
        key = row.values.get("custom_id")
        if row.number == 1 and "body" in row.values and "response" not in row.values:
            raise InputError(f"{path}: this file holds requests; import the batch's output file instead")
        if row.error or not (isinstance(key, str) and _KEY.fullmatch(key)):
            imported.rejected.append((row.place, row.error or "it has no custom_id that `llm export` wrote"))
        elif cache.get(key):
            imported.known += 1
        elif (request := pending.get(key)) is None:
            imported.rejected.append((row.place, "its request was not exported from this BIAS_AGENT_HOME"))
        else:
            try:
                reply = _reply(row.values)
                imported.tokens += reply.input_tokens + reply.output_tokens
                _keep(cache, key, request, read_verdict(reply, request.sentence))
            except Fault as fault:
                imported.rejected.append((row.place, fault.cause))
            else:
                pending.drop(key)
                imported.stored += 1
    return imported


def _keep(cache: Store[CachedVerdict], key: str, request: PendingRequest, verdict: Verdict) -> None:
    """No run will ask an earlier prompt's question again, so its answer is also filed under its sentence."""
    if request.prompt != PROMPT_VERSION:
        by_sentence = earlier_key(request.model, request.sentence)
        other = cache.get(by_sentence)
        split = Verdict(verdict="unsure", reason="The model judged this sentence differently in different places.")
        agreed = other is None or other.verdict.verdict == verdict.verdict
        cache.put(by_sentence, CachedVerdict(model=request.model, verdict=verdict if agreed else split))
    cache.put(key, CachedVerdict(model=request.model, verdict=verdict))


def _request_line(question: Question, settings: LLMSettings) -> bytes:
    body: dict[str, Any] = {
        "model": settings.model,
        "messages": question.messages,
        "max_completion_tokens": settings.max_tokens,
        "response_format": RESPONSE_FORMAT,
        "temperature": settings.temperature,
    }
    request = {"custom_id": question.key, "method": "POST", "url": "/v1/chat/completions", "body": body}
    return json.dumps(request).encode() + b"\n"


def _reply(line: dict[str, Any]) -> Reply:
    response = line.get("response")
    if not isinstance(response, dict) or line.get("error"):
        error = line.get("error")
        code = error.get("code") if isinstance(error, dict) else None
        raise _failure(code or "no response", error)
    body = response.get("body")
    if (status := response.get("status_code", 200)) != 200 or (isinstance(body, dict) and body.get("error")):
        raise _failure(f"HTTP {status}", body)
    try:
        completion = _Completion.model_validate(body)
    except ValidationError:
        raise Fault("the response is not a chat completion", "answer") from None
    choice, used = completion.choices[0], completion.usage or _Tokens()
    return Reply(
        choice.message.content or "",
        choice.finish_reason,
        bool(choice.message.refusal),
        used.prompt_tokens or 0,
        used.completion_tokens or 0,
    )


def _failure(code: object, error: object) -> Fault:
    reason = one_line(message_of(error))
    return Fault(f"the request failed ({one_line(str(code))}){reason and ': '}{reason}", "request")
