"""A text's blocks and sentences, in a form that a test can spell out."""

from bias_agent.text.masks import mask
from bias_agent.text.outline import blocks_of
from bias_agent.text.sentences import split_sentences


def outline(text):
    """A line for each block: `kind: words`, then `< lead` and `| row head`. A question mark marks an exercise."""

    def words(block):
        return " ".join(text[block.start : block.end].split())

    return [
        f"{block.kind}{'?' * block.exercise}: {words(block)}"
        + (f" < {words(block.lead)}" if block.lead else "")
        + (f" | {words(block.row_head)}" if block.row_head else "")
        for block in blocks_of(text, mask(text))
    ]


def sentence_spans(text, *openings):
    """The spans of the sentences that start with one of these words, markup aside."""
    masked = mask(text)
    return [span for span in split_sentences(text, masked) if masked[slice(*span)].strip().startswith(openings)]
