"""Previewing a plan. Nothing is appended to the ledger and no file is rendered."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field

from mnemo import clock
from mnemo.common.times import LocalTime
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import Audience, ExpectedVersion, MemoryId, ReplyLanguage, Strategy
from mnemo.core.caller import Caller
from mnemo.core.queries.basis import basis_item, require_unrevoked
from mnemo.core.queries.links import brief_in
from mnemo.core.queries.releases import Released, changed_facts, full_plan_of, last_release
from mnemo.core.queries.restated import changed_under
from mnemo.core.queries.versions import find_expected, find_latest
from mnemo.core.receipts.local import Receipt
from mnemo.core.rules.book import in_force
from mnemo.core.tool import tool
from mnemo.core.writes.redact import note_of
from mnemo.describe.spoken import Sentence
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.brief import FullBrief
from mnemo.planning.check_plans import first_of
from mnemo.planning.forecast import plans_changed_by
from mnemo.planning.old_facts import due_a_check
from mnemo.planning.prepare_full import FullPlanning, StoredPreview
from mnemo.planning.prepare_simple import SimplePlanning
from mnemo.planning.preview import Preview, refused_preview
from mnemo.planning.release_changes import preview_changes
from mnemo.planning.rule_warnings import export_warnings
from mnemo.planning.spoken import spoken_preview
from mnemo.planning.standings import PlanStanding
from mnemo.planning.what_if import Correction, Corrections, supposed_versions, supposing
from mnemo.store.derived import graph
from mnemo.store.log import Log, Tip, read_body, read_version
from mnemo.store.supposed import SupposedLog


class Prepare(Input):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    strategy: Strategy | None = Field(
        default=None,
        description="Only once the organiser has chosen: the `strategy` of one of the `options`. "
        "`split` and `limit` for any brief; for a full one also `repair`, `shift`, `replan`, "
        "`extend`, `shorten`, `drop`, `cancel`, or several joined by +.",
    )
    language: ReplyLanguage = "en"
    as_of: LocalTime | None = Field(
        default=None,
        description="Plan as if it were this local time, YYYY-MM-DDTHH:MM; now if absent. What "
        "is really over never changes, and what has not really begun must still hold.",
    )
    audience: Audience = None
    with_people: bool = Field(
        default=False, description="Also list each participant's group, ranks and choice sessions."
    )
    what_if: Corrections | None = Field(
        default=None,
        description="Plan as if these patches, as for `correct`, had been made: to the brief, or "
        "to a resource or roster that it links. Nothing is stored, and there is no `plan_id`.",
    )


class BriefVersion(BasisItem):
    title: str
    source_refs: list[str]

    @classmethod
    def of(cls, entry: Entry, body: Version) -> Self:
        return cls(**dict(basis_item(entry)), title=body.title, source_refs=list(body.source_refs))


class LastRelease(Record):
    release: int
    decision_id: str
    released_at: str
    strategy: str
    brief_version: int
    current: bool = Field(description="False if a fact has changed under it.")
    is_this_plan: bool = Field(description="True if this preview shows that release as it stands.")


class Prepared(StoredPreview):
    brief: BriefVersion
    basis: list[BasisItem]
    last_release: LastRelease | None = Field(description="The plan last exported for this brief.")
    plan_id: str | None = Field(description="For export_workshop; null unless the plan is ready.")
    affected_plans: list[PlanStanding] = Field(
        default=[], description="With `what_if`: the other released plans that it would change."
    )
    spoken: Sentence


@dataclass(frozen=True)
class _Snapshot:
    """What a preview needs from the store, read at once so that the search holds nothing open."""

    tip: Tip
    brief: BriefVersion
    basis: tuple[BasisItem, ...]
    planning: SimplePlanning | FullPlanning
    last: Released | None
    last_summary: LastRelease | None
    is_as_released: bool
    """No fact has changed under the last release, or is supposed to."""
    stale: list[str]
    """What has changed under the memories that the basis was derived from."""
    due_a_check: list[str]
    has_rules: bool


@tool(
    "Preview a plan",
    role="reader",
    judges_plans=True,
    description="Preview the plan for a stored brief (see `remember`). It records nothing. Call it "
    "without `strategy` first, and again after every change.\n"
    "- `ready`: show `sessions`, and any `satisfaction`, `unmet` and `warnings`; after a release, "
    "`changes` and `notices`. Never hand out a preview: export its `plan_id`, which may lapse "
    "after 30 idle minutes or with the connection. `with_people` names each `person:ID`.\n"
    "- `needs_decision`: show the `options` and ask the organiser which they want; one with "
    "`worked_out: false` gets its figures when asked for. Never pick one yourself, even if only "
    "one is feasible. Options keep to each activity's `rooms` and `led_by`: if all are costly, ask "
    "whether another may be added.\n"
    "- `blocked`: give the `reasons` and ask what may change in the brief.\n"
    'To answer "what if…?", pass `what_if`: do not correct the brief and undo it.',
)
def prepare_workshop(caller: Caller, request: Prepare) -> Prepared:
    say, now = Phrasebook(request.language), clock.this_minute()
    if request.what_if:
        return _try_out(caller, request, request.what_if, now)
    with caller.tenant.read() as log:
        read = _read(log, find_expected(log, request.memory_id, request.expected_version), say)
    preview, draft = _plan(caller, request, read, now)
    if draft is None:
        return _reply(request, read, preview, draft)

    last, is_released = read.last, _is_released(read, draft, now)
    receipt = Receipt(
        draft=draft,
        prepared_at=read.tip,
        follows=last.decision_id if last else None,
        first_move=_first_move(last.release if last else None, draft, now),
    )
    # The page and the view also prepare unasked: there, the click that releases is the choice.
    if caller.chosen_in == "elicitation":
        receipt = receipt.chosen(caller.chosen_in)
    plan_id = caller.receipts.issue(receipt)
    of_rules = export_warnings(caller, receipt, request.language) if read.has_rules else []
    to_check = [] if full_plan_of(draft).cancelled else read.due_a_check
    advice = {"warnings": of_rules + preview.warnings, "checklist": to_check + preview.checklist}
    preview = preview.model_copy(update=advice)
    return _reply(request, read, preview, draft, plan_id, is_released=is_released)


def _try_out(caller: Caller, request: Prepare, corrections: list[Correction], now: int) -> Prepared:
    """Preview a what-if. Its reply gives the stored versions, which a real correction needs."""
    say, memory_id = Phrasebook(request.language), request.memory_id
    with caller.tenant.read() as log:
        find_expected(log, memory_id, request.expected_version)
        added = supposed_versions(caller, log, memory_id, corrections)
        supposed = SupposedLog(log, added)
        read = _read(supposed, find_latest(supposed, memory_id), say)
        affected = plans_changed_by(log, added, say, other_than=memory_id)
        stored = {id_: find_latest(log, id_) for id_ in (memory_id, *supposed.supposed)}
    preview, draft = _plan(supposing(caller, added), request, read, now)
    reply, others = _reply(request, read, preview, draft), first_of(affected, request.language)
    trial = Phrasebook(request.language, "asking")("what_if")
    return reply.model_copy(
        update={
            "brief": BriefVersion.of(stored[memory_id], read_version(stored[memory_id])),
            "basis": [
                basis_item(stored[item.memory_id]) if item.memory_id in stored else item
                for item in reply.basis
            ],
            "resources": {key: each.as_in(stored) for key, each in reply.resources.items()},
            "affected_plans": others.plans,
            "note": note_of(trial, reply.note, others.note),
        }
    )


def _plan(
    caller: Caller, request: Prepare, read: _Snapshot, now: int
) -> tuple[Preview, Release | None]:
    """The preview, and the release that an export would record if the plan is ready."""
    say, last = Phrasebook(request.language), read.last
    if read.stale:
        return refused_preview(say, read.planning.brief, [*read.stale, say("stale_basis")]), None
    preview, draft = read.planning.plan(
        caller, read.basis, request.strategy, now, request.as_of, request.audience
    )
    if draft and request.with_people and isinstance(read.planning, FullPlanning):
        preview = preview.model_copy(update={"people": read.planning.people_in(draft)})
    if draft and last and not read.planning.lists_changes and not _is_released(read, draft, now):
        preview = preview.model_copy(update=preview_changes(caller.tenant, draft, last, say))
    return preview, draft


def _read(log: Log, entry: Entry, say: Phrasebook) -> _Snapshot:
    require_unrevoked(log, [entry])
    memory_id, body = entry.header.subject, read_body(entry, Version)
    brief, last = brief_in(memory_id, body), last_release(log, memory_id)
    planning = (
        FullPlanning(log, memory_id, brief, last, say)
        if isinstance(brief, FullBrief)
        else SimplePlanning(log, brief, last, say)
    )
    require_unrevoked(log, list(planning.linked_entries))
    entries = [entry, *planning.linked_entries]
    derived = (each.header.seq for each in entries if each.header.cites("basis"))
    outdated = {seq for each in derived for seq in graph.outdated_under(log, each)}
    summary = _summary(log, last) if last else None
    return _Snapshot(
        tip=log.tip,
        brief=BriefVersion.of(entry, body),
        basis=tuple(map(basis_item, entries)),
        planning=planning,
        last=last,
        last_summary=summary,
        is_as_released=bool(summary and summary.current and not log.supposed),
        stale=changed_facts(log, sorted(outdated), say),
        due_a_check=due_a_check(log, entries, say),
        has_rules=bool(in_force(log).rules),
    )


def _summary(log: Log, last: Released) -> LastRelease:
    return LastRelease(
        release=last.release.release,
        decision_id=last.decision_id,
        released_at=log.first_record(last.entry).at,
        strategy=last.release.chosen_strategy,
        brief_version=last.release.basis[0].version,
        current=not changed_under(log, last.entry.header.seq),
        is_this_plan=False,
    )


def _is_released(read: _Snapshot, draft: Release, now: int) -> bool:
    """Whether the draft is the last release as it stands."""
    if read.last is None:
        return False
    is_unchanged = read.is_as_released and read.last.release.plan == draft.plan
    return is_unchanged or read.last.is_final(draft, now)


def _reply(
    request: Prepare,
    read: _Snapshot,
    preview: Preview,
    draft: Release | None,
    plan_id: str | None = None,
    *,
    is_released: bool = False,
) -> Prepared:
    summary = read.last_summary
    return Prepared(
        **dict(preview),
        brief=read.brief,
        basis=list(read.basis),
        last_release=summary.model_copy(update={"is_this_plan": is_released}) if summary else None,
        plan_id=plan_id,
        spoken=spoken_preview(
            preview,
            draft,
            request.language,
            is_trial=bool(request.what_if),
            is_released=is_released,
        ),
    )


def _first_move(last: Release | None, draft: Release, now: int) -> tuple[str, int] | None:
    """The session whose start, or end if it is running, first makes this draft too late."""
    before = {slot.id: slot for slot in full_plan_of(last).sessions} if last else {}
    after = {slot.id: slot for slot in full_plan_of(draft).sessions}
    moved = (
        slot
        for id_ in before | after
        if id_ not in before or id_ not in after or before[id_] != after[id_]
        for slot in (before.get(id_), after.get(id_))
        if slot and slot.ends > now
    )
    moments = ((s.id, s.starts if s.starts >= now else s.ends - 1) for s in moved)
    return min(moments, key=lambda each: each[1], default=None)
