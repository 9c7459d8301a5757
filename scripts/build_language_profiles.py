"""Build the language profiles in lexicons/, or measure them on held-out text.

docs/language-identification.md describes the inputs.
"""

import argparse
import json
import re
import struct
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bias_agent.files import data_dir, write_atomic
from bias_agent.text.langid import Identifier
from bias_agent.text.langid_profile import dumps, estimate, letter_runs
from bias_agent.text.masks import mask

LEXICONS = data_dir("lexicons")
COUNTED_SOURCES = {"ntrex", "dikgang", "sona"}  # Their licences allow derived counts. Stories go by their footers.
FOLDS = 5
OFFICE_WORDS = 12_000  # Menus and dialogs are a narrow kind of text, so they count as at most this many words.
EVERYDAY_WEIGHT = 4
LISTED_WORD_WEIGHT = 0.05


@cache
def rows(corpus: Path, code: str) -> list[tuple[str, str, int]]:
    """Text, source and fold. A fold is one unbroken run of a source, so that articles stay together."""
    path = corpus / f"ordinary-{code}.jsonl"
    loaded = [json.loads(line) for line in path.read_text("utf-8").splitlines()] if path.exists() else []
    sizes, position, result = Counter(row["source"] for row in loaded), Counter[str](), []
    for row in loaded:
        result.append((row["text"], row["source"], position[row["source"]] * FOLDS // sizes[row["source"]]))
        position[row["source"]] += 1
    return result


def stories(corpus: Path, code: str, held_out: int | None) -> Iterator[str]:
    """The CC BY stories without their footers, less any that shares a sentence with the held-out fold."""
    hidden = [text for text, source, fold in rows(corpus, code) if source == "stories" and fold == held_out]
    for path in sorted(corpus.glob(f"stories/{code}/*.md")):
        body, _, footer = " ".join(path.read_text("utf-8").split()).partition("* License:")
        if footer.startswith(" [CC-BY]") and not any(text in body for text in hidden if len(text.split()) >= 5):
            yield body


def messages(path: Path) -> Iterator[tuple[str, str]]:
    """The English and the translation of each message in a gettext catalogue, which gettext cannot list."""
    data = path.read_bytes()
    count, *tables = struct.unpack_from("<3I", data, 8)
    for index in range(1, count):
        places = (struct.unpack_from("<2I", data, table + 8 * index) for table in tables)
        english, translated = (data[start : start + size].decode() for size, start in places)
        yield english.rpartition("\x04")[2], translated


@cache
def office_words(folder: Path, locale: str) -> dict[str, float]:
    """Word counts of a LibreOffice translation, less the words that it leaves in English."""
    pairs = {p for path in folder.glob(f"{'fr' if locale == 'en' else locale}/*/*.mo") for p in messages(path)}
    if not pairs:
        raise SystemExit(f"{folder}: no catalogue for {locale}")
    words: Counter[str] = Counter()
    for pair in sorted(pairs):
        english, translated = (letter_runs(re.sub(r"[~_]|[%$]\(?\w+", "", text)) for text in pair)
        if len(english) >= 3:
            words.update(english if locale == "en" else [word for word in translated if word not in english])
    scale = min(1, OFFICE_WORDS / words.total())
    return {word: count * scale for word, count in words.items()}


def declaration(folder: Path, name: str) -> list[str]:
    return re.findall(r"<p>([^<]+)</p>", (folder / f"{name}.html").read_text("utf-8"))


def everyday(code: str) -> list[str]:
    path = LEXICONS / "_other" / "everyday" / f"{code}.txt"
    return path.read_text("utf-8").splitlines() if path.exists() else []


def word_counts(options: argparse.Namespace, code: str, plan: dict[str, Any], held_out: int | None) -> dict[str, float]:
    texts = [
        text for text, source, fold in rows(options.corpus, code) if source in COUNTED_SOURCES and fold != held_out
    ]
    texts += list(stories(options.corpus, code, held_out)) * plan.get("story_weight", 1)
    texts += [text for name in plan.get("udhr", ()) for text in declaration(options.udhr, name)]
    texts += everyday(code) * EVERYDAY_WEIGHT
    words: dict[str, float] = {}
    for text in texts:
        # A capital inside a sentence marks a name, which belongs to no language.
        for word in letter_runs(re.sub(r"(?<=[\w,] )[A-Z]\w*|(?<=[a-z-])[A-Z]\w*", "", mask(text))):
            words[word] = words.get(word, 0) + 1
    if plan.get("word_list"):
        for word in options.word_list.read_text("utf-8").split():
            if word.isalpha() and word.islower() and word.isascii():
                words[word] = words.get(word, 0) + LISTED_WORD_WEIGHT
    for locale in plan.get("office", ()):
        for word, count in office_words(options.office, locale).items():
            words[word] = words.get(word, 0) + count
    return words


def build(
    options: argparse.Namespace, code: str, plan: dict[str, Any], path: Path, held_out: int | None = None
) -> None:
    words = word_counts(options, code, plan, held_out)
    write_atomic(path, dumps(estimate(words, plan["size"], plan.get("family", ""), plan["handicap"])))


def measure(options: argparse.Namespace, plans: dict[str, Any]) -> None:
    """Cross-validate on single sentences of five words or more."""
    answers: dict[tuple[str, str], Counter[str]] = {}
    for held_out in range(FOLDS):
        with tempfile.TemporaryDirectory() as scratch:
            for code, plan in plans.items():
                build(options, code, plan, Path(scratch, code, "ngrams.json"), held_out)
            identifier = Identifier({code: [Path(scratch, code)] for code in plans})
        for code in plans:
            for text, source, fold in rows(options.corpus, code):
                if fold == held_out and len(text.split()) >= 5:
                    for group in ("(all)", source):
                        answers.setdefault((code, group), Counter())[identifier.likeliest(text)] += 1
    for (code, group), found in sorted(answers.items()):
        print(f"{code} {group:9} {found[code] / found.total():.3f} of {found.total():5}  {dict(found.most_common())}")


def measure_others(options: argparse.Namespace, plans: dict[str, Any]) -> None:
    """Build every profile without the declaration, then identify the declaration in each other language."""
    with tempfile.TemporaryDirectory() as scratch:
        for code, plan in plans["ours"].items():
            build(options, code, {**plan, "udhr": []}, Path(scratch, code, "ngrams.json"))
        for code, plan in plans["others"].items():
            build(options, code, {**plan, "udhr": []} if "office" in plan else plan, Path(scratch, f"{code}.json"))
        identifier = Identifier({code: [Path(scratch, code)] for code in plans["ours"]}, others=Path(scratch))
    tests = {code: plan["udhr"][0] for code, plan in plans["others"].items() if "office" in plan}
    for code, name in {**tests, **{name: name for name in plans["unseen"]}}.items():
        parts = [part for text in declaration(options.udhr, name) for part in re.split(r"[.;]", text)]
        sentences = [part for part in parts if len(part.split()) >= 5]
        alone = [identifier.likeliest(sentence) for sentence in sentences].count("und") / len(sentences)
        together = identifier.identify(sentences).count("und") / len(sentences)
        print(f"{code:4} und alone {alone:.2f}, as one document {together:.2f}, of {len(sentences)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="holds ordinary-<code>.jsonl and stories/<code>/")
    parser.add_argument("--office", type=Path, required=True, help="LibreOffice's program/resource folder")
    parser.add_argument("--udhr", type=Path, required=True, help="the declaration folder of the udhr package")
    parser.add_argument("--word-list", type=Path, required=True, help="English words, one a line")
    parser.add_argument("--measure", action="store_true", help="cross-validate, and write nothing")
    options = parser.parse_args()
    plans = yaml.safe_load((LEXICONS / "_other" / "profiles.yaml").read_text("utf-8"))
    for code in plans["ours"]:
        if not rows(options.corpus, code):
            parser.error(f"{options.corpus}: ordinary-{code}.jsonl is missing or empty")
    if options.measure:
        measure(options, plans["ours"])
        measure_others(options, plans)
        return
    for code, plan in plans["ours"].items():
        build(options, code, plan, LEXICONS / code / "ngrams.json")
    for code, plan in plans["others"].items():
        build(options, code, plan, LEXICONS / "_other" / f"{code}.json")


if __name__ == "__main__":
    main()
