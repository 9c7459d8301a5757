"""Hide Markdown, HTML, URLs, maths and code behind characters of the same length, so that offsets hold."""

import html
import re
import string
from functools import cache
from typing import Final

from bias_agent.text.structured import is_markdown, parts_of
from bias_agent.text.tokens import normal_words

CLEAR: Final = "\x1f"  # Inline markup. Python counts it as white space, so phrases match across it.
OPAQUE: Final = "\ufffc"  # Code, maths, a URL or a blank: it stands in the sentence like a word that nobody reads.
BREAK: Final = "\u2029"  # Block markup: it ends the sentence.
_PAD: Final = "\u2060"  # Fills the room of a decoded entity. Like a soft hyphen, it is no part of a word's spelling.

_MARKUP_SIGN: Final = re.compile(r"[<`\[*_&#|@/\\~>$\r\n\f.](?<!\.(?!\w))")
_PLAIN: Final = f"{string.ascii_letters}{string.digits} ,-".encode()
_LONGEST_PLAIN: Final = 500
# What opens a heading or an item. Private-use characters and Ø, ü, § are Word's symbol bullets, in a PDF or a paste.
MARKER: Final = re.compile(
    r"""(?P<indent>[ \t\xa0\ufeff]{0,40}+)(?:>[ ]?){0,8}(?:
        (?P<hashes>\#{1,6})(?=\s|$)
      | (?P<bullet>
            [•◦▪▫●○■□◆◇❖►▶▸➢➣➤➔→⇒✓✔☐‣⁃∙·\ue000-\uf8ff] | [-–—]{1,2}>?(?=[ \t\xa0]|[^\W\d_]) | [*+](?=[ \t])
          | \*(?=[^\W\d_][^*\n]*$) | [§o](?=[\t\xa0]|[ ]{2}|[ ][A-Z]) | (?:[Øü]|=>)(?=[ \t\xa0]) | v(?=[\t\xa0])
        )
      | (?P<section>\d{1,2}(?:\.\d{1,2}){1,3})\.?(?=[ \t]+[A-Z])
      | \(?(?P<number>\d{1,3})(?:\.?\)|(?=\t[^\W\d_])|\.(?=[ \t\xa0]|[^\W\d_]{2}|[A-Z][ ]))
      | \(?(?P<roman>[ivx]{1,5}|[IVX]{2,5})(?:\.?\)|\.(?=[ \t\xa0]|[A-Z][a-z ]))
      | \(?(?P<letter>[a-zA-Z](?=\.?\))|[a-hA-E])(?:\.?\)|\.(?=[ \t\xa0])|(?<=[a-h])\.(?=[A-Z][a-z ]))
    )[ \t\xa0]*+(?:\[[ xX]\][ ])?""",
    re.VERBOSE | re.MULTILINE,
)
_BLOCK_TAGS: Final = (
    "p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|table|thead|tbody|tr|td|th|caption|blockquote|section|article|aside"
    "|header|footer|nav|main|figure|figcaption|html|head|body|title|option|label|button"
)
_FILE_TYPES: Final = (
    "png|jpe?g|gif|svg|webp|pdf|docx?|xlsx?|pptx?|html?|md|txt|csv|json|py|js|mp[34]|org|com|net|za|bw|zw"
)
# Every repeat is bounded or stops at its own opener, so that a run of openers costs linear time.
# A fence, script or comment that never closes hides nothing: hidden text would pass as clean.
_FENCE: Final = r"^[ \t]{0,8}(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)^[ \t]*(?P=fence) |"
_CODE_SPAN: Final = r"``[^`\n]+`` | (?<![^\W_])`[^`\n]+` |"  # After a letter, a backtick is an apostrophe.
_MARKUP: Final = rf"""
    (?P<block>
        FENCE <(?P<raw>script|style|pre)\b[^<>]*>(?s:(?!<(?P=raw)\b).)*?</(?P=raw)\s*>
      | <!--(?s:(?!<!--).)*?-->
      | </?(?:{_BLOCK_TAGS})(?:\s[^<>]*)?/?> | <[!?][^<>\n]*>
      | ^[ \t]{{0,8}}\[[^\[\]\n]+\]:[ \t]+\S*[/.]\w\S*
      | (?<![^\r\n\f])(?-i:{MARKER.pattern})
      | ^[-=*_~]{{3,}}[ \t\r]*$
      | \|
    )
  | (?P<opaque>
        CODE_SPAN <(?P<code>code|kbd|samp)\b[^<>]*>[^<]*</(?P=code)>
      | \$\$(?=[^$]{{0,2000}}[\\=^_])(?:[^$\n]|\n(?!\s*\n)){{1,2000}}\$\$
      | (?<![\w$\\])\$(?:(?=[^\s\d.,])|(?=\d[^$\n]{{0,200}}[\\=^]))[^$\n]{{1,200}}(?<![\s(/-])\$(?![\w$])
      | \\\((?:[^\\\n]|\\[^()\n]){{1,500}}\\\) | \\\[(?=[^\[\]]{{0,500}}[=^])(?:[^\\]|\\[^\[\]]){{1,500}}\\\]
      | _{{4,}} | (?<!\S)___(?![\w*])
      | !\[\[[^\[\]\n]+\]\]
      | !\[[^\[\]\s]*\]\((?:[^()\n]|\([^()\n]*\))*\)
      | \b(?:[a-z]{{2,8}}://|www\.|mailto:)[^\s<>"]*[^\s<>".,;:!?)\]'”’]
      | (?<![\w.+@/\\-])[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
      | (?<![\w./\\-])[\w./\\-]{{1,200}}\.(?:{_FILE_TYPES})\b(?:/[\w/-]*)?
      | (?<![\w/])/[\w.-]+(?:/[\w.-]+)+
    )
  | (?P<clear>
        </?[a-z][\w:-]*(?:\s[^<>]*=[^<>]*|\s*)/?>
      | \[\[(?:[^\[\]|\n]+\|)?(?=[^\[\]\n]+\]\]) | \]\] | \[\^[^\[\]\s]+\]:?
      | \](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])
      | !?\[(?=[^\[\]]*\][(\[])
      | \*+ | ~~ | (?<!\w)_+ | (?<!_)_{{1,3}}(?!\w)
      | ^(?:[ ]?>)+
    )
  | (?P<entity>&(?:\w{{2,8}}|\#\w{{2,7}});)
    """
