"""What each file of a language pack may hold. docs/language-packs.md describes the fields."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from bias_agent.types import Category, Strategy

ReviewStatus = Literal["model-labelled", "speaker-reviewed", "user", "removed"]
WordCategory = Literal[
    "gendered", "neutral", "action", "occupation", "generalization", "trait", "title", "noun", "verb", "function"
]
RuleName = Literal[
    "Subject–Stereotype Match",
    "Contrastive Gender Roles",
    "Unnecessary Gender Marking",
    "Generalization",
    "Diminutive",
    "Gender Claim",
    "Gendered Job Title",
    "Gendered Wording",
    "Generic Pronoun",
    "Proverb",
    "Male-First Ordering",
    "Gendered Name",
]

# docs/rules.md says what each of these means.
Label = Literal[
    "apart", "joined", "condition", "relative", "complement", "pause",
    "finite", "verb", "noun", "oblique", "anaphor", "subject",
    "particular", "counted", "generic", "unknown", "plural", "some", "ideal", "paired", "marker", "staff",
    "owner", "beneficiary", "addressee", "standard",
    "episode", "timeless", "negated", "reverses", "must", "needless", "can", "may", "command", "suited",
    "is", "likes", "undergoes", "always", "more", "equal", "only",
    "denies", "questions", "cites", "reports", "vouches", "discusses", "retracts",
]  # fmt: skip
Remedy = Literal["owed", "able", "shared", "alike", "open", "level"]
RuleId = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$")]


def _compiles(expression: str) -> str:
    try:
        re.compile(expression)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from error
    return expression


Regex = Annotated[str, AfterValidator(_compiles)]
Substitutions = list[tuple[Regex, str]]
Patterns = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True)


class Entry(Strict):
    """A row of `words.csv`."""

    word: str
    category: WordCategory
    pos: str = ""
    plural: str = ""
    noun_class: str = Field(default="", alias="class")
    gender: Literal["", "female", "male"] = ""
    tags: str = ""
    concept: str = ""
    neutral: str = ""
    opposite: str = ""
    forms: Annotated[str, Field(pattern=r"^(\w+=\S+( +|$))*$")] = ""
    gloss: str = ""
    source: str
    status: ReviewStatus


class Proverb(Strict):
    """A row of `proverbs.csv`."""

    text: str
    meaning: str
    level: Literal["bias", "review", "note"] = "bias"
    category: Category = "Gendered Wording"
    source: str
    status: ReviewStatus


class Form(Strict):
    """A row of `forms.csv`: one way to inflect one part of speech."""

    pos: str
    prefix: str = ""
    ending: str = ""
    join: str = ""
    tags: str = ""
    example: str = ""


class Shape(Strict):
    """Recognises a noun that is in no list."""

    match: Regex
    tags: str
    noun_class: str = Field(default="", alias="class")


class Retag(Strict):
    """Chooses among the readings of the words that the capture `it` holds, or changes their tags."""

    where: dict[str, str] = {}  # Each pattern with its example.
    match: Patterns = []  # Format 1: patterns without examples.
    keep: str = ""
    add: str = ""
    remove: str = ""


class Language(Strict):
    """`language.yaml`."""

    format: Literal["1", "2"] = "1"
    name: str = ""
    aliases: list[str] = []
    inherits: str = ""
    abbreviations: list[str] = []
    slots: dict[str, str] = {}
    joins: dict[str, dict[str, str]] = {}
    plurals: Substitutions = []
    endings: dict[str, dict[str, Substitutions]] = {}
    extensions: dict[str, Substitutions] = {}
    guess_verbs: dict[str, str] = {}
    shapes: list[Shape] = []


class Guarded(Strict):
    """Antipatterns: `unless` must overlap the finding, `unless_anywhere` need only be in its sentence."""

    unless: Patterns = []
    unless_anywhere: Patterns = []


class Fix(Guarded):
    """One way to rewrite a finding."""

    template: str
    when: Patterns = []
    replace: dict[str, str] = {}
    agree: tuple[str, str] | Literal["auto", "no"] = "auto"
    tense: str = ""
    procedure: str = ""
    offer: Strategy | None = None  # Never applied: it becomes a suggestion.


class Example(Strict):
    """A sentence that a rule must match. Without `rewrite`, it must come back unchanged."""

    text: str
    rewrite: str = ""
    level: Literal["", "bias", "review", "note"] = ""


class Rule(Guarded):
    """A rule, or with an id that exists already, the fields in which it differs."""

    id: RuleId
    name: RuleName = "Gender Claim"
    category: Category = "Gender"
    kind: Literal["claim", "role", "wording", "proverb"] = "claim"
    level: Literal["bias", "review", "note", "hint", "off"] = "bias"
    framed: bool = False  # The policy's excuses and doubts bind it.
    deniable: bool = False  # It is no fault in a sentence that denies or criticises it.
    refers: Literal["", "anyone", "assumed", "carried"] = ""
    reason: str = ""
    match: Patterns = []
    agree: list[str] = []
    unless_after: Patterns = []
    only_after: Patterns = []
    doubt: Patterns = []
    doubt_anywhere: Patterns = []
    doubt_after: Patterns = []
    replaces: list[RuleName] = []
    fix: list[Fix] = []
    examples: list[Annotated[Example, BeforeValidator(lambda v: {"text": v} if isinstance(v, str) else v)]] = []
    counterexamples: list[str] = []


class Wording(Strict):
    """One way in which a language words a remedy. The capture `who` holds the frame's gendered word."""

    match: str
    replace: dict[str, str]
    agree: Literal["auto", "no"] = "auto"
    example: tuple[str, str] | None = None


class RuleFile(Strict):
    """A file in `rules/`."""

    macros: dict[str, Patterns] = {}
    retag: list[Retag] = []
    labels: dict[Label, dict[str, str]] = {}
    discuss: str = ""
    remedies: dict[Remedy, list[Wording]] = {}
    broken: dict[str, Patterns] = {}
    rules: list[Rule] = []
