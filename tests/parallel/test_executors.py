import multiprocessing
import os
import pickle
import shutil
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from itertools import count, islice

import pytest

from bias_agent import BiasAgent, Config
from bias_agent.errors import InputTypeError
from bias_agent.parallel import recipe
from bias_agent.parallel.recipe import Recipe, WorkerError
from bias_agent.parallel.stream import CHUNK_TEXTS, chunked

BIASED = "Mooki wa monna o ne a thusa molwetse."
TEXTS = [f"{BIASED} {number}" if number % 5 == 0 else f"Bana ba {number} ba ya sekolong." for number in range(600)]


def spawned(workers):
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))


class PicklingExecutor(Executor):
    """Runs each task at once, from its pickle."""

    _max_workers = 1

    def __init__(self, before=lambda: None):
        self.sent, self.before = [], before

    def submit(self, function, *arguments):
        self.sent.append(pickle.dumps(arguments))
        future = Future()
        try:
            self.before()
            future.set_result(pickle.loads(pickle.dumps(function(*pickle.loads(self.sent[-1])))))
        except Exception as error:
            future.set_exception(error)
        return future


@pytest.fixture(scope="module")
def agent():
    return BiasAgent("rules")


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, spawned])
def test_results_equal_the_local_ones(agent, pool):
    with pool(2) as executor:
        found = list(agent.analyze_many(TEXTS, executor=executor))
    assert found == [agent.analyze(text) for text in TEXTS]
    assert sum(result.detected_bias for result in found) == 120


def test_an_endless_input_is_read_only_a_little_ahead(agent):
    numbers = count()
    with ThreadPoolExecutor(1) as executor:
        found = agent.analyze_many((str(number) for number in numbers), "en", executor=executor)
        assert [result.suggested_rewrite for result in islice(found, 3)] == ["0", "1", "2"]
    assert next(numbers) == 4 * CHUNK_TEXTS


def test_long_texts_make_short_chunks():
    assert [len(chunk) for chunk in chunked([("a" * 60_000, None)] * 5)] == [2, 2, 1]


def test_a_bad_text_raises_after_the_results_before_it(agent):
    found = agent.analyze_many([BIASED, 5], executor=PicklingExecutor())
    assert next(found).detected_bias
    with pytest.raises(InputTypeError):
        next(found)


def test_a_worker_that_joins_late_is_sent_the_recipe(agent):
    def join():
        if len(executor.sent) == 5:
            recipe._built.clear()

    executor, texts = PicklingExecutor(join), [str(number) for number in range(5 * CHUNK_TEXTS)]
    assert [result.suggested_rewrite for result in agent.analyze_many(texts, "en", executor=executor)] == texts
    assert [b"Recipe" in task for task in executor.sent] == [True] * 4 + [False, True]


def test_a_dead_pool_is_one_clear_error(agent):
    with spawned(1) as executor:
        executor.submit(os._exit, 1)
        with pytest.raises(WorkerError, match="stopped before"):
            agent.analyze_pairs([(BIASED, None)], executor=executor)


def test_an_agent_pickles_with_its_config():
    agent = BiasAgent("rules", config=Config(allow=("firemen",)))
    copy = pickle.loads(pickle.dumps(agent))
    assert [copy.analyze(text).detected_bias for text in ("Firemen put out fires.", BIASED)] == [False, True]


@pytest.mark.parametrize("difference", ["version", "packs_signature", "embedding"])
def test_a_worker_that_would_give_other_results_refuses(agent, difference):
    with pytest.raises(WorkerError, match="on every worker"):
        replace(Recipe.of(agent), **{difference: "other"}).build()


def test_a_user_s_policy_travels_to_a_worker_that_lacks_the_files(tmp_path):
    (tmp_path / "mine/_shared").mkdir(parents=True)
    (tmp_path / "mine/_shared/tags.csv").write_text("tag,meaning\nmine,A tag of my own\n")
    agent = BiasAgent("rules", config=Config(packs=[tmp_path / "mine"]))
    recipe, signature = Recipe.of(agent), agent.engine.packs.signature()
    shutil.rmtree(tmp_path / "mine")
    assert recipe.build().engine.packs.signature() == signature != BiasAgent("rules").engine.packs.signature()
