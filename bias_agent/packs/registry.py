"""Find the language packs by listing folders, and load each one when it is first needed."""

import hashlib
from functools import cache, cached_property, reduce
from pathlib import Path

from pydantic import ValidationError

from bias_agent.errors import ConfigError, InputError, InputTypeError, PackError
from bias_agent.files import data_dir
from bias_agent.packs.format1 import read_frozen, with_concepts
from bias_agent.packs.pack import Pack, merge_languages
from bias_agent.packs.policy import SHARED, PolicyTable, read_policy
from bias_agent.packs.schema import Entry, Language
from bias_agent.packs.tables import read_yaml
from bias_agent.settings import Config, describe
from bias_agent.text.tokens import normalise
from bias_agent.types import UNDETERMINED

_PACK_FILES = ("language.yaml", "words.csv", "words", "proverbs.csv", "concords.csv", "forms.csv", "rules")


class Packs:
    """The shipped packs, with the user's folders and words laid over them."""

    def __init__(self, config: Config) -> None:
        self.folders = _find_folders([data_dir("lexicons"), *config.packs])
        self._config = config
        self._loaded: dict[str, Pack] = {} if config.packs or config.words else _shipped(data_dir("lexicons"))
        self._layers = {
            code: [read_yaml(folder / "language.yaml", Language) for folder in folders if _declares(folder)]
            for code, folders in self.folders.items()
        }
        self._own = {code: reduce(merge_languages, layers, Language()) for code, layers in self._layers.items()}
        for code, language in self._own.items():
            if not language.name:
                raise PackError(f"{self.folders[code][0]}: a new language needs a language.yaml that gives its name")
        self._user_entries = self._read_user_words()

    def codes(self) -> list[str]:
        return sorted(self.folders)

    def name(self, code: str) -> str:
        return "undetermined" if code == UNDETERMINED else self._own[code].name

    def title(self, code: str) -> str:
        """The name as a sentence spells it."""
        return spelled(self.name(code))

    def resolve(self, language: object) -> str | None:
        """The code for a code, a name or an alias in any case."""
        if language is None:
            return None
        if not isinstance(language, str):
            raise InputTypeError(f"language must be a string or None, not {type(language).__name__}")
        if language in self.folders:
            return language
        wanted = normalise(language).strip()
        found = [code for code in self.codes() if wanted in (code, self.name(code), *self._own[code].aliases)]
        if len(found) == 1:
            return found[0]
        choices = ", ".join(f"{code} ({self.name(code)})" for code in found or self.codes())
        raise InputError(f"{'ambiguous' if found else 'unknown'} language {language!r}; choose one of {choices}")

    def get(self, code: str) -> Pack:
        if code not in self._loaded:
            lineage = self.lineage(code)
            language = reduce(merge_languages, (layer for c in lineage for layer in self._layers[c]))
            pack = Pack(code, language, self.policy, lineage)
            thaw = any(self.is_format_1(f) and (f / "rules").is_dir() for c in lineage for f in self.folders[c])
            for member in lineage:
                pack.forget_examples()
                for folder in self.folders[member]:
                    pack.add_folder(folder, format_1=self.is_format_1(folder))
                    if thaw and folder.parent == data_dir("lexicons"):
                        pack.add_frozen(read_frozen(member))
            pack.add_entries(with_concepts(self._user_entries.get(code, []), lineage))
            self._loaded[code] = pack
        return self._loaded[code]

    @cached_property
    def policy(self) -> PolicyTable:
        return read_policy([data_dir("lexicons"), *self._config.packs])

    def is_format_1(self, folder: Path) -> bool:
        """Whether a folder is a user's, and does not say that it has a later format."""
        if folder.parent == data_dir("lexicons"):
            return False
        return not _declares(folder) or read_yaml(folder / "language.yaml", Language).format == "1"

    def lineage(self, code: str) -> list[str]:
        """The languages that `code` inherits from, oldest first, and then itself."""
        lineage = [code]
        while parent := self._own[lineage[0]].inherits:
            if parent in lineage or parent not in self.folders:
                cause = "in a circle" if parent in lineage else "which has no pack"
                raise PackError(f"{self.folders[lineage[0]][-1] / 'language.yaml'}: inherits {parent!r}, {cause}")
            lineage.insert(0, parent)
        return lineage

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        """Of every language, because sentences are split before their language is known."""
        return frozenset(word for language in self._own.values() for word in language.abbreviations)

    def signature(self) -> str:
        """A short hash of every pack file and of the user's words."""
        digest = hashlib.sha256(repr(self._config.words).encode())
        for code, folders in [*sorted(self.folders.items()), (SHARED, self.policy.folders)]:
            for folder in folders:
                for name, path in sorted((p.relative_to(folder).as_posix(), p) for p in folder.rglob("*")):
                    if path.is_file():
                        digest.update(f"{code}/{name}\0".encode() + path.read_bytes())
        return digest.hexdigest()[:12]

    def _read_user_words(self) -> dict[str, list[Entry]]:
        entries: dict[str, list[Entry]] = {}
        for word in self._config.words:
            try:
                code = self.resolve(word.language) or ""
                entry = Entry(**word.model_dump(exclude={"language"}), source="config", status="user")
            except (ValidationError, InputError) as error:
                cause = describe(error) if isinstance(error, ValidationError) else error
                raise ConfigError(f"config: the word {word.word!r}: {cause}") from error
            entries.setdefault(code, []).append(entry)
        return entries


@cache
def _shipped(root: Path) -> dict[str, Pack]:
    """The packs loaded so far from a folder that no user has added to. Every agent in the process shares them."""
    return {}


def _declares(folder: Path) -> bool:
    return (folder / "language.yaml").exists()


def _find_folders(roots: list[Path]) -> dict[str, list[Path]]:
    folders: dict[str, list[Path]] = {}
    for root in roots:
        if not root.is_dir():
            raise PackError(f"{root}: no such folder of language packs")
        found = [
            folder
            for folder in ([root] if _is_pack(root) else sorted(root.iterdir()))
            if not folder.name.startswith(("_", ".")) and _is_pack(folder)
        ]
        if not found and not (root / SHARED).is_dir():
            raise PackError(f"{root}: no language pack here; expected a folder such as tn/ that holds words.csv")
        for folder in found:
            if folder not in (layers := folders.setdefault(folder.name.lower(), [])):
                layers.append(folder)
    return folders


def _is_pack(folder: Path) -> bool:
    return any((folder / name).exists() for name in _PACK_FILES)


def spelled(name: str) -> str:
    """A pack's name is in lower case. Capitals follow the class prefix: isiZulu."""
    return f"isi{name[3:].title()}" if name.startswith("isi") else name.title()
