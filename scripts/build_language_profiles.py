"""Build the language profiles in lexicons/, or measure them on held-out text.

docs/language-identification.md describes the inputs.
"""

import argparse
import json
import re
import struct
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from sibling_weights import sharpened

from bias_agent.files import data_dir, write_atomic
from bias_agent.text.langid import Identifier
from bias_agent.text.langid_profile import dumps, estimate, letter_runs
from bias_agent.text.masks import mask

LEXICONS = data_dir("lexicons")
# Their licences allow derived counts. Stories go by their footers.
COUNTED_SOURCES = {"ntrex", "dikgang", "sona", "nchlt"}
MEASURED_SOURCES = {"ntrex", "dikgang", "sona", "isolezwe", "stories"}
FOLDS = 5
OFFICE_WORDS = 12_000  # Menus and dialogs are a narrow kind of text, so they count as at most this many words.
EVERYDAY_WEIGHT = 4
LISTED_WORD_WEIGHT = 0.05


@cache
def rows(corpus: Path, code: str) -> list[tuple[str, str, int]]:
    """Text, source and fold. A fold is one unbroken run of a source, so that articles stay together."""
    paths = [path for kind in ("ordinary", "facts") for path in corpus.glob(f"{kind}-{code}.jsonl")]
    loaded = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    sizes, position, result = Counter(row["source"] for row in loaded), Counter[str](), []
    for row in loaded:
        result.append((row["text"], row["source"], position[row["source"]] * FOLDS // sizes[row["source"]]))
        position[row["source"]] += 1
    return result


def books(corpus: Path, code: str) -> list[tuple[str, bool, int]]:
    """Each story without its footer, whether its licence allows counts, and its fold."""
    paths = sorted([*corpus.glob(f"stories/{code}/*.md"), *corpus.glob(f"no-pack/{code}/*.md")])
    parts = [path.read_text("utf-8").partition("* License:") for path in paths]
    return [(body, footer.startswith(" [CC-BY]"), index % FOLDS) for index, (body, _, footer) in enumerate(parts)]


def stories(corpus: Path, code: str, held_out: int | None) -> Iterator[str]:
    """The stories that may be counted, less those of the held-out fold."""
    return (" ".join(body.split()) for body, counted, fold in books(corpus, code) if counted and fold != held_out)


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


def build(options: argparse.Namespace, plans: dict[str, Any], root: Path, held_out: int | None = None) -> Identifier:
    every = plans["ours"] | plans["others"]
    words = {code: word_counts(options, code, plan, held_out) for code, plan in every.items()}
    profiles = {
        code: estimate(words[code], plan["size"], plan.get("family", ""), plan["handicap"])
        for code, plan in every.items()
    }
    for family in plans["sharpen"]:
        profiles |= sharpened({code: profile for code, profile in profiles.items() if profile.family == family}, words)
    for code, profile in profiles.items():
        write_atomic(root / (f"{code}/ngrams.json" if code in plans["ours"] else f"_other/{code}.json"), dumps(profile))
    return Identifier({code: [root / code] for code in plans["ours"]}, others=root / "_other")


def held_out_sentences(corpus: Path, code: str, held_out: int) -> Iterator[tuple[str, str]]:
    """Text and source. A story's sentences are in its fold."""
    bodies = [(" ".join(body.split()), fold) for body, _, fold in books(corpus, code)]
    for text, source, fold in rows(corpus, code):
        if source == "stories":
            fold = next((own for body, own in bodies if text in body), fold)
        if fold == held_out and source in MEASURED_SOURCES and len(text.split()) >= 5:
            yield text, source


def measure(options: argparse.Namespace, plans: dict[str, Any]) -> None:
    """Cross-validate on single sentences of five words or more, and on whole books."""
    answers: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for held_out in range(FOLDS):
        with tempfile.TemporaryDirectory() as scratch:
            identifier = build(options, plans, Path(scratch), held_out)
        for code in plans["ours"] | plans["others"]:
            for text, source in held_out_sentences(options.corpus, code, held_out):
                for group in ("(all)", source):
                    answers[code, group][identifier.likeliest(text)] += 1
            for body in (body for body, _, fold in books(options.corpus, code) if fold == held_out):
                sentences = re.split(r"(?<=[.?!])\s|#+", mask(body))
                [(found, _)] = Counter(identifier.identify(sentences)).most_common(1)
                answers[code, "(books)"]["+".join(identifier.rivals(sentences)) if found == "und" else found] += 1
    for (code, group), found_in in sorted(answers.items()):
        total = found_in.total()
        print(f"{code:3} {group:9} {found_in[code] / total:.3f} of {total:5}  {dict(found_in.most_common())}")


def measure_others(options: argparse.Namespace, plans: dict[str, Any]) -> None:
    """Build every profile without the declaration, then identify the declaration in each other language."""
    without = {
        group: {code: {**plan, "udhr": []} if "office" in plan else plan for code, plan in plans[group].items()}
        for group in ("ours", "others")
    }
    with tempfile.TemporaryDirectory() as scratch:
        identifier = build(options, plans | without, Path(scratch))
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
        measure(options, plans)
        measure_others(options, plans)
    else:
        build(options, plans, LEXICONS)


if __name__ == "__main__":
    main()
