"""The stance that a sentence takes over from its neighbours, its paragraph and its heading."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Final

from bias_agent.detect.context import Context
from bias_agent.detect.draft import Sentence
from bias_agent.grammar.clauses import read_clauses
from bias_agent.grammar.frames import concepts, mentions
from bias_agent.grammar.labels import Labels
from bias_agent.grammar.parse import Parse
from bias_agent.text.blocks import Block

_NEAR: Final = 3  # Sentences on each side.
_THEME: Final = 6  # Sentences on each side that show what a passage is about.
_CARRIED: Final = (("cites", "study"), ("discusses", "discussion"))
_OF_HEADINGS: Final = frozenset({"custom", "harm", "body"})


def setting_of(context: Context, label: Callable[[Parse], Labels]) -> set[str]:
    """The values of a frame's field `setting`. Sentences in another language are passed over."""
    passage, index = context.passage, context.index
    sentences = passage.draft.sentences
    block, language = sentences[index].block, sentences[index].language
    found = {"exercise"} if block is not None and block.exercise else set()

    def labelled(places: range) -> list[tuple[Sentence, Labels]]:
        same = [at for at in places if 0 <= at < len(sentences) and sentences[at].language == language]
        return [(sentences[at], label(passage.parse(at))) for at in same]

    for _, labels in (*labelled(range(index - _THEME, index)), *labelled(range(index + 1, index + 1 + _THEME))):
        found.update(_ties(labels))
    for near, labels in labelled(range(index - _NEAR, index)):
        found.update(["story" if near.block is block else "narrative"] if _narrates(labels) else [])
        if near.block is block:
            found.update(_told_before(labels, near is sentences[index - 1]))
    for near, labels in labelled(range(index + 1, index + 1 + _NEAR)):
        found.update(["discussion"] if near is sentences[index + 1] and labels["retracts"] else [])
        if near.block is block:
            found.update(["study"] if labels["cites"] else [])
            found.update(concepts(labels.parse.words) & {"body"})
    for head in (block.lead, block.heading) if block is not None else ():
        for _, labels in labelled(within(sentences, head)[-2:]):
            found.update(["discussion"] if labels["discusses"] else [])
            found.update(concepts(labels.parse.words) & _OF_HEADINGS, _ties(labels))
    return found


def _narrates(labels: Labels) -> bool:
    """Whether a sentence tells of an event, rather than only holding a past participle."""
    return bool(labels["episode"]) and "episode" in read_clauses(labels)[0].host.marks


def _ties(labels: Labels) -> list[str]:
    """A sentence nearby that speaks of housework and of a gender in general shows what the passage is about."""
    if "housework" not in concepts(labels.parse.words) or _narrates(labels):
        return []
    return ["housework" for frame in mentions(labels) if frame.has("reference", "generic", "unknown")]


def _told_before(labels: Labels, adjacent: bool) -> set[str]:
    """What an earlier sentence of the same paragraph carries over."""
    about = concepts(labels.parse.words)
    found = {name for label, name in _CARRIED if labels[label]} | (about & {"harm", "body"})
    found.update(["study"] if "evidence" in about else [])
    found.update(["custom"] if adjacent and "custom" in about else [])
    if any(frame.facts >= {"reference=generic", "number=plural"} for frame in mentions(labels)):
        found.add("general")
    return found


def within(sentences: list[Sentence], block: Block | None) -> range:
    """The places of a block's sentences."""
    if block is None:
        return range(0)
    return range(bisect_left(sentences, block.start, key=_start), bisect_left(sentences, block.end, key=_start))


def _start(sentence: Sentence) -> int:
    return sentence.start
