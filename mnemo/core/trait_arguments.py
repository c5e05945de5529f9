"""The arguments that say what sort of memory one is, and how much it counts."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from mnemo.common.text import without_accents
from mnemo.common.validation import Input, Text, field_error, sized
from mnemo.core.arguments import as_list
from mnemo.model.entries.memory import TRAITS, MemoryKind


def _as_share(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise field_error("share", "a number from 0 to 1", min=0, max=1)
    return float(value)


def _each_once(tags: list[str]) -> list[str]:
    first_spellings: dict[str, str] = {}
    for tag in tags:
        first_spellings.setdefault(without_accents(tag), tag)
    return list(first_spellings.values())


Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_as_share)]
Tags = Annotated[
    list[Annotated[str, Text(100)]],
    AfterValidator(_each_once),
    sized(0, 20),
    BeforeValidator(as_list),
]


class Described(Input):
    """The optional traits of a write. What a correction or a copy leaves out stays as it was."""

    kind: MemoryKind | None = Field(
        default=None,
        description="How fast it ages: an `event` in weeks, a `fact` (the default) in months, a "
        "`procedure` in years.",
    )
    tags: Tags | None = Field(default=None, description="Labels that recall can filter by.")
    confidence: Share | None = Field(
        default=None, description="How sure the source is, from 0 to 1 (the default)."
    )
    importance: Share | None = Field(default=None, description="From 0 to 1; 0.5 by default.")

    def traits(self) -> dict[str, Any]:
        """The traits that were given."""
        return {name: value for name in TRAITS if (value := getattr(self, name)) is not None}
