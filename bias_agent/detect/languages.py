"""Give each sentence of a draft its language, and say so where it is not the one that was expected."""

from collections import Counter
from functools import cache
from typing import Final

import yaml

from bias_agent.detect.draft import Draft
from bias_agent.files import data_dir
from bias_agent.packs.registry import Packs
from bias_agent.text.langid import Identifier, profiles_in
from bias_agent.text.langid_screen import Screen
from bias_agent.types import UNDETERMINED

_SHORT_TEXT: Final = 400  # Characters. Anything longer is a document, which is always judged as a whole.
_FEW: Final = 2  # Sentences. The glance cannot tell sister languages apart, but more sentences than these can.
_WORTH_NAMING: Final = 3  # Sentences. Fewer are only listed as unchecked.


class Languages:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._identifier: Identifier | None = None
        self._screens: dict[str, Screen] = {}

    @property
    def identifier(self) -> Identifier:
        if self._identifier is None:
            self._identifier = Identifier(self._packs.folders)
        return self._identifier

    def assign(self, draft: Draft) -> None:
        declared, sentences = draft.language, draft.sentences
        if declared and len(draft.text) <= _SHORT_TEXT and len(sentences) <= _FEW:
            screen = self._screens.get(declared) or self._load_screen(declared)
            for sentence in sentences:
                if not screen.passes(sentence.masked):
                    break
            else:
                return
        found = self.identifier.identify([sentence.masked for sentence in sentences], declared)
        for sentence, code in zip(sentences, found, strict=True):
            sentence.language = code
        if UNDETERMINED in found or (declared and set(found) != {declared}):
            draft.warnings += self._warnings(draft)

    def _load_screen(self, code: str) -> Screen:
        return self._screens.setdefault(code, Screen(profiles_in(self._packs.folders[code])))

    def _warnings(self, draft: Draft) -> list[str]:
        lettered = [sentence for sentence in draft.sentences if any(map(str.isalpha, sentence.masked))]
        warnings = []
        for code, count in Counter(sentence.language for sentence in lettered).most_common():
            subject = "The text" if count == len(lettered) else "1 sentence" if count == 1 else f"{count} sentences"
            seem = f"{subject} seem{'' if 1 < count < len(lettered) else 's'} to be in"
            instead = f", not {self._packs.title(draft.language)}" if draft.language else ""
            if code == UNDETERMINED and (instead or count >= _WORTH_NAMING):
                rivals = self.identifier.rivals([s.masked for s in lettered if s.language == code])
                names = " and ".join(_rival_names()[rival] for rival in rivals if rival in _rival_names())
                if names or instead:
                    warnings.append(f"{seem} {names or 'another language'}{instead}. No pack can check that.")
            elif instead and code != draft.language:
                warnings.append(f"{seem} {self._packs.title(code)}{instead}, so that language’s pack was used.")
        return warnings


@cache
def _rival_names() -> dict[str, str]:
    plans = yaml.safe_load((data_dir("lexicons") / "_other" / "profiles.yaml").read_bytes())["others"]
    return {code: plan["name"] for code, plan in plans.items() if "name" in plan}
