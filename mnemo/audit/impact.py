"""`impact`: what rests on a source or on a memory, at any depth."""

from difflib import get_close_matches
from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.validation import Between, Input, Record, quote, suggest
from mnemo.core.arguments import MemoryId, Offset, Sentence, VersionNumber
from mnemo.core.caller import Caller
from mnemo.core.queries.confirmations import ConfirmationShown, confirmation_shown
from mnemo.core.queries.versions import find_latest_since
from mnemo.core.queries.views import Cited, cited_by
from mnemo.core.screening import hides_source
from mnemo.core.tool import tool
from mnemo.core.writes.carried_sources import entries_citing
from mnemo.errors import InvalidInput, NotFound
from mnemo.ledger.entry import Entry
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.release import Release
from mnemo.model.entries.sources import each_once, source_key
from mnemo.store.derived import catalog, graph
from mnemo.store.log import Log, read_body, read_version

LISTED_BY_DEFAULT = 500
_MAX_TITLE = 200
_SOURCES_COMPARED = 2000


class GetImpact(Input):
    memory_id: MemoryId | None = Field(default=None, description="Give this or `source`.")
    version: VersionNumber | None = Field(
        default=None, description="With memory_id: only this version. All of them if absent."
    )
    source: Sentence | None = Field(default=None, description="As in `source_refs`.")
    limit: Annotated[int, Between(1, 100_000)] = Field(
        default=LISTED_BY_DEFAULT, description="The most items in each list."
    )
    offset: Offset = 0


class ReachedVersion(Record):
    memory_id: str
    version: int
    title: str
    current: bool = Field(description="False if the memory has a later version.")
    cites_source: bool
    based_on: list[Cited] = Field(description="The part of its basis through which it is reached.")


class ReachedDecision(Record):
    decision_id: str
    kind: Literal["release", "decision"]
    title: str = Field(description="The plan's title, or the action.")
    memory_id: str | None = Field(description="A plan's brief.")
    release: int | None
    decided_at: str
    current: bool = Field(description="False if a later release has replaced it.")
    based_on: list[Cited]


class Impact(Record):
    memories: list[ReachedVersion] = Field(description="One item for each version, oldest first.")
    decisions: list[ReachedDecision]
    total_memories: int
    total_decisions: int
    has_more: bool
    next_offset: int | None
    revocation_id: str | None = Field(description="Set if the source is revoked.")
    note: str
    confirmations: list[ConfirmationShown] = Field(
        default=[], description="Those that cite the source. Their versions do not rest on it."
    )
    total_confirmations: int = 0


@tool(
    "Trace what rests on a fact",
    role="reader",
    description="List every memory version and decision that rests on a `source` or on a "
    "`memory_id`, at any depth. It changes nothing. Call it before `revoke_source`.",
)
def impact(caller: Caller, request: GetImpact) -> Impact:
    if (request.memory_id is None) == (request.source is None):
        raise InvalidInput("give memory_id or source, and only one of them.")
    if request.version is not None and request.memory_id is None:
        raise InvalidInput("version goes with memory_id; a source has no versions.")
    with caller.tenant.read() as log:
        if request.source is not None:
            require_known_source(caller, log, request.source)
            return impact_of_source(log, request.source, request.limit, request.offset)
        versions = _versions(log, request.memory_id or "", request.version)
        reached = graph.resting_on(log, graph.directly_on(log, versions))
        return _listed(log, reached, request.limit, request.offset, under=versions)


def require_known_source(caller: Caller, log: Log, source: str) -> None:
    """Refuse a token's call on a source that its tenant never cited, like another tenant's id."""
    citing = entries_citing(log, source) if caller.role else []
    if hides_source(caller, log, source, citing):
        raise NotFound(f"no memory cites {quote(source)}.")
    if caller.role is None or citing:
        return
    if graph.revocation_of(log, without_secrets(source)) is None:
        raise NotFound(f"no memory cites {_uncited(log, source)}")


