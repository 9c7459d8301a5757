"""An evaluation from start to finish: read, predict, log, score, report."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from bias_agent.agent import BiasAgent
from bias_agent.engine import Engine
from bias_agent.errors import InputError
from bias_agent.evaluation.books import read_books
from bias_agent.evaluation.dataset import Dataset, Paths, read_dataset
from bias_agent.evaluation.log import Log, read_log, write_log
from bias_agent.evaluation.metrics import Metrics
from bias_agent.evaluation.predict import ConfigSource, build_agents, predict
from bias_agent.files import write_atomic
from bias_agent.formats.labelled import Naming

LOG_NAME, METRICS_NAME, REPORT_NAME = "items.jsonl", "metrics.json", "report.html"

Folder = str | os.PathLike[str] | None


def evaluate(
    data: Paths = (),
    modes: str | Iterable[str] = "rules",
    output: Folder = None,
    *,
    language: str | None = None,
    unique: bool = False,
    columns: Mapping[str, str] | None = None,
    labels: Mapping[str, bool] | None = None,
    key: str | os.PathLike[str] | None = None,
    config: ConfigSource = None,
    home: Folder = None,
) -> Metrics:
    """Score the modes on labelled files, or else on the shipped minimal pairs.

    With `output`, the log, the metrics, the report and the charts are written to that folder. Rows that cannot be
    read are named in the result's `errors`. `language` is for rows that name none; `unique` drops repeated texts.
    `columns` gives the files' own name for a field, and `labels` says whether each of their own labels means biased.
    With `key`, a file of passages, `data` holds whole documents.
    """
    agents = build_agents(modes, config, home)
    naming = Naming(columns or {}, labels or {})
    return run(agents, read_data(agents[0].engine, data, language, unique, naming, key), output)


def read_data(
    engine: Engine, data: Paths, language: str | None, unique: bool, naming: Naming, key: str | os.PathLike[str] | None
) -> Dataset:
    if key is None:
        return read_dataset(engine, data, language, unique, naming)
    if unique:
        raise InputError("--unique is for rows; with --key, every sentence of a document counts")
    return read_books(engine, data, Path(key), language, naming)


def rescore(log: str | os.PathLike[str], output: Folder = None) -> Metrics:
    """Score the log of an earlier run, or the log in its folder. No text is analysed and no model is called."""
    path = Path(log) / LOG_NAME if Path(log).is_dir() else Path(log)
    found = read_log(path)
    if output is not None:
        _check_output(Path(output), (METRICS_NAME, REPORT_NAME), [path])
        if (other := Path(output, LOG_NAME)).exists() and not other.samefile(path):
            raise InputError(f"{output}: the folder holds another log, which the new report would not match")
    return _report(found, output)


def run(
    agents: Sequence[BiasAgent], dataset: Dataset, output: Folder, advance: Callable[[], None] | None = None
) -> Metrics:
    if output is not None:
        _check_output(Path(output), (LOG_NAME, METRICS_NAME, REPORT_NAME), dataset.paths)
    log = predict(agents, dataset, advance)
    if output is not None:
        write_log(log, Path(output, LOG_NAME))  # First, since it alone cannot be made again for free.
    return _report(log, output)


def _check_output(folder: Path, names: Sequence[str], inputs: Sequence[Path]) -> None:
    """Fail before the work is done, not after it."""
    for target in (folder / name for name in names):
        if target.exists() and any(path.exists() and target.samefile(path) for path in inputs):
            raise InputError(f"{target}: the output would overwrite an input; choose another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write in this folder: {error.strerror}") from error


def _report(log: Log, output: Folder) -> Metrics:
    from bias_agent.evaluation.rewrites import RewriteScorer
    from bias_agent.evaluation.score import score_log

    rewrites = RewriteScorer()
    metrics = score_log(log, rewrites)
    if output is not None:
        from bias_agent.evaluation.charts import draw_charts
        from bias_agent.evaluation.report import render_report

        write_atomic(Path(output, METRICS_NAME), metrics.model_dump_json(indent=1) + "\n")
        charts = draw_charts(metrics, {mode: rewrites.pairs(log.records, mode) for mode in metrics.scored})
        for name, chart in charts.items():
            write_atomic(Path(output, "charts", f"{name}.svg"), chart.svg)
            write_atomic(Path(output, "charts", f"{name}.png"), chart.png)
        write_atomic(
            Path(output, REPORT_NAME), render_report(metrics, [r for r in log.records if not r.doubtful], charts)
        )
    return metrics