_DEFINITION: Final = re.compile(r"^[ \t]{0,8}\[([^\[\]\n]+)\]:[ \t]+\S*[/.#]\w", re.MULTILINE)
_BRACKETED: Final = re.compile(r"\[([^\[\]\n]+)\]")
# Words that are read, but are also the address of a link: [[wikilink]], [label][] and a defined [label].
_LABEL: Final = re.compile(r"\[\[[^\[\]|\n]+\]\]|(?<![\[\]])\[[^\[\]\n]+\](?:\[\]|(?![(\[]))")
_EMPHASIS: Final = re.compile(r"(\*{1,3}|_{1,2})([^*_]+)\1|<(b|i|u|em|strong)>([^<>]+)</\3>")
_FILL: Final = {"block": BREAK, "opaque": OPAQUE, "clear": CLEAR}


def is_plain(text: str) -> bool:
    """Whether a text is one short run of ASCII words, with no mark but commas, hyphens and a final stop."""
    if len(text) > _LONGEST_PLAIN or not (text.isascii() and text[:1].isalpha()) or text[:2] == "o ":
        return False
    marks = text.encode().translate(None, _PLAIN)
    return text.endswith(".") if marks == b"." else not marks and text[-1].isalnum()


def _may_have_markup(text: str) -> bool:
    return _MARKUP_SIGN.search(text) is not None or MARKER.match(text) is not None


