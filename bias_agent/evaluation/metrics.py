"""The contents of metrics.json. docs/evaluation.md defines each figure."""

from pydantic import BaseModel, ConfigDict, Field

from bias_agent.evaluation.log import Setup
from bias_agent.llm.usage import Usage

METRICS_FORMAT = "bias-agent-eval-metrics"
METRICS_VERSION = 1


class Figure(BaseModel):
    """A value and its 95% confidence interval."""

    model_config = ConfigDict(frozen=True)

    value: float
    low: float
    high: float


class Counts(BaseModel):
    """True and false positives and negatives. A positive is a biased item."""

    model_config = ConfigDict(frozen=True)

    tp: int
    fn: int
    fp: int
    tn: int

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn


class Scores(BaseModel):
    """How well one detector does on some items. `notes` says why a figure is null."""

    counts: Counts
    precision: Figure | None
    recall: Figure | None
    f1: Figure | None
    macro_f1: Figure | None
    false_flag_rate: Figure | None
    notes: list[str]


class Baselines(BaseModel):
    flag_everything: Scores
    any_gender_word: Scores


class Group(Scores):
    """A mode's scores on some items, with what it left open and the baselines on the same items."""

    needs_review: int
    unchecked: int
    recall_with_review: Figure | None
    false_flag_rate_with_review: Figure | None
    baselines: Baselines


class Similarity(BaseModel):
    """Against the references: mean sentence chrF from 0 to 100, the share of exact matches, and word error rate."""

    references: int
    chrf: Figure | None
    chrf_unchanged: Figure | None
    chrf_gain: Figure | None
    exact_match: Figure | None = None
    word_error_rate: Figure | None = None
    word_error_rate_unchanged: Figure | None = None


class RewriteCounts(BaseModel):
    flagged: int
    offered: int
    verified: int
    unbiased: int
    damaged: int


class Rewrites(BaseModel):
    counts: RewriteCounts
    offered: Figure | None
    verified: Figure | None
    damage: Figure | None
    all_references: Similarity
    rewritten_only: Similarity
    notes: list[str]


class Passages(BaseModel):
    """What only whole documents with a key can show."""

    doubtful_raised: Figure | None = Field(description="Of the doubtful passages, those flagged or sent to review.")
    review_precision: Figure | None = Field(description="Of the items sent to review, those biased or doubtful.")
    edits_on_fair_text: Figure | None = Field(description="Of the items that were changed, those that are fair.")


class ModeMetrics(BaseModel):
    overall: Group
    category_macro_f1: Figure | None
    by_language: dict[str, Group]
    by_category: dict[str, Group]
    by_kind: dict[str, Group]
    by_file: dict[str, Group]
    by_rule: dict[str, Scores]
    rewrites: Rewrites
    rewrites_by_language: dict[str, Rewrites]
    passages: Passages | None = None


class Difference(BaseModel):
    """The second mode's figure less the first's, on the same items. The p-values are McNemar's, exact."""

    recall_difference: Figure | None
    false_flag_rate_difference: Figure | None
    precision_difference: Figure | None
    f1_difference: Figure | None
    p_value: float
    recall_p_value: float | None
    false_flag_p_value: float | None


class Comparison(BaseModel):
    first: str
    second: str
    overall: Difference
    with_review: Difference | None = Field(default=None, description="As `overall`, if a review counted as a flag.")
    by_language: dict[str, Difference]
    first_wins: list[str] = Field(description="The ids of the items that only the first mode gets right.")
    second_wins: list[str]


class LLMUse(Usage):
    fallback_rate: Figure | None = Field(description="Of the sentences for the model, the share with no verdict.")


class Signature(Setup):
    data: str = Field(description="A hash of the items and their labels.")
    methods: str
    id: str = Field(description="A hash of all the rest.")

    def __str__(self) -> str:
        return "|".join(f"{name}:{value}" for name, value in self if value is not None)


class Metrics(BaseModel):
    format: str = METRICS_FORMAT
    version: int = METRICS_VERSION
    signature: Signature
    items: int
    biased: int
    unbiased: int
    doubtful: int = Field(default=0, description="Passages of a key that are not among the items.")
    groups: int | None = Field(default=None, description="Their number, if the intervals resample groups.")
    notes: list[str]
    errors: list[str] = Field(description="The files and rows that could not be read.")
    modes: dict[str, ModeMetrics | None] = Field(description="`llm` is null when the model gave no verdict.")
    comparisons: list[Comparison]
    llm: LLMUse | None

    @property
    def scored(self) -> dict[str, ModeMetrics]:
        """The modes that have a result."""
        return {mode: found for mode, found in self.modes.items() if found}
