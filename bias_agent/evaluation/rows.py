"""Turn one row of a labelled file into an item."""

from pydantic import BaseModel, Field

from bias_agent.errors import InputError
from bias_agent.formats.labelled import CORRECTED, LabelledRow, answer
from bias_agent.settings import MAX_TEXT_LENGTH

FIELDS = ("biased", "category", "reference", "english", "kind", "group")


class Item(BaseModel):
    """One labelled text."""

    id: str
    file: str
    place: str
    text: str
    language: str | None = Field(description="Null when the data names none, and the agent identifies it.")
    biased: bool
    category: str | None = None
    kind: str | None = None
    reference: str | None = None
    english: str | None = None
    group: str | None = Field(default=None, description="Items of one group are resampled together.")
    doubtful: bool = Field(default=False, description="A passage of a key on which a flag is neither right nor wrong.")


def item_of(row: LabelledRow, file: str) -> Item:
    """Raises InputError with the cause if the row cannot be scored."""
    text, language = row.text(required=True), row.language()
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"the text is longer than {MAX_TEXT_LENGTH:,} characters")
    if row.is_only_translation():
        raise InputError(f"it has an English translation, but no text in {row.stated_language()}")
    biased, category = _is_biased(row), row.get("category")
    if biased and not any(map(str.isalpha, text)):
        raise InputError(f"{text!r:.40} has no words, so it cannot be biased")
    return Item(
        id=row.get("id") or f"{file}:{row.number}",
        file=file,
        place=row.place,
        text=text.strip(),
        language=language,
        biased=biased,
        category=None if _denies_bias(category) else " ".join(category.split()) or None,
        kind=row.get("kind") or None,
        reference=(row.get("reference") or None) if biased else None,
        english=row.translation() or None,
        group=row.get("group") or None,
    )


def _is_biased(row: LabelledRow) -> bool:
    """Only a layout that is known to hold nothing else makes an unlabelled text biased."""
    if (biased := row.biased()) is not None:
        return biased
    if row.has("biased") or (row.text_column() != CORRECTED and "bias_type" not in row.values):
        raise InputError("it does not say whether the text is biased; give `biased` as true or false")
    if _denies_bias(category := row.get("category")):
        raise InputError(f"every row of such a file counts as biased, but this one is labelled {category!r}; "
                         "add a `biased` column")  # fmt: skip
    return True


def _denies_bias(category: str) -> bool:
    return not category.isdigit() and answer(category) is False
