"""A version as callers see it, and the bounds on how much of it a list shows."""

import operator
from collections.abc import Container, Iterable, Sequence
from itertools import islice
from typing import Any, Literal, TypeVar

from pydantic import Field

from mnemo.common.content import schema_of
from mnemo.common.validation import Record
from mnemo.core.queries.basis import read_revocation, revocation_reaching
from mnemo.core.queries.named_links import LinkShown, backlinks_to, links_of
from mnemo.core.queries.trust import assess
from mnemo.ledger.entry import Entry, Header
from mnemo.model.entries.ageing import Tier
from mnemo.model.entries.memory import DEFAULT_IMPORTANCE, DEFAULT_KIND, MemoryKind, Trust, Version
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_version
from mnemo.store.screened import has_withheld

Status = Literal["current", "superseded", "retired", "revoked", "erased"]

_REPLY_CHARACTERS = 40_000
_MAX_SHOWN = 4_000
_SHORTEST_SHOWN = 400
_BASIS_SHOWN = 20
MAX_BACKLINKS = 200
# A link takes about this much of a reply.
_LINK_CHARACTERS = 200


class Cited(Record):
    memory_id: str
    version: int


class Shown(Record):
    version: int
    status: Status
    title: str
    content: str
    source_refs: list[str]
    entry_hash: str
    reason: str | None = Field(description="Why it was forgotten, or why its source was revoked.")
    truncated: bool = Field(description="True if text was cut; get_memory returns it whole.")
    content_length: int
    based_on: list[Cited] = []
    basis_changed: bool = Field(
        default=False, description="True if something that it was derived from has changed since."
    )
    revoked_source: str | None = None
    erased_at: str | None = None
    kind: MemoryKind = DEFAULT_KIND
    tags: list[str] = []
    confidence: float = Field(default=1.0, description="As its writer declared it.")
    importance: float = DEFAULT_IMPORTANCE
    links: list[LinkShown] = Field(default=[], exclude_if=operator.not_)
    trust: Trust = "unverified"
    tier: Tier = Field(default="hot", description="A `cold` memory is due a check.")
    freshness: float = Field(default=1.0, description="From 1 when written or confirmed, to 0.")
    confirmed_at: str | None = None
    confirmations: int = 0
    decisions: int = Field(default=0, description="How many rest directly on this version.")
    withheld: bool = Field(
        default=False,
        exclude_if=operator.not_,
        description="True if people's details were left out, as they are for a reader.",
    )


class Hit(Shown):
    memory_id: str
    current_version: int
    content_schema: str | None
    updated_at: str
    linked_from: list[LinkShown] = Field(default=[], exclude_if=operator.not_)
    conflicts_with: list[str] = Field(
        default=[], description="In recall: the memories that seem to contradict it."
    )
    relevance: float = Field(description="From 0 to 1 in recall: how much of the query it has.")


View = TypeVar("View", bound=Shown)


def shown_version(
    log: Log,
    entry: Entry,
    body: Version,
    current_version: int,
    when: Header | None = None,
    basis_changed: bool | None = None,
) -> Shown:
    """A version as shown, with its trust and age now, or `when` a decision was made.

    Its basis is walked unless the caller already knows whether `basis_changed`.
    """
    header, based_on = entry.header, cited_by(log, entry)
    erasure = log.erasure_of(header.seq) if entry.erased else None
    revocation = revocation_reaching(log, entry)
    why = revocation and read_revocation(revocation)
    assessed = assess(log, entry, body, when)
    if erasure or (revocation and not when):
        assessed = assessed._replace(trust="unverified")
    fields = _own_fields(entry, body, current_version) | assessed._asdict()
    if why:
        fields |= {"status": "revoked", "reason": why.reason, "revoked_source": why.source}
    if erasure:
        fields |= {"status": "erased", "erased_at": erasure.at}
    if basis_changed is None:
        basis_changed = bool(based_on and graph.outdated_under(log, header.seq))
    links = links_of(log, body)
    return Shown(**fields, links=links, based_on=based_on, basis_changed=basis_changed)


def _own_fields(entry: Entry, body: Version, current_version: int) -> dict[str, Any]:
    status = "current" if entry.header.version == current_version else "superseded"
    return {
        "version": entry.header.version,
        "status": "retired" if entry.header.kind == "retirement" else status,
        "title": body.title,
        "content": body.content,
        "source_refs": list(body.source_refs),
        "entry_hash": entry.hash,
        "reason": body.reason,
        "truncated": False,
        "content_length": len(body.content),
        "kind": body.kind,
        "tags": list(body.tags),
        "confidence": body.confidence,
        "importance": body.importance,
        "withheld": has_withheld(entry),
    }


def cited_by(log: Log, entry: Entry, among: Container[int] | None = None) -> list[Cited]:
    wanted = (seq for seq in entry.header.cites("basis") if among is None or seq in among)
    labels = filter(None, map(log.label, wanted))
    return [Cited(memory_id=subject, version=version) for subject, version, _ in labels]


def as_hit(log: Log, entry: Entry, current_version: int, relevance: float = 0.0) -> Hit:
    body = read_version(entry)
    view = shown_version(log, entry, body, current_version)
    backlinks = backlinks_to(log, entry.header.subject)
    return Hit(
        **vars(view),
        memory_id=entry.header.subject,
        current_version=current_version,
        content_schema=schema_of(body.content),
        updated_at=recorded_at(entry, body),
        linked_from=list(islice(backlinks, MAX_BACKLINKS)),
        relevance=relevance,
    )


def recorded_at(entry: Entry, body: Version) -> str:
    return entry.header.at if body.origin is None else body.origin.recorded_at


def bounded(view: View, among: int, longest: int = _MAX_SHOWN) -> View:
    """Cut a view to its share of a reply that holds `among` of them."""
    share = max(_SHORTEST_SHOWN, min(longest, _REPLY_CHARACTERS // among))
    sources, room = [], share
    for source in view.source_refs:
        if room > 0:
            sources.append(source[:room])
        room -= len(source) + 1
    cut = {
        "title": view.title[:share],
        "content": view.content[:share],
        "source_refs": sources,
        "based_on": view.based_on[:_BASIS_SHOWN],
        "links": view.links[: share // _LINK_CHARACTERS],
    }
    if isinstance(view, Hit):
        cut["linked_from"] = view.linked_from[: share // _LINK_CHARACTERS]
    if all(getattr(view, name) == value for name, value in cut.items()):
        return view
    return view.model_copy(update={**cut, "truncated": True})


def notes_on(views: Sequence[Shown], damaged: Iterable[str] = ()) -> list[str]:
    """What a reply left out, and how to get it."""
    notes = []
    if any(view.truncated for view in views):
        notes.append("Items marked `truncated` were cut; get_memory returns a version whole.")
    if any(view.basis_changed and view.status == "current" for view in views):
        notes.append(
            "Items marked `basis_changed` may be stale: a fact that they were derived from has "
            "changed. No decision can rest on one until it is corrected with a current based_on."
        )
    if any(view.status == "revoked" for view in views):
        notes.append("Versions marked `revoked` rest on a revoked source: do not rely on them.")
    if any(view.withheld for view in views):
        notes.append("Items marked `withheld` lack people's details, which a reader is not given.")
    if names := ", ".join(dict.fromkeys(damaged)):
        notes.append(f"Left out for not matching its hashes (run `mnemo verify`): {names}.")
    return notes
