"""A glance that confirms most sentences of a declared language, so that few need to be scored."""

import re
from collections.abc import Iterable
from typing import Final

from bias_agent.text.langid_profile import EDGE, ORDER, Profile

_LETTERS: Final = ORDER - 1
_ENOUGH: Final = 5
_OPENING: Final = re.compile(rf"(?<![^ ]){EDGE}(?:([^ {EDGE}]{{{_LETTERS}}})|([^ {EDGE}]+){EDGE})")


class Screen:
    """Knows how the words of one language begin: the first four letters, or the whole of a shorter word."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        grams = " ".join(grams for profile in profiles for cost, grams in profile.costs.items() if cost < 0)
        self._openings = frozenset(start or whole for start, whole in _OPENING.findall(grams))

    def passes(self, text: str) -> bool:
        """Whether most words begin in a familiar way. A short word proves nothing, unless it is a strange one."""
        openings, lead = self._openings, 0
        for word in (text[:2].lower() + text[2:]).split():
            if len(word) < _LETTERS:
                if word not in openings and word.islower() and word.isalpha():
                    lead -= 2
            elif word[:_LETTERS] in openings:
                lead += 1
                if lead == _ENOUGH:
                    break
            elif word.islower() and word[:_LETTERS].isalpha():
                lead -= 1
        return lead > 0
