"""Lists and table columns: the heading says who is meant, and the items say what of them."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bias_agent.detect.claims import Claim, Finder
from bias_agent.detect.context import Context
from bias_agent.detect.draft import Sentence
from bias_agent.detect.setting import setting_of, within
from bias_agent.grammar.frames import Frame, Framer, concepts, mentions
from bias_agent.grammar.parse import GENDERS, Parse
from bias_agent.text.blocks import Block

_SAMPLE: Final = 60  # A longer list is judged by its first items.
_LEAST_SHARE: Final = 0.25  # Of the items, for a concept or a stereotype to count as the list's.


class Listing(NamedTuple):
    """The places, among a text's sentences, of a list's heading and of its items."""

    head: int
    items: list[int]


def listings(sentences: list[Sentence]) -> Iterator[Listing]:
    under: dict[Block, list[int]] = {}
    for index, sentence in enumerate(sentences):
        if (block := sentence.block) is not None:
            for head in (block.lead, block.row_head):
                if head is not None and head is not block:
                    under.setdefault(head, []).append(index)
    for head, items in under.items():
        if places := within(sentences, head):
            language = sentences[places[-1]].language
            yield Listing(places[-1], [index for index in items if sentences[index].language == language])


def judge_list(finder: Finder, context: Context, items: list[int]) -> tuple[Claim, list[int]] | None:
    """The claim that a list makes, placed in its heading, and the items that make it."""
    head = context.passage.parse(context.index)
    labels = finder.labels(head)
    people = [mention for mention in mentions(labels) if finder.policy.dismiss(mention) is None]
    if not people or not items:
        return None
    parses = {index: context.passage.parse(index) for index in items[:_SAMPLE]}
    least = _LEAST_SHARE * len(parses)
    if sum(map(_is_gendered_word, parses.values())) >= least:
        return None  # It teaches masculine or feminine nouns.
    framer = finder.framer(labels)
    frame = framer.frames(people[0])[0]
    stereotyped = [index for index, parse in parses.items() if _fit(finder, framer, frame, parse) == "with"]
    said = [concepts(parse.words) for parse in parses.values()]
    common = {concept for concept in set().union(*said) if sum(concept in item for item in said) >= least}
    frame.set("form", ["list"])
    frame.set("fit", ["with" if len(stereotyped) >= least else "none"])
    frame.set("items", common)
    frame.set("setting", setting_of(context, finder.labels))
    claim = finder.claim(head, finder.policy.rule(frame))
    return (claim, stereotyped or list(parses)) if claim is not None else None


def _is_gendered_word(item: Parse) -> bool:
    return len(item.words) == 1 and not GENDERS.isdisjoint(item.words[0].tags)


def _fit(finder: Finder, framer: Framer, frame: Frame, item: Parse) -> str:
    labels = finder.labels(item)
    forbids = frame.has("polarity", "negated") and frame.has("length", "short")  # "What boys must not do".
    turned = (bool(labels["negated"]) != bool(labels["reverses"])) != forbids
    return framer.fit(item.words, frame, turned)
