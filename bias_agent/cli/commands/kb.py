"""`bias-agent kb`: the examples that findings cite."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bias_agent.cli.options import ConfigOption, LanguageOption, config_path
from bias_agent.cli.terminal import count, emit, printable, printable_json, report_error, say, warn
from bias_agent.errors import InputError

if TYPE_CHECKING:
    from bias_agent.packs.registry import Packs
    from bias_agent.retrieval import Example
    from bias_agent.types import Citation


class Format(StrEnum):
    text = "text"
    json = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="For people or for programs.")]
OnlyLanguage = Annotated[str | None, typer.Option("--language", help="Only this language. Default: all.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Import, list, search and export knowledge-base examples.")
    group.command("import")(import_examples)
    group.command("list")(list_examples)
    group.command()(search)
    group.command()(export)
    group.command()(remove)
    app.add_typer(group, name="kb")


def import_examples(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="JSON, JSONL, CSV, TSV or XLSX.")],
    validated_by: Annotated[
        str | None, typer.Option("--validated-by", metavar="NAME", help="Who validated rows that name nobody.")
    ] = None,
    language: LanguageOption = None,
    config: ConfigOption = None,
) -> None:
    """Add a team's validated examples. Exits 2 if a row could not be read, or if none was usable."""
    from bias_agent.retrieval import KnowledgeBase
    from bias_agent.retrieval.importing import Importer

    reading, base = Importer(_packs(config), language, validated_by).read(files), KnowledgeBase()
    added = base.add(reading.examples.values())
    for heading, messages in (
        ("language", reading.relabelled),
        ("duplicate", reading.repeated),
        ("rejected", reading.rejected),
    ):
        for message in messages:
            emit(printable(f"{heading}: {message}"))
    for message in reading.unreadable:
        report_error(message)
    if reading.unsigned:
        warn(f"no validator is named for {count(reading.unsigned, 'example')}; import again with --validated-by NAME")
    if reading.shipped:
        emit(f"Passed over {count(reading.shipped, 'model-labelled row')}, which nobody has validated.")
    emit(
        f"{added.new:,} added, {added.updated:,} updated, {added.unchanged:,} unchanged, "
        f"{len(reading.repeated):,} duplicate, {len(reading.rejected) + len(reading.unreadable):,} rejected."
    )
    if not (reading.examples or reading.shipped):
        raise InputError(f"{', '.join(map(str, files))}: no usable example, so nothing was stored")
    if reading.unreadable:
        raise typer.Exit(2)


def list_examples(
    language: OnlyLanguage = None,
    validated: Annotated[bool, typer.Option("--validated", help="Leave out the shipped examples.")] = False,
    output_format: FormatOption = Format.text,
    config: ConfigOption = None,
) -> None:
    """Show the examples, validated ones first."""
    examples = _examples(language, config, shipped=not validated)
    if output_format is Format.json:
        _emit_json([example.model_dump() for example in examples])
        return
    for example in examples:
        _show(example)
    own = sum(bool(example.validated_by) for example in examples)
    emit(f"{count(len(examples), 'example')}: {own:,} validated, {len(examples) - own:,} model-labelled.")


def search(
    text: Annotated[str, typer.Argument(help="A sentence, a word, or a word's English meaning.")],
    language: LanguageOption = None,
    limit: Annotated[int, typer.Option("--limit", min=1, max=100, help="Examples of each label, and words.")] = 3,
    output_format: FormatOption = Format.text,
    config: ConfigOption = None,
) -> None:
    """Show the biased and unbiased examples, and the lexicon's words, that resemble a text."""
    from bias_agent.retrieval import Retriever
    from bias_agent.text.langid import Identifier

    if not any(map(str.isalnum, text)):
        raise InputError("the text to search for has no words")
    packs, retriever = _packs(config), Retriever()
    code = packs.resolve(language) or Identifier(packs.folders).likeliest(text, packs.codes())
    citations = retriever.search([text], code, limit)[0]
    glossary = {entry.word: entry.gloss for entry in reversed(packs.get(code).entries) if entry.gloss}
    glosses = retriever.search_glossary(text, code, glossary, limit)
    for warning in retriever.warnings:
        warn(warning)
    if output_format is Format.json:
        _emit_json({"language": code, "examples": [c.model_dump() for c in citations], "glosses": glosses})
        return
    emit(f"Language: {packs.title(code)}{'' if language else ' (identified; set it with --language)'}")
    for citation in citations:
        _show(citation, f"{citation.similarity:.2f}  ")
    if not citations:
        emit("No example is similar.")
    if glosses:
        emit(printable("Words: " + "; ".join(f"{word} = {gloss}" for word, gloss in glosses.items())))


def export(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The same as --output.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help=".jsonl, .json, .csv or .xlsx. Default: print JSONL.")
    ] = None,
    language: OnlyLanguage = None,
    shipped: Annotated[bool, typer.Option("--shipped", help="Include the model-labelled examples.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    config: ConfigOption = None,
) -> None:
    """Write the validated examples in a form that `kb import` reads back unchanged."""
    from bias_agent.retrieval import KnowledgeBase, exporting

    if file and output:
        raise InputError("name the file once, with or without --output")
    examples, path = _examples(language, config, shipped), file or output
    if not examples:
        warn("there are no validated examples; --shipped exports the model-labelled ones")
    if path is None:
        for example in examples:
            emit(printable_json(json.dumps(exporting.export_row(example), ensure_ascii=False)))
        return
    if path.resolve() == KnowledgeBase().path.resolve():
        raise InputError(f"{path}: this is the knowledge base itself; choose another file")
    if path.exists() and not force:  # It may be the file that the examples came from, with rows that were rejected.
        raise InputError(f"{path}: the file exists; choose another, or give --force to replace it")
    exporting.export(examples, path)
    say(f"Wrote {count(len(examples), 'example')} to {path}.")


def remove(ids: Annotated[list[str], typer.Argument(metavar="ID...", help="As `kb list` shows them.")]) -> None:
    """Withdraw validated examples."""
    from bias_agent.retrieval import KnowledgeBase

    KnowledgeBase().remove(ids)
    emit(f"Removed {count(len(set(ids)), 'example')}.")


def _packs(config: Path | None) -> "Packs":
    from bias_agent.packs.registry import Packs
    from bias_agent.settings import Config, load_config

    path = config_path(config)
    return Packs(load_config(path) if path else Config())


def _examples(language: str | None, config: Path | None, shipped: bool) -> list["Example"]:
    from bias_agent.retrieval import KnowledgeBase

    code = _packs(config).resolve(language) if language else None
    return [example for example in KnowledgeBase().examples(code) if shipped or example.validated_by]


def _show(example: "Example | Citation", prefix: str = "") -> None:
    source = f"validated by {example.validated_by}" if example.validated_by else "model-labelled"
    emit(printable(f"{prefix}{example.id}  {'biased' if example.biased else 'unbiased'}, {source}"))
    for label, value in (("text", example.text), ("rewrite", example.rewrite), ("reason", example.reason)):
        if value:
            emit(printable(f"    {label + ':':9}{value}"))


def _emit_json(value: Any) -> None:
    emit(printable_json(json.dumps(value, ensure_ascii=False, indent=2)))
