"""A version as callers see it, and the bounds on how much of it a list shows."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from pydantic import Field

from mnemo.ledger.entry import Entry
from mnemo.records.content import schema_of
from mnemo.records.memory import Version
from mnemo.records.validation import Record
from mnemo.store.log import read_body

Status = Literal["current", "superseded", "retired"]

_REPLY_CHARACTERS = 40_000
_LONGEST_SHOWN = 4_000
_SHORTEST_SHOWN = 400


class Shown(Record):
    version: int
    status: Status
    title: str
    content: str
    source_refs: list[str]
    entry_hash: str
    reason: str | None = Field(description="Why the memory was forgotten, on a retired version.")
    truncated: bool = Field(description="True if text was cut; get_memory returns it whole.")
    content_length: int


class Hit(Shown):
    memory_id: str
    current_version: int
    content_schema: str | None
    updated_at: str
    relevance: float = Field(description="From 0 to 1 in recall: how much of the query it has.")


View = TypeVar("View", bound=Shown)


def shown(entry: Entry, body: Version, current_version: int) -> Shown:
    status: Status = "current" if entry.header.version == current_version else "superseded"
    return Shown(
        version=entry.header.version,
        status="retired" if entry.header.kind == "retirement" else status,
        title=body.title,
        content=body.content,
        source_refs=list(body.source_refs),
        entry_hash=entry.hash,
        reason=body.reason,
        truncated=False,
        content_length=len(body.content),
    )


def hit(entry: Entry, current_version: int, relevance: float = 0.0) -> Hit:
    body = read_body(entry, Version)
    return Hit(
        **dict(shown(entry, body, current_version)),
        memory_id=entry.header.subject,
        current_version=current_version,
        content_schema=schema_of(body.content),
        updated_at=recorded_at(entry, body),
        relevance=relevance,
    )


def recorded_at(entry: Entry, body: Version) -> str:
    return entry.header.at if body.origin is None else body.origin.recorded_at


def bounded(view: View, among: int) -> View:
    """Cut a view to its share of a reply that holds `among` of them."""
    share = max(_SHORTEST_SHOWN, min(_LONGEST_SHOWN, _REPLY_CHARACTERS // among))
    sources, room = [], share
    for source in view.source_refs:
        if room > 0:
            sources.append(source[:room])
        room -= len(source) + 1
    cut = {"title": view.title[:share], "content": view.content[:share], "source_refs": sources}
    if all(getattr(view, name) == value for name, value in cut.items()):
        return view
    return view.model_copy(update={**cut, "truncated": True})


def notes_on(views: Iterable[Shown], damaged: Iterable[str] = ()) -> list[str]:
    """What a reply left out, and how to get it."""
    notes = []
    if any(view.truncated for view in views):
        notes.append("Items marked `truncated` were cut; get_memory returns a version whole.")
    if names := ", ".join(dict.fromkeys(damaged)):
        notes.append(f"Left out for not matching its hashes (run `mnemo verify`): {names}.")
    return notes
