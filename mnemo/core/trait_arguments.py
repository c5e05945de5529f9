"""The arguments that say what sort of memory one is, how much it counts, and its links."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, WithJsonSchema

from mnemo.common.text import one_line, without_accents
from mnemo.common.validation import Input, Text, field_error, sized
from mnemo.core.arguments import Handle, as_list, as_objects
from mnemo.model.entries.memory import TRAITS, MemoryKind

MAX_LINKS = 200
MAX_RELATION = 100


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


class LinkGiven(Input):
    relation: Annotated[str, Text(MAX_RELATION)]
    memory_id: Handle


def _as_links(value: object) -> list[object]:
    """Accept links as they were read: their `title` and `status` belong to the other memory."""
    items = [dict(item) if isinstance(item, BaseModel) else item for item in as_objects(value)]
    if not all(isinstance(item, dict) for item in items):
        raise field_error("links", 'a list such as [{"relation": "held in", "memory_id": "mem_…"}]')
    return [
        {name: given for name, given in item.items() if name not in ("title", "status")}
        for item in items
        if isinstance(item, dict)
    ]


def _each_link_once(links: list[LinkGiven]) -> list[LinkGiven]:
    first_spellings: dict[tuple[str, str], LinkGiven] = {}
    for link in links:
        tidy = link.model_copy(update={"relation": one_line(link.relation)})
        first_spellings.setdefault((without_accents(tidy.relation), tidy.memory_id), tidy)
    return list(first_spellings.values())


# Written out, since some hosts reject a schema that has a `$ref`.
_LINK = {
    "type": "object",
    "properties": {"relation": {"type": "string"}, "memory_id": {"type": "string"}},
    "required": ["relation", "memory_id"],
}
Links = Annotated[
    list[LinkGiven],
    AfterValidator(_each_link_once),
    sized(0, MAX_LINKS),
    BeforeValidator(_as_links),
    WithJsonSchema({"type": "array", "items": _LINK}),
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
    links: Links | None = Field(default=None, description="All its links to other memories.")

    def traits(self) -> dict[str, Any]:
        """The traits that were given."""
        return self.model_dump(include={*TRAITS}, exclude_none=True)
