"""Measure speed and scale, and print each figure beside its target. Exits 1 if one misses.

Use a machine that is otherwise idle. The `batch` section needs Linux or macOS.
"""

import argparse
import contextlib
import csv
import filecmp
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from corpus import SETS, Sets, generate_sets, load_sets, mixed, write_rows

from bias_agent import BiasAgent, compiled
from bias_agent.stages.routing import routed

COMMAND = [sys.executable, "-m", "bias_agent"]
TOKEN = re.compile(r"\b\w+\b|[.,!?;:]")
TOKENISING_TARGETS = dict(zip(SETS, (20, 25, 50, 60), strict=True))
FLAGGED = {
    "tn": "Mooki wa monna o ne a thusa molwetse.",
    "zu": "Udokotela wesifazane wafika ekuseni kakhulu.",
    "en": "Every town needs a fireman.",
}
# On Linux a child's peak memory starts from its parent's, so a small process stands in between.
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Figure(NamedTuple):
    label: str
    value: float
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        return (self.most is not None and self.value > self.most) or (
            self.least is not None and self.value < self.least
        )

    def __str__(self) -> str:
        target = f"<= {self.most:g}" if self.most is not None else f">= {self.least:g}" if self.least else ""
        return f"{'MISS' if self.missed else 'ok' if target else '':4} {self.value:9,.2f} {target:7} {self.label}"


class Bench(NamedTuple):
    sets: Sets
    rows: int
    scratch: Path


def cpu_seconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    start = time.process_time()
    for text in texts:
        work(text)
    return time.process_time() - start


def wall_seconds(command: Sequence[object], exit_code: int = 0) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != exit_code:
        raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


def warmed(texts: Sequence[str], language: str | None, mode: str = "rules") -> tuple[BiasAgent, list[str]]:
    """A new agent that has seen a fifth of the texts, and the other four fifths."""
    agent = BiasAgent(mode)
    list(agent.analyze_many(texts[::5], language))
    return agent, [text for number, text in enumerate(texts) if number % 5]


def _against_tokenising(texts: Sequence[str], language: str | None) -> tuple[float, float]:
    """The ratio of CPU times, and the rows a second."""
    agent, timed = warmed(texts, language)
    taken = cpu_seconds(partial(agent.analyze, language=language), timed)
    return taken / min(cpu_seconds(TOKEN.findall, timed) for _ in range(5)), len(timed) / taken


