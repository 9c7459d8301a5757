"""Cut a text into sentences, each with its block and its quoted speech."""

from bisect import bisect_left

from bias_agent.detect.draft import Sentence
from bias_agent.packs.registry import Packs
from bias_agent.text.masks import is_plain, mask
from bias_agent.text.outline import blocks_of
from bias_agent.text.sentences import quoted_spans, split_block


def sentences_of(text: str, language: str, packs: Packs) -> list[Sentence]:
    if is_plain(text):  # The usual row of a corpus.
        return [Sentence(0, len(text), text, text, language)]
    masked = mask(text)
    sentences = [
        Sentence(start, end, text[start:end], masked[start:end], language, block=block)
        for block in blocks_of(text, masked)
        for start, end in split_block(text, masked, block, packs.abbreviations)
    ]
    _mark_speech(sentences, quoted_spans(masked))
    return sentences


def _mark_speech(sentences: list[Sentence], spans: list[tuple[int, int]]) -> None:
    for start, end in spans:
        index = bisect_left(sentences, start + 1, key=lambda sentence: sentence.end)
        while index < len(sentences) and (sentence := sentences[index]).start < end:
            sentence.speech += ((max(start, sentence.start) - sentence.start, min(end, sentence.end) - sentence.start),)
            index += 1
