import pytest

from bias_agent.errors import InputError
from bias_agent.formats import Change, open_document


@pytest.fixture
def opened(tmp_path):
    """Open text or bytes as a file of the given name."""

    def write_and_open(name, content, columns=()):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_document(tmp_path / name, columns)

    return write_and_open


@pytest.fixture
def swap():
    """Changes that replace each `old` in a document."""

    def changes(document, old, new, comment="Why."):
        found, start = [], document.text.index(old)
        while start >= 0:
            found.append(Change(start, start + len(old), new, comment))
            start = document.text.find(old, start + len(old))
        return found

    return changes


@pytest.fixture
def refusal():
    """The one line with which a file is refused."""

    def message(path, columns=()):
        with pytest.raises(InputError) as caught:
            open_document(path, columns)
        assert str(caught.value).startswith(f"{path}: ")
        assert "\n" not in str(caught.value)
        return str(caught.value).removeprefix(f"{path}: ")

    return message
