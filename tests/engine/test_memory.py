"""The caches and the pause of the garbage collector change no result, and nothing in the caller's program."""

import gc

import pytest

from bias_agent import BiasAgent
from bias_agent.collector import long_lived
from bias_agent.grammar.vocabulary import CACHED_WORDS


def test_a_word_in_use_keeps_its_analysis_and_an_unused_one_is_dropped():
    analyse = BiasAgent("rules").engine.checker("tn").parser.analyse
    used, unused = analyse("mosadi"), analyse("monna")
    for number in range(CACHED_WORDS + 1):
        analyse(f"w{number}")
        if not number % 1000:
            assert analyse("mosadi") is used
    assert analyse("monna") is not unused
    assert analyse("monna").tags == unused.tags


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_left_as_it_was_found_even_after_an_error(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(KeyError), long_lived():
            raise KeyError
        assert gc.isenabled() == enabled
    finally:
        gc.enable()


def test_what_the_program_froze_stays_frozen():
    gc.freeze()
    try:
        with long_lived():
            pass
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()