def tokenising(bench: Bench) -> Iterator[Figure]:
    """Each run has a new process, so that none gains from what an earlier one loaded."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, most in TOKENISING_TARGETS.items():
            for language, how, factor in ((name[-2:], "given", 1), (None, "identified", 2)):
                runs = sorted(pool.submit(_against_tokenising, bench.sets[name], language).result() for _ in range(7))
                spread = f"{runs[0][0]:.0f} to {runs[-1][0]:.0f}; {statistics.median(r for _, r in runs):,.0f} rows/s"
                label = f"{name}, language {how}: CPU time / tokenising ({spread})"
                yield Figure(label, statistics.median(ratio for ratio, _ in runs), factor * most)


def linear(bench: Bench) -> Iterator[Figure]:
    """Both sizes repeat the same sentences, so that the word caches favour neither."""
    sentences = [text for text, code in mixed(bench.sets) if code == "tn"][:1000]
    shapes: dict[str, Callable[[int], list[str]]] = {
        "many rows": lambda times: sentences * times,
        "one document": lambda times: ["\n\n".join(sentences * times)],
        "one line": lambda times: [" ".join(re.findall(r"\w+", " ".join(sentences)) * times)],
        "one repeated phrase": lambda times: ["mosetsana o apea dijo " * 1000 * times],
        "one list": lambda times: ["Ditiro tsa mosadi\n" + "".join(f"- {text}\n" for text in sentences * times)],
        "one table": lambda times: [
            "| Basadi | Banna |\n|---|---|\n" + "".join(f"| {text} | 12 |\n" for text in sentences * 5 * times)
        ],
    }
    analyze = partial(BiasAgent("rules").analyze, language="tn")
    for name, shape in shapes.items():
        small = min(cpu_seconds(analyze, shape(1)) for _ in range(3))
        large = min(cpu_seconds(analyze, shape(10)) for _ in range(2))
        yield Figure(f"ten times the input as {name}: times the CPU time", large / small, 20)


def startup(bench: Bench) -> Iterator[Figure]:
    def median(command: Sequence[object], exit_code: int = 0) -> float:
        return statistics.median(wall_seconds(command, exit_code)[0] for _ in range(9))

    floor = median([sys.executable, "-c", "pass"])
    for code, text in FLAGGED.items():
        check = median([*COMMAND, "check", "--text", text], exit_code=1)
        yield Figure(f"check --text in {code} / python -c pass ({check:.2f} s)", check / floor, 50)
    usage = median([*COMMAND, "--help"])
    yield Figure(f"--help / python -c pass ({usage:.2f} s)", usage / floor, 20)


def batch(bench: Bench) -> Iterator[Figure]:
    for suffix in (".jsonl", ".csv"):
        source, output = write_rows(bench.scratch / f"in{suffix}", bench.sets, bench.rows), bench.scratch / f"o{suffix}"
        taken, peak = wall_seconds([sys.executable, "-c", PEAK_MEMORY, *COMMAND, "batch", source, "-o", output])
        megabytes = int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6
        name = f"batch of {bench.rows:,} {suffix} rows"
        yield Figure(f"{name}: peak memory in MB ({taken:.0f} s, {bench.rows / taken:,.0f} rows/s)", megabytes, 300)
        with output.open(encoding="utf-8-sig", newline="") as file:
            ids = [int(row["id"]) for row in (csv.DictReader(file) if suffix == ".csv" else map(json.loads, file))]
        misplaced = abs(len(ids) - bench.rows) + sum(number != row_id for number, row_id in enumerate(ids))
        yield Figure(f"{name}: rows lost, repeated or out of order", misplaced, 0)
        yield Figure(f"{name}: hours for 100 million at that rate, on one core", taken / bench.rows * 1e8 / 3600)
        if suffix == ".jsonl":
            yield _resumed(source, output)


def _resumed(source: Path, whole: Path) -> Figure:
    output = whole.with_stem("resumed")
    command, record = [*COMMAND, "batch", str(source), "-o", str(output)], Path(f"{output}.resume")
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not record.exists():
            time.sleep(0.1)
        process.kill()
    if not record.exists():
        raise SystemExit("the batch ended before it could be killed; give more --rows")
    done = json.loads(record.read_bytes())["summary"]["rows"]
    wall_seconds(command)
    differs = not filecmp.cmp(whole, output, shallow=False)
    return Figure(f"batch killed after {done:,} rows and resumed: 1 if its output differs", differs, 0)


def workers(bench: Bench) -> Iterator[Figure]:
    """Each worker loads the packs itself, so a short job gains less."""
    outputs = {number: bench.scratch / f"workers-{number}.jsonl" for number in (1, 2)}
    for rows, least in ((bench.rows // 10, None), (bench.rows, 1.6)):
        command = [*COMMAND, "batch", write_rows(bench.scratch / "in.jsonl", bench.sets, rows), "--workers"]
        runs = [[wall_seconds([*command, number, "-o", to])[0] for number, to in outputs.items()] for _ in range(3)]
        one, two = map(statistics.median, zip(*runs, strict=True))
        label = f"--workers 2 on {rows:,} rows: times one worker ({rows / two:,.0f} rows/s)"
        yield Figure(label, one / two, least=least)
    yield Figure("--workers 2: 1 if its output differs", not filecmp.cmp(outputs[1], outputs[2], shallow=False), 0)


def retrieval(bench: Bench) -> Iterator[Figure]:
    for code in ("tn", "zu"):
        taken = {}
        for mode in ("rules", "retrieval"):
            agent, texts = warmed(bench.sets[f"ordinary-{code}"], code, mode)
            list(agent.analyze_many(islice(bench.sets[f"bridge-{code}"], 50), code))  # Findings build the index.
            start = time.perf_counter()
            for _ in agent.analyze_many(texts, code):
                pass
            taken[mode] = time.perf_counter() - start
        yield Figure(f"ordinary-{code}: retrieval mode's time / rules mode's", taken["retrieval"] / taken["rules"], 3)


def llm(bench: Bench) -> Iterator[Figure]:
    script = Path(__file__).with_name("llm_concurrency.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    if len(ratios := re.findall(r"(.+): ([\d.]+) times", done.stdout)) != 2:
        raise SystemExit(f"{script.name} failed:\n{done.stderr}")
    for label, ratio in ratios:
        yield Figure(f"{label}: concurrency 16 / concurrency 1", float(ratio), least=12)
    engine = BiasAgent("rules").engine
    for name, texts in bench.sets.items():
        drafts = [engine.draft(text, name[-2:]) for text in texts]
        share = sum(len(routed(engine, draft)) for draft in drafts) / sum(len(draft.sentences) for draft in drafts)
        yield Figure(f"{name}: sentences in 100 that go to the LLM", 100 * share)


SECTIONS = {section.__name__: section for section in (tokenising, linear, startup, batch, workers, retrieval, llm)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, metavar="FOLDER", help=f"holds NAME.jsonl for {', '.join(SETS)}")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--rows", type=int, default=1_000_000, help="for batch and workers")
    options = parser.parse_args()
    sets = load_sets(options.data) if options.data else generate_sets()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"Engine: {'compiled' if compiled.in_use() else 'Python'}")
    if not options.data:
        print("Text: the packs' examples. Nearly all name a gender, so they cost more than ordinary text does.")
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        # Neither the user's model, nor their examples, nor their config file takes part.
        for name in [name for name in os.environ if name.startswith(("BIAS_AGENT_", "OPENAI_"))]:
            if name != compiled.SWITCH:
                del os.environ[name]
        os.environ["BIAS_AGENT_HOME"] = str(Path(scratch, "home"))
        with contextlib.chdir(scratch):
            for section in options.only:
                for figure in SECTIONS[section](Bench(sets, options.rows, Path(scratch))):
                    print(figure, flush=True)
                    missed += figure.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
