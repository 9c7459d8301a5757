"""Hide Markdown, HTML, URLs and code behind characters of the same length, so that offsets hold."""

import re
import string
from typing import Final

CLEAR: Final = "\x1f"  # Inline markup. Python counts it as white space, so phrases match across it.
OPAQUE: Final = "\ufffc"  # Code, a URL or a path: it stands in the sentence like a word that nobody reads.
BREAK: Final = "\u2029"  # Block markup: it ends the sentence.

_MARKUP_SIGN: Final = re.compile(r"[<`\[*_&#|@/\\~>\n.](?<!\.(?!\w))")
_PLAIN: Final = f"{string.ascii_letters}{string.digits} ,-".encode()
_LONGEST_PLAIN: Final = 500
_LIST_ITEM: Final = re.compile(r"\s*(?:[-+•]|\d+[.)])")
_BLOCK_TAGS: Final = (
    "p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|table|thead|tbody|tr|td|th|caption|blockquote|section|article|aside"
    "|header|footer|nav|main|figure|figcaption|html|head|body|title|option|label|button"
)
_FILE_TYPES: Final = (
    "png|jpe?g|gif|svg|webp|pdf|docx?|xlsx?|pptx?|html?|md|txt|csv|json|py|js|mp[34]|org|com|net|za|bw|zw"
)
# Every repeat is bounded or stops at its own opener, so that a run of openers costs linear time.
# A fence, script or comment that never closes hides nothing: hidden text would pass as clean.
_MARKUP: Final = re.compile(
    rf"""
    (?P<block>
        ^[ \t]{{0,8}}(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)^[ \t]*(?P=fence)
      | <(?P<raw>script|style|pre)\b[^<>]*>(?s:(?!<(?P=raw)\b).)*?</(?P=raw)\s*>
      | <!--(?s:(?!<!--).)*?-->
      | </?(?:{_BLOCK_TAGS})(?:\s[^<>]*)?/?> | <[!?][^<>\n]*>
      | ^[ \t]{{0,8}}\[[^\[\]\n]+\]:[ \t]+\S*[/.]\w\S*
      | ^[ \t]{{0,16}}(?:>[ \t]?){{0,8}}(?:\#{{1,6}}(?=\s|$)|[-*+•](?=[ \t])|\d{{1,3}}[.)](?=[ \t]))
      | ^[-=*_]{{3,}}[ \t\r]*$
      | \|
    )
  | (?P<opaque>
        ``[^`\n]+`` | `[^`\n]+`
      | <(?P<code>code|kbd|samp)\b[^<>]*>[^<]*</(?P=code)>
      | !\[[^\[\]\s]*\]\((?:[^()\n]|\([^()\n]*\))*\)
      | \b(?:[a-z]{{2,8}}://|www\.|mailto:)[^\s<>"]*[^\s<>".,;:!?)\]'”’]
      | (?<![\w.+@/\\-])[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
      | (?<![\w./\\-])[\w./\\-]{{1,200}}\.(?:{_FILE_TYPES})\b(?:/[\w/-]*)?
      | (?<![\w/])/[\w.-]+(?:/[\w.-]+)+
    )
  | (?P<clear>
        </?[a-z][\w:-]*(?:\s[^<>]*=[^<>]*|\s*)/?>
      | \](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])
      | !?\[(?=[^\[\]]*\][(\[])
      | \*+ | ~~ | (?<!\w)_+ | (?<!_)_+(?!\w)
      | ^(?:[ ]?>)+
      | &(?:nbsp|\#160|\#xa0);
    )
  | (?P<entity>&(?:\w{{2,8}}|\#\w{{2,7}});)
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_EMPHASIS: Final = re.compile(r"(\*{1,3}|_{1,2})([^*_]+)\1|<(b|i|u|em|strong)>([^<>]+)</\3>")
_FILL: Final = {"block": BREAK, "opaque": OPAQUE, "clear": CLEAR, "entity": OPAQUE}


def is_plain(text: str) -> bool:
    """Whether a text is one short run of ASCII words, with no mark but commas, hyphens and a final stop."""
    if len(text) > _LONGEST_PLAIN or not (text.isascii() and text[:1].isalpha()):
        return False
    marks = text.encode().translate(None, _PLAIN)
    return text.endswith(".") if marks == b"." else not marks and text[-1].isalnum()


def _may_have_markup(text: str) -> bool:
    return _MARKUP_SIGN.search(text) is not None or (not text[:1].isalpha() and _LIST_ITEM.match(text) is not None)


def mask(text: str) -> str:
    """The text with each character of markup replaced by CLEAR, OPAQUE or BREAK."""
    if not _may_have_markup(text):
        return text
    return _MARKUP.sub(lambda found: _FILL[found.lastgroup or "opaque"] * len(found[0]), text)


def markup_of(text: str) -> str:
    """The characters that `mask` hides, in order."""
    if not _may_have_markup(text):
        return ""
    return "".join(found[0] for found in _MARKUP.finditer(text))


def same_markup(text: str, rewritten: str) -> bool:
    """Whether a rewrite keeps all markup, apart from the emphasis of words that it deletes."""
    if markup_of(text) == (kept := markup_of(rewritten)):
        return True
    return markup_of(_EMPHASIS.sub(lambda m: m[0] if (m[2] or m[4]) in rewritten else "", text)) == kept
