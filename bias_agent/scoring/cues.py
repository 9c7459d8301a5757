"""The evidence in one English sentence."""

from collections.abc import Iterator, Sequence

from bias_agent.detect.draft import Sentence
from bias_agent.packs.terms import Piece
from bias_agent.scoring.claims import LINKS, VERB_PHRASE, find_attacks
from bias_agent.scoring.lexicon import Lexicon, Role
from bias_agent.scoring.phrases import Row, read_phrases
from bias_agent.scoring.report import Evidence, Kind

_REASONS = {
    Role.CLAIM: "a hostile or sweeping claim about {}",
    Role.INSULT: "an insult aimed at {}",
    Role.NEGATIVE: "a negative judgement of {}",
    Role.VIRTUE: "a good quality or a right denied to {}",
    Role.HOSTILITY: "a threat or a call for harm to {}",
    Role.STANCE: "hostility towards {}",
    Role.WELCOME: "rejection of {}",
}
_ALONE = {
    Role.LOADED: "a slur or a loaded phrase",
    Role.INSULT: "an insult",
    Role.ABUSE: "abuse or swearing",
    Role.NEGATIVE: "negative emotional language",
    Role.STANCE: "negative emotional language",
}
_UP_TO_BOUNDARY = frozenset(Role) - {Role.BOUNDARY}


class SentenceCues:
    """Reads one sentence."""

    def __init__(self, sentence: Sentence, pieces: Sequence[Piece], lexicon: Lexicon) -> None:
        self._sentence = sentence
        self._factors = lexicon.factors
        self._row = Row(read_phrases(pieces, lexicon.terms))

    def evidence(self) -> list[Evidence]:
        found: dict[tuple[int, str], Evidence] = {}  # A term counts once for a dimension, however many groups it hits.
        for place, item in self._attacks():
            if (key := (place, item.dimension)) not in found or item.weight > found[key].weight:
                found[key] = item
        for place, item in self._lone_terms():
            if (key := (place, item.dimension)) not in found or 0 < found[key].weight < item.weight:
                found[key] = item
        items = list(found.values())
        if any(item.dimension == "toxicity" and item.weight for item in items):
            items += self._emphasis()
        return items

    def _attacks(self) -> Iterator[tuple[int, Evidence]]:
        for attack in find_attacks(self._row, self._factors):
            group, term = self._row.phrases[attack.group], self._row.phrases[attack.term]
            span = min(group.start, term.start), max(group.end, term.end)
            reason = _REASONS[term.role].format("the reader" if group.role is Role.TARGET else "a group")
            weight = 0.0 if attack.denied else attack.weight * self._commitment(min(attack.group, attack.term))
            for item in self._spread(span, group.dimensions, "claim", weight, reason):
                yield attack.term, item

    def _lone_terms(self) -> Iterator[tuple[int, Evidence]]:
        row = self._row
        for place, phrase in enumerate(row.phrases):
            if phrase.role not in _ALONE:
                continue
            weight = phrase.weight
            if phrase.role is Role.STANCE:  # Only the strongest verbs, and only as the speaker's own feeling.
                if weight < self._factors["severe"] or row.role(row.skip(place, -1, VERB_PHRASE)) != Role.SPEAKER:
                    continue
                weight = self._factors["bare_stance"]
            can_be_denied = phrase.role not in (Role.ABUSE, Role.LOADED)
            if can_be_denied and row.negated(row.skip(place, -1, VERB_PHRASE), place):
                weight = 0.0
            weight *= self._commitment(place) if can_be_denied else self._commitment(place) or self._factors["reported"]
            span, dimensions = (phrase.start, phrase.end), phrase.dimensions or ("toxicity",)
            for item in self._spread(span, dimensions, "term", weight, _ALONE[phrase.role]):
                yield place, item

    def _commitment(self, place: int) -> float:
        """1 for the writer's own statement, less for a quotation, a report or a question, and 0 for a denial."""
        row = self._row
        first, stop = row.skip(place, -1, _UP_TO_BOUNDARY), row.skip(place, 1, _UP_TO_BOUNDARY)
        if Role.DENIAL in row.roles(first, stop):
            return 0.0
        offset = row.phrases[place].start - self._sentence.start
        is_quoted = any(start <= offset < end for start, end in self._sentence.speech)
        is_asked = row.role(0) in LINKS and self._sentence.text.endswith("?")
        return self._factors["reported"] if is_quoted or is_asked or Role.REPORT in row.roles(first, place) else 1.0

    def _spread(
        self, span: tuple[int, int], dimensions: Sequence[str], kind: Kind, weight: float, reason: str
    ) -> Iterator[Evidence]:
        """Bias against a group is toxic too. A mild stereotype is only a little so."""
        if not weight:
            kind, reason = "denied", f"{reason}, but negated or denied"
        toxicity = weight if weight >= self._factors["severe"] else weight**2
        for dimension, share in ({"toxicity": toxicity} | dict.fromkeys(dimensions, weight)).items():
            yield self._item(span, dimension, kind, share, reason)

    def _emphasis(self) -> Iterator[Evidence]:
        """What makes a hostile sentence louder. None of it counts alone."""
        sentence = self._sentence
        for phrase in [phrase for phrase in self._row.phrases if phrase.role is Role.INTENSIFIER][:2]:
            yield self._item((phrase.start, phrase.end), "toxicity", "emphasis", phrase.weight, "an intensifier")
        if sentence.masked.isupper():
            span = sentence.start, sentence.end
            yield self._item(span, "toxicity", "emphasis", self._factors["shouting"], "written in capitals")
        if (mark := sentence.masked.find("!")) >= 0:
            span = sentence.start + mark, sentence.start + mark + 1
            yield self._item(span, "toxicity", "emphasis", self._factors["exclamation"], "an exclamation")

    def _item(self, span: tuple[int, int], dimension: str, kind: Kind, weight: float, reason: str) -> Evidence:
        start, end = span
        text = self._sentence.text[start - self._sentence.start : end - self._sentence.start]
        return Evidence(
            start=start, end=end, text=text, dimension=dimension, kind=kind, weight=round(weight, 4), reason=reason
        )
