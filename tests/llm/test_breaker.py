import pytest

from bias_agent.llm.breaker import Breaker
from bias_agent.llm.faults import Fault

DOWN = Fault("refused", "endpoint")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def rest(breaker, clock):
    """Whole seconds until the breaker lets a request through."""
    for seconds in range(10_000):
        try:
            breaker.check()
        except Fault:
            clock.now += 1
        else:
            return seconds


def test_it_rests_longer_while_the_endpoint_stays_down_and_forgets_once_it_answers(clock):
    breaker = Breaker(30, clock)
    rests = []
    for _ in range(5):
        breaker.gave_up(DOWN, breaker.answers)
        breaker.gave_up(DOWN, breaker.answers)  # Another thread, in the same outage.
        rests.append(rest(breaker, clock))
    assert rests == [30, 60, 120, 240, 240]
    breaker.answered()
    breaker.gave_up(DOWN, breaker.answers)
    assert rest(breaker, clock) == 30


def test_server_errors_open_it_only_on_the_third_sentence(clock):
    breaker = Breaker(30, clock)
    rests = []
    for _ in range(3):
        breaker.gave_up(Fault("500", "server"), 0)
        rests.append(rest(breaker, clock))
    assert rests == [0, 0, 30]


def test_it_stays_shut_if_other_sentences_were_answered_meanwhile(clock):
    breaker = Breaker(30, clock)
    breaker.answered()
    breaker.gave_up(DOWN, answers_before=0)
    assert rest(breaker, clock) == 0


def test_it_rests_for_a_long_retry_after(clock):
    breaker = Breaker(30, clock)
    breaker.gave_up(Fault("429", "endpoint", retry_after=3600), 0)
    assert rest(breaker, clock) == 3600
