"""`bias-agent "text"` and `bias-agent --batch IN -o OUT`, turned into the commands that they stand for."""

import os.path
import re
from collections.abc import Collection

from bias_agent.errors import InputError

_WITH_VALUE = ("--mode", "--language", "--config", "--format")
_FILE_NAME = re.compile(r"\S+\.(txt|md|markdown|html?|docx?|odt|pdf|epub|pptx|xlsx?|csv|tsv|jsonl?)", re.IGNORECASE)


def expand(arguments: list[str], commands: Collection[str]) -> list[str]:
    """The full form of a short call. Any other arguments come back as they are."""
    if not arguments or arguments[0] in commands:
        return arguments
    if arguments == ["help"]:
        return ["--help"]
    if any(argument.partition("=")[0] == "--batch" for argument in arguments):
        return ["batch", *(argument.removeprefix("--batch=") for argument in arguments if argument != "--batch")]
    texts = [
        index
        for index, argument in enumerate(arguments)
        if not _is_option(argument) and (index == 0 or arguments[index - 1] not in _WITH_VALUE)
    ]
    if not texts:
        return arguments
    text = arguments[texts[0]]
    _refuse_mistake(text, commands)
    if len(texts) > 1:
        raise InputError(f"there is no command {text!r}; put a text in quotes, or see `bias-agent --help`")
    return ["check", "--format", "json", f"--text={text}", *arguments[: texts[0]], *arguments[texts[0] + 1 :]]


def _is_option(argument: str) -> bool:
    return argument.startswith("-") and not any(letter.isspace() for letter in argument.partition("=")[0])


def _refuse_mistake(text: str, commands: Collection[str]) -> None:
    """A mistyped command or a file's name would be analysed as text, and be reported as clean."""
    from difflib import get_close_matches

    as_text = "to analyse it as text, use `bias-agent check --text`"
    if text in commands:
        raise InputError(f"options go after the command: `bias-agent {text} ...`")
    is_word = len(text.split()) == 1
    if is_word:
        word = text.lower()
        near = get_close_matches(word, commands, 1, 0.7) or [name for name in commands if word.startswith(name)]
        if near:
            raise InputError(f"there is no command {text!r}; did you mean `{near[0]}`? Or, {as_text}")
    # Unlike Path.exists, this does not fail on a text that is too long to be a file's name.
    if os.path.exists(text) or _FILE_NAME.fullmatch(text):  # noqa: PTH110
        raise InputError(f"{text} looks like a path; to check it, use `bias-agent check PATH`; {as_text}")
