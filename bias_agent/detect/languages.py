"""Give each sentence of a draft its language."""

from bias_agent.detect.draft import Draft
from bias_agent.packs.registry import Packs
from bias_agent.text.langid import Identifier


class Languages:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._identifier: Identifier | None = None

    @property
    def identifier(self) -> Identifier:
        if self._identifier is None:
            self._identifier = Identifier(self._packs.folders)
        return self._identifier

    def assign(self, draft: Draft) -> None:
        if not draft.language and draft.sentences:
            for index, found in enumerate(self.identifier.identify([s.masked for s in draft.sentences])):
                draft.sentences[index].language = found