@cache
def _markup(markdown: bool) -> re.Pattern[str]:
    source = _MARKUP.replace("FENCE", _FENCE if markdown else "").replace("CODE_SPAN", _CODE_SPAN if markdown else "")
    return re.compile(source, re.VERBOSE | re.MULTILINE | re.IGNORECASE)


def mask(text: str) -> str:
    """The text with each character of markup replaced by CLEAR, OPAQUE or BREAK, and with entities decoded.

    Only Markdown has code spans and fences. No markup reaches from one of a file's parts into the next.
    """
    markdown = is_markdown(text)
    pieces, done = [], 0
    for part in parts_of(text):
        pieces += [text[done : part.start], _mask(text[part.start : part.end], markdown)]
        done = part.end
    return "".join([*pieces, text[done:]]) if pieces else _mask(text, markdown)


def _mask(text: str, markdown: bool) -> str:
    if not _may_have_markup(text):
        return text
    masked = _markup(markdown).sub(_fill, text)
    if "]:" in text and (labels := {label.casefold() for label in _DEFINITION.findall(text)}):
        return _BRACKETED.sub(lambda m: f"{CLEAR}{m[1]}{CLEAR}" if m[1].casefold() in labels else m[0], masked)
    return masked


def _fill(found: re.Match[str]) -> str:
    if found.lastgroup != "entity":
        return _FILL[found.lastgroup or "opaque"] * len(found[0])
    letter = html.unescape(found[0])
    if len(letter) != 1:
        return found[0]
    if letter.isspace():
        return CLEAR * len(found[0])
    padding, text = _PAD * (len(found[0]) - 1), found.string
    joins = text[found.start() - 1 : found.start()].isalnum() and text[found.end() : found.end() + 1].isalnum()
    return padding + letter if joins and letter in "'’-\u2010\u2011" else letter + padding


def _is_code(text: str, masked: str) -> bool:
    """Whether the backticks of a sentence were read as Markdown."""
    return "`" not in text or "`" not in masked or _mask(text, True) == masked


def mask_rewrite(rewritten: str, text: str, masked: str) -> str:
    """Mask a rewrite of a sentence in the way that the sentence was masked."""
    return _mask(rewritten, _is_code(text, masked))


def markup_of(text: str, markdown: bool = True) -> str:
    """The characters that `mask` hides, in order, but for entities that only spell a word or a space."""
    if not _may_have_markup(text):
        return ""
    return "".join(found[0] for found in _markup(markdown).finditer(text) if not _is_spelling(found))


def _is_spelling(found: re.Match[str]) -> bool:
    """An entity for a space, or within a word, may go with its words."""
    first = _fill(found)[0] if found.lastgroup == "entity" else ""
    return first in (CLEAR, _PAD) or first.isalnum()


def _joins_words(masked: str, rewritten: str) -> bool:
    """As deleting words with the `&nbsp;` on each side of them would."""
    old = set(normal_words(masked))
    new = set(normal_words(rewritten)) - old
    return any(word[:cut] in old and word[cut:] in old for word in new for cut in range(1, len(word)))


def same_markup(text: str, rewritten: str, masked: str | None = None) -> bool:
    """Whether a rewrite keeps all markup and link labels, apart from the emphasis of words that it deletes.

    `masked` is the sentence as it was masked within its whole text, where labels are defined.
    """
    masked = mask(text) if masked is None else masked
    if any(masked[label.start()] == CLEAR and label[0] not in rewritten for label in _LABEL.finditer(text)):
        return False
    markdown = _is_code(text, masked)
    if "&" in text and _joins_words(masked, _mask(rewritten, markdown)):
        return False
    if markup_of(text, markdown) == (kept := markup_of(rewritten, markdown)):
        return True
    return markup_of(_EMPHASIS.sub(lambda m: m[0] if (m[2] or m[4]) in rewritten else "", text), markdown) == kept
