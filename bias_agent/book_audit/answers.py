"""The few sentences that open a report, for an editor to quote."""

from collections.abc import Mapping

from bias_agent.book_audit.models import GENDERS
from bias_agent.book_audit.tallies import EVEN, Tally

_FEW_PEOPLE = 5
_CARE = "care"  # The item of `domestic` that is not cooking or cleaning.
_LEANS = {
    "people": "who appears",
    "acts": "who acts",
    "speaks": "who speaks",
    "occupation": "paid work",
    "domestic": "housework",
}


def plain_answers(measures: Mapping[str, Tally]) -> list[str]:
    """Who is there, who acts, who does which work, the lean, and any reason for caution."""
    if not (measures["mentions"].total or measures["mentions"].unknown):
        return ["No people were found in the text that was read."]
    sentences = [
        _cast(measures["people"], measures["mentions"]),
        _agency(measures["acts"], measures["speaks"]),
        _work(measures["domestic"], measures["occupation"]),
        _lean(measures),
        _caution(measures["people"]),
    ]
    return [f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences if sentence]


def _cast(people: Tally, mentions: Tally) -> str:
    if not (people.total or people.unknown):
        counts = f"{len(mentions.female):,} mentions are female and {len(mentions.male):,} male"
        return f"people are spoken of only in groups or in general: {counts}"
    return _who(people, "character", "characters")


def _agency(acts: Tally, speaks: Tally) -> str:
    return "; ".join(_how_often(tally, verb) for tally, verb in ((acts, "act"), (speaks, "speak")) if tally.total)


def _how_often(tally: Tally, verb: str) -> str:
    """Whoever does it more comes first."""
    more, less = sorted(GENDERS, key=lambda gender: -len(tally.of(gender)))
    return f"{more} characters {verb} {_times(len(tally.of(more)))}, {less} ones {_times(len(tally.of(less)))}"


def _work(domestic: Tally, jobs: Tally) -> str:
    if any(part.name == _CARE for part in domestic.parts):
        housework = _who(domestic, "person who cooks, cleans or gives care", "people who cook, clean or give care")
    else:
        housework = _who(domestic, "person who cooks or cleans", "people who cook or clean")
    return "; ".join(filter(None, (housework, _who(jobs, "person with a paid job", "people with a paid job"))))


def _who(tally: Tally, one: str, many: str) -> str:
    """All 6 people who cook or clean are female."""
    numbers = {gender: number for gender in (*GENDERS, "unknown") if (number := tally.people(gender))}
    names = {gender: "of unknown gender" if gender == "unknown" else gender for gender in numbers}
    total = sum(numbers.values())
    if len(numbers) == 1:
        subject = f"the only {one} is" if total == 1 else f"both {many} are" if total == 2 else ""
        return f"{subject or f'all {total:,} {many} are'} {''.join(names.values())}"
    shares = [f"{number:,} {'is' if number == 1 else 'are'} {names[gender]}" for gender, number in numbers.items()]
    return f"of the {total:,} {many}, {_listed(shares)}" if numbers else ""


def _lean(measures: Mapping[str, Tally]) -> str:
    def topics(reading: str) -> str:
        return _listed([f"in {topic}" for measure, topic in _LEANS.items() if measures[measure].reading == reading])

    parts = [f"leans {gender} {found}" for gender in GENDERS if (found := topics(f"leans {gender}"))]
    parts += [f"is {EVEN} {even}"] if (even := topics(EVEN)) else []
    return f"the text {'; it '.join(parts)}" if parts else ""


def _caution(people: Tally) -> str:
    unknown = len(people.unknown)
    if unknown and 3 * unknown >= people.total + unknown:
        whose = f"{unknown:,} of the {people.total + unknown:,} characters" if people.total else "any character"
        return f"take care: the text does not show the gender of {whose}; give it in the cast, and the counts follow"
    if 0 < people.total < _FEW_PEOPLE:
        return f"take care: this rests on only {people.total} {'character' if people.total == 1 else 'characters'}"
    return ""


def _times(number: int) -> str:
    return ("never", "once", "twice")[number] if number <= 2 else f"{number:,} times"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), "".join(items[-1:]))))
