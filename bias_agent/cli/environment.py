"""Commands take their settings from `.env` as well as from the environment. The library reads only the environment."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from bias_agent.cli.terminal import say
from bias_agent.errors import ConfigError

FILE_VARIABLE = "BIAS_AGENT_ENV_FILE"
_OURS = ("BIAS_AGENT_", "PERSPECTIVE_", "KALDRA_", "OPENAI_API_KEY", "OPENAI_BASE_URL")
_LLM = {"BIAS_AGENT_MODEL", "OPENAI_BASE_URL", "OPENAI_API_KEY"}
_SCORER = {"KALDRA_BIAS_PROVIDER", "PERSPECTIVE_API_KEY", "PERSPECTIVE_API_URL"}


def load_env_file() -> None:
    """Set our variables from the file, unless the environment has them. Workers then inherit them."""
    named = os.environ.get(FILE_VARIABLE)
    path = Path(named or ".env")
    if named == "" or (named is None and not path.is_file()):
        return
    added = {name: value for name, value in _read(path).items() if name.startswith(_OURS) and name not in os.environ}
    os.environ.update(added)
    if (model := os.environ.get("BIAS_AGENT_MODEL", "").strip()) and _LLM & added.keys():
        say(f"{path} turns on the model {model}: in llm and auto mode, text is sent to {_host()}.")
    if added.get("BIAS_AGENT_EMBEDDING", "ngrams") != "ngrams":
        say(f"{path} turns on the embedding model {added['BIAS_AGENT_EMBEDDING']}.")
    if (scorer := os.environ.get("KALDRA_BIAS_PROVIDER", "heuristic")) != "heuristic" and _SCORER & added.keys():
        say(f"{path} turns on the scoring provider {scorer}.")


def _read(path: Path) -> dict[str, str]:
    from pydantic_settings import BaseSettings

    class Variables(BaseSettings, extra="allow", case_sensitive=True, env_file=path, env_file_encoding="utf-8-sig"):
        pass

    if not path.is_file():
        raise ConfigError(f"{path}: there is no such file; {FILE_VARIABLE} names it")
    try:
        values = Variables().model_extra or {}
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path}: the file is not UTF-8 text; save it as UTF-8") from error
    return {name: value for name, value in values.items() if value}


def _host() -> str:
    """Without the password that an address may hold."""
    try:
        return urlsplit(os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com").hostname or "OPENAI_BASE_URL"
    except ValueError:
        return "OPENAI_BASE_URL"