def impact_of_source(log: Log, source: str, limit: int, offset: int = 0) -> Impact:
    revocation = graph.revocation_of(log, without_secrets(source))
    standing = None if revocation is None else log.entry(revocation).header
    # An erased version no longer shows its sources, but a revocation remembers it.
    citing = sorted(
        {*entries_citing(log, source), *(standing.cites("revokes") if standing else ())}
    )
    found = _listed(log, graph.resting_on(log, citing), limit, offset, citing=citing)
    note = found.note
    if not citing:
        note = f"No memory cites {_uncited(log, source)}"
    return found.model_copy(update={"revocation_id": standing and standing.subject, "note": note})


def _uncited(log: Log, source: str) -> str:
    keys = catalog.sources_near(log, source, _SOURCES_COMPARED)
    nearest = ""
    for key in get_close_matches(source_key(source)[:_MAX_TITLE], keys, n=1):
        cited = read_version(log.entry(catalog.citing(log, key)[0])).source_refs
        nearest = suggest(source, [without_secrets(each_once(cited).get(key, key))])
    erased = " Erased versions no longer have sources." if log.erased_positions() else ""
    return f"{quote(source)}{nearest}.{erased}"


def _versions(log: Log, memory_id: str, version: int | None) -> list[int]:
    last = find_latest_since(log, memory_id, version).header.version
    wanted = [version] if version else range(1, last + 1)
    return [seq for each in wanted if (seq := log.position(memory_id, each))]


def _listed(
    log: Log,
    reached: list[int],
    limit: int,
    offset: int,
    *,
    citing: list[int] | None = None,
    under: list[int] | None = None,
) -> Impact:
    versions, decisions = graph.versions_and_decisions(log, reached)
    confirmations = sorted({*reached}.difference(versions, decisions))
    # A decision or a confirmation that an erasure recorded again is still only one.
    replaced = graph.repeated_by(log, [*decisions, *confirmations])
    decisions = [seq for seq in decisions if seq not in replaced]
    confirmations = [seq for seq in confirmations if seq not in replaced]
    page = slice(offset, offset + limit)
    cites, inside = set(citing or ()), {*reached, *(under or ())}
    memories = [_version(log, log.entry(seq), inside, seq in cites) for seq in versions[page]]
    has_more = page.stop < max(len(versions), len(decisions), len(confirmations))
    notes = [f"There are more; call impact with offset={page.stop}."] if has_more else []
    if citing and any({*log.erased_versions(each.memory_id)} - inside for each in memories):
        notes.append(
            "Some of these memories have erased versions whose sources are no longer known. Call "
            "impact with their memory_id to see what rests on those."
        )
    if confirmations:
        notes.append("A confirmation stops counting while one of its sources is revoked.")
    return Impact(
        memories=memories,
        decisions=[_decision(log, log.entry(seq), inside) for seq in decisions[page]],
        total_memories=len(versions),
        total_decisions=len(decisions),
        has_more=has_more,
        next_offset=page.stop if has_more else None,
        revocation_id=None,
        note=" ".join(notes),
        confirmations=[confirmation_shown(log, seq) for seq in confirmations[page]],
        total_confirmations=len(confirmations),
    )


def _version(log: Log, entry: Entry, inside: set[int], cites_source: bool) -> ReachedVersion:
    header = entry.header
    return ReachedVersion(
        memory_id=header.subject,
        version=header.version,
        title=read_version(entry).title[:_MAX_TITLE],
        current=graph.successor(log, header.seq) is None,
        cites_source=cites_source,
        based_on=cited_by(log, entry, among=inside),
    )


def _decision(log: Log, entry: Entry, inside: set[int]) -> ReachedDecision:
    header = entry.header
    is_release = header.kind == "release"
    release = read_body(entry, Release) if is_release and not entry.erased else None
    return ReachedDecision(
        decision_id=header.subject,
        kind="release" if is_release else "decision",
        title=decision_title(log, entry)[:_MAX_TITLE],
        memory_id=release.brief if release else None,
        release=release.release if release else None,
        decided_at=log.first_record(entry).at,
        current=graph.successor(log, header.seq) is None,
        based_on=cited_by(log, entry, among=inside),
    )


def decision_title(log: Log, entry: Entry) -> str:
    """The action, or the title that a plan's brief had then."""
    if entry.header.kind == "release":
        return read_version(log.entry(entry.header.cites("basis")[0])).title
    return "" if entry.erased else read_body(entry, Decision).action
