import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor

from bias_agent import BiasAgent, Config
from bias_agent.parallel.stream import CHUNK_TEXTS
from tests.support.doubtful_pack import write_doubtful_pack
from tests.support.llm_server import LLMServer, unsure


def test_workers_multiply_neither_the_request_cap_nor_the_concurrency(monkeypatch, tmp_path):
    config = Config(packs=(write_doubtful_pack(tmp_path),))
    filler = ["We walk to school."] * (CHUNK_TEXTS - 4)
    texts = []
    for chunk in range(3):
        texts += [f"The zibble has {chunk}{number} goats." for number in range(4)] + filler
    with LLMServer(latency=0.05) as server:
        server.configure(monkeypatch)
        monkeypatch.setenv("BIAS_AGENT_LLM_MAX_REQUESTS", "6")
        monkeypatch.setenv("BIAS_AGENT_LLM_CONCURRENCY", "2")
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            results = list(BiasAgent("llm", config=config).analyze_many(texts, "en", executor=pool))
    assert len(server.requests) == 6
    assert server.peak <= 2
    assert sum("no verdict" in " ".join(result.warnings) for result in results) == 6


def test_questions_from_different_chunks_are_asked_together(monkeypatch, tmp_path):
    together = threading.Barrier(3, timeout=30)
    texts = [f"The {'zibble' if row % CHUNK_TEXTS == 0 else 'farm'} has {row} goats." for row in range(3 * CHUNK_TEXTS)]

    def answer(request):
        together.wait()
        return unsure()

    with LLMServer(answer) as server:
        server.configure(monkeypatch)
        agent = BiasAgent("llm", config=Config(packs=(write_doubtful_pack(tmp_path),)))
        results = list(agent.analyze_many(texts, "en"))
    assert server.peak == 3
    assert [result.suggested_rewrite for result in results] == texts
