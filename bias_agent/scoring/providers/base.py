"""What a provider is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence

from bias_agent.errors import BiasAgentError, InputError, InputTypeError
from bias_agent.text.sentences import split_sentences


class ProviderUnavailable(BiasAgentError):
    """A provider could not give a score this time. `BiasDetector` then falls back to the heuristic."""


class BiasProvider(ABC):
    """Implement `detect`. Return only the dimensions that you measure: the heuristic fills in the rest."""

    batch_size = 1  # How many texts `detect_batch` gains from seeing at once.

    @property
    def name(self) -> str:
        return type(self).__name__

    @abstractmethod
    def detect(self, text: str) -> dict[str, float]:
        """A score from 0 to 1 for each dimension."""

    def detect_batch(self, texts: Sequence[str], language: str | None = None) -> list[dict[str, float]]:
        """The scores of several texts of one language, in order."""
        return [self.detect(text) for text in texts]

    def supports(self, language: str) -> bool:
        """Whether it can read this language code. `und` is any language that has no pack."""
        return True


class FunctionProvider(BiasProvider):
    name = "custom"

    def __init__(self, function: Callable[[str], Mapping[str, float]]) -> None:
        if not callable(function):
            raise InputTypeError(f"custom_fn must be a function, not {type(function).__name__}")
        self._function = function

    def detect(self, text: str) -> dict[str, float]:
        scores = self._function(text)
        if not isinstance(scores, Mapping):
            raise InputTypeError(f"custom_fn must return a dictionary of scores, not {type(scores).__name__}")
        return dict(scores)


class MissingProvider(BiasProvider):
    """A provider that was named without the client that it needs."""

    def __init__(self, name: str, needs: str) -> None:
        self._message = f"the provider {name!r} needs {needs}"

    def detect(self, text: str) -> dict[str, float]:
        raise InputError(self._message)


def check_text(text: object) -> str:
    if not isinstance(text, str):
        raise InputTypeError(f"text must be a string, not {type(text).__name__}")
    return text


def split_to_fit(text: str, max_bytes: int) -> Iterator[str]:
    """Parts of at most `max_bytes` in UTF-8, cut between sentences where possible. Blank text has none."""
    text = check_text(text).encode(errors="replace").decode()
    part, size, done = "", 0, 0
    for end in [*(end for _, end in split_sentences(text, text)), len(text)]:
        sentence, done = text[done:end], end
        step = len(sentence) if len(sentence.encode()) <= max_bytes else max_bytes // 4
        for start in range(0, len(sentence), step or 1):
            piece = sentence[start : start + step]
            if size + len(piece.encode()) > max_bytes:
                yield from [part] if part.strip() else []
                part, size = "", 0
            part, size = part + piece, size + len(piece.encode())
    if part.strip():
        yield part
