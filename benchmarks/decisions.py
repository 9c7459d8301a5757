"""What saving a decision on the review page costs, in a small job and in a large one. Exits 1 if it doubles.

python benchmarks/decisions.py
"""

import statistics
import sys
import tempfile
import time

from fastapi.testclient import TestClient

from bias_agent import BiasAgent
from bias_agent.service.app import create_app

SIZES = 680, 7_000
SAMPLES, TARGET = 60, 2.0


def open_review(client: TestClient, size: int) -> tuple[str, list[dict]]:
    """One book with `size` findings, half of them decided."""
    book = "".join(f"Every club in district {number} needs a chairman.\n\n" for number in range(size))
    job = "/v1/jobs/" + client.post("/v1/jobs", files={"files": ("book.txt", book)}).json()["id"]
    while client.get(job).json()["state"] == "working":
        time.sleep(0.2)
    findings = client.get(f"{job}/results").raise_for_status().json()["findings"]
    assert len(findings) == size, f"{len(findings)} findings in place of {size}"
    half = {finding["id"]: {"action": "accept"} for finding in findings[::2]}
    client.patch(f"{job}/decisions", json={"decisions": half}).raise_for_status()
    client.get(f"{job}/documents/0").raise_for_status()
    return job, findings[1::2]


def decide(client: TestClient, job: str, finding: dict) -> tuple[float, float]:
    """CPU milliseconds to save one decision, and to save it and fetch the text and a card, as the page does."""
    key, start = finding["id"], time.process_time()
    choice = {"findings": [key], "decision": {"action": "reject"}, "expected": {key: None}}
    client.post(f"{job}/decisions", json=choice).raise_for_status()
    saved = time.process_time()
    client.get(f"{job}/documents/0", params={"offset": finding["sentence_start"]}).raise_for_status()
    client.get(f"{job}/findings/{key}").raise_for_status()
    return 1000 * (saved - start), 1000 * (time.process_time() - start)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        app = create_app(BiasAgent(mode="rules", home=home))
        with TestClient(app, base_url="http://127.0.0.1") as client:
            reviews = [open_review(client, size) for size in SIZES]
            # In turns, so that a busy moment costs both alike.
            turns = [[decide(client, job, found[n * 5]) for job, found in reviews] for n in range(SAMPLES)]
    missed = False
    for part, label in enumerate(("saving a decision", "saving it and showing the next")):
        small, large = (statistics.median(turn[size][part] for turn in turns) for size in range(2))
        missed |= (miss := large / small >= TARGET)
        detail = f"{small:.1f} ms of CPU at {SIZES[0]:,} findings, {large:.1f} ms at {SIZES[1]:,}"
        print(f"{'MISS' if miss else 'ok':4} {large / small:9.2f} < {TARGET:<5g} {label}: {detail}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
