"""`bias-agent packs`: tools for the linguist who edits a language pack."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bias_agent.cli.options import ConfigOption, LanguageOption, config_path
from bias_agent.cli.terminal import count, emit, report_error, say, warn
from bias_agent.errors import InputError

if TYPE_CHECKING:
    from bias_agent.engine import Engine

Targets = Annotated[
    list[str] | None, typer.Argument(help="Language codes, or folders that hold packs. Default: every language.")
]
group = typer.Typer(help="Check, list and grow the language packs.", no_args_is_help=True, rich_markup_mode=None)


def register(app: typer.Typer) -> None:
    app.add_typer(group, name="packs")


def open_packs(targets: list[str] | None, config: Path | None) -> tuple["Engine", list[str]]:
    """An engine that also reads the folders among `targets`, and the languages that they name."""
    from bias_agent.engine import Engine
    from bias_agent.settings import Config, load_config

    settings = load_config(path) if (path := config_path(config)) else Config()
    folders = [Path(target).resolve() for target in targets or () if Path(target).is_dir()]
    engine = Engine(settings.model_copy(update={"packs": (*settings.packs, *folders), "disable": (), "allow": ()}))
    named = [engine.packs.resolve(target) or "" for target in targets or () if not Path(target).is_dir()]
    named += [code for code, own in engine.packs.folders.items() if any({p, p.parent} & set(folders) for p in own)]
    return engine, list(dict.fromkeys(named)) or engine.packs.codes()


@group.command()
def check(targets: Targets = None, config: ConfigOption = None) -> None:
    """Validate packs and run each rule's examples. Exit 1 if one fails, 2 if a pack cannot be loaded."""
    from bias_agent.pack_check import check_pack

    engine, codes = open_packs(targets, config)
    failed = False
    for code in codes:
        report = check_pack(engine, code)
        for problem in report.problems:
            typer.echo(problem)
        failed |= bool(report.problems)
        verdict = f"{len(report.problems)} to fix" if report.problems else "ok"
        counts = f"{report.words} words, {report.proverbs} proverbs, {report.rules} rules, {report.examples} examples"
        typer.echo(f"{code}: {verdict} ({counts})")
    raise typer.Exit(int(failed))


@group.command()
def rules(targets: Targets = None, config: ConfigOption = None) -> None:
    """List the rules, by the ids that a config file can disable."""
    engine, codes = open_packs(targets, config)
    for code in codes:
        for rule in engine.packs.get(code).rules.values():
            typer.echo(f"{code + '.' + rule.id:36}{rule.level:8}{rule.name}")


@group.command()
def explain(text: str, language: LanguageOption = None, config: ConfigOption = None) -> None:
    """Show how a text is read: its words' tags, its frames and their policy rows, its findings and their fixes."""
    engine, _ = open_packs(None, config)
    draft = engine.draft(text, language)
    for index, sentence in enumerate(draft.sentences):
        typer.echo(f"[{sentence.language}] {' '.join(sentence.text.split())}")
        for word in engine.words(sentence):
            lemma = f"~{word.entry.word} " if word.entry and word.entry.word else ""
            typer.echo(f"  {word.text:22} {lemma}{' '.join(sorted(word.tags))}")
        for line in engine.rulings(draft, index):
            typer.echo(f"  {line}")
        for finding in sentence.findings:
            typer.echo(f"  {finding.level}: {finding.rule_id}: {finding.reason}")
        for line in engine.checker(sentence.language).trials(sentence) if sentence.findings else ():
            typer.echo(f"  {line}")


@group.command()
def suggest(
    corpus: Annotated[list[Path], typer.Argument(help="Documents, JSONL rows with `text`, or folders of them.")],
    language: LanguageOption = None,
    limit: Annotated[int, typer.Option("--limit", min=1, help="The most words to list.")] = 50,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A new CSV file. Default: print it.")] = None,
    config: ConfigOption = None,
) -> None:
    """Rank unlisted words that stand where occupations and traits do, as rows for a pack's word table."""
    from bias_agent.evaluation.corpus import corpus_texts
    from bias_agent.evaluation.suggest import Suggester
    from bias_agent.files import write_atomic

    if output and output.exists():
        raise InputError(f"{output}: the file exists, and may hold a linguist's work; name a new one")
    errors: list[str] = []
    suggester = Suggester(open_packs(None, config)[0], language)
    for text in corpus_texts(corpus, errors.append, warn):
        suggester.read(text)
    for message in errors:
        report_error(message)
    if not suggester.language:
        raise InputError(f"{corpus[0]}: no text in a language that has a pack was read; --language names one")
    ranked = suggester.ranked()
    if output:
        write_atomic(output, "\ufeff" + suggester.as_csv(ranked[:limit]))  # The mark makes Excel read it as UTF-8.
    else:
        emit(suggester.as_csv(ranked[:limit]), end="")
    used = suggester.sentences[suggester.language]
    if others := suggester.sentences.total() - used:
        warn(f"left out {count(others, 'sentence')} in other languages")
    found = f"{len(ranked[:limit]):,} of {count(len(ranked), 'candidate')}"
    say(f"Listed {found} from {count(used, 'sentence')} in {suggester.language}. They are guesses: check each one.")
    raise typer.Exit(2 if errors else 0)
