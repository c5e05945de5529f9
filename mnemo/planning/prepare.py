"""Previewing a plan. Nothing is appended to the ledger and no file is rendered."""

from datetime import datetime
from typing import Self

from pydantic import Field

from mnemo import clock
from mnemo.common.times import LocalTime, instant, instant_on, minutes_of
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import Audience, ExpectedVersion, MemoryId, ReplyLanguage, Strategy
from mnemo.core.caller import Caller
from mnemo.core.queries.basis import basis_item, require_unrevoked
from mnemo.core.queries.releases import Released, changed_facts, last_release
from mnemo.core.queries.restated import changed_under
from mnemo.core.queries.versions import find_expected
from mnemo.core.receipts.local import Receipt
from mnemo.core.rules.book import in_force
from mnemo.core.tool import tool
from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import BasisItem, Plan, Release
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.model.event.schemas import names_a_schema, parse_structured
from mnemo.model.event.simple_as_full import as_full_plan
from mnemo.model.event.simple_brief import BRIEF_SCHEMA, Brief
from mnemo.model.event.years import require_full_years
from mnemo.planner.simple import plan_brief
from mnemo.planning.old_facts import due_a_check
from mnemo.planning.prepare_full import FullPlanning, StoredPreview
from mnemo.planning.preview import Preview, refused_preview, simple_preview
from mnemo.planning.release_changes import preview_changes
from mnemo.planning.rule_warnings import export_warnings
from mnemo.planning.solve import simple_strategy
from mnemo.store.derived import graph
from mnemo.store.log import read_body


class Prepare(Input):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    strategy: Strategy | None = Field(
        default=None,
        description="Only once the organiser has chosen: the `strategy` of one of the `options`. "
        "`split` and `limit` for any brief; for a full one also `repair`, `shift`, `replan`, "
        "`extend`, `shorten`, `drop`, or several joined by +.",
    )
    language: ReplyLanguage = "en"
    as_of: LocalTime | None = Field(
        default=None,
        description="Plan as if it were this local time, YYYY-MM-DDTHH:MM; now if absent. What "
        "is really over never changes, and what has not really begun must still hold.",
    )
    audience: Audience = None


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


@tool(
    "Preview a plan",
    role="reader",
    judges_plans=True,
    description="Preview the plan for a stored workshop brief (see `remember`). It records "
    "nothing. Call it without `strategy` first, and again after every change to the brief.\n"
    "- `ready`: show `sessions`; `plan_id` can be exported. Once a plan is released, a new one "
    "starts from it: show `changes`, and `notices` for who must be told; `explain` gives them "
    "again after the export. A participant appears as `person:ID`; `get_memory` on the roster, or "
    "on the brief that holds it, gives the names and addresses.\n"
    "- `needs_decision`: the brief does not hold. Show the `options` and ask the organiser which "
    "they want. Never pick a strategy yourself, even if only one is feasible. Options keep to "
    "each activity's `rooms` and `led_by`: if all are costly, ask whether another room or leader "
    "may be added to the brief.\n"
    "- `blocked`: give the `reasons` and ask what may change in the brief.",
)
def prepare_workshop(caller: Caller, request: Prepare) -> Prepared:
    say, now = Phrasebook(request.language), clock.this_minute()
    with caller.tenant.read() as log:
        entry = find_expected(log, request.memory_id, request.expected_version)
        require_unrevoked(log, [entry])
        body = read_body(entry, Version)
        brief, last = brief_in(request.memory_id, body), last_release(log, request.memory_id)
        entries = [entry]
        if isinstance(brief, FullBrief):
            full = FullPlanning(log, request.memory_id, brief, last, say)
            entries += full.linked.entries.values()
            require_unrevoked(log, entries[1:])
        derived = (each.header.seq for each in entries if each.header.cites("basis"))
        under = {seq for each in derived for seq in graph.outdated_under(log, each)}
        stale = changed_facts(log, sorted(under), say)
        is_current = last is not None and not changed_under(log, last.entry.header.seq)
        released_at = log.first_record(last.entry).at if last else ""
        is_over = last and (last.release.ends or now) <= now
        as_released = last.simple_brief(log) if last and is_over else None
        due = due_a_check(log, entries, say)
        has_rules = bool(in_force(log).rules)

    basis = tuple(map(basis_item, entries))
    plan_id, draft = None, None
    if stale:
        preview = refused_preview(say, brief, [*stale, say("stale_basis")])
    elif isinstance(brief, Brief):
        preview, draft = _plan_simple(brief, request, basis, last, now)
    else:
        preview, draft = full.plan(
            caller, basis, request.strategy, now, request.as_of, request.audience
        )
    is_final = bool(last and draft and last.is_final(draft, now))
    is_released = is_final or bool(
        last and draft and is_current and last.release.plan == draft.plan
    )
    if is_final and as_released:
        preview = preview.model_copy(update={"inputs": as_released})
    # A full plan's preview has compared it with the last full one already.
    if last and draft and not is_released and not (last.full_plan and isinstance(brief, FullBrief)):
        preview = preview.model_copy(update=preview_changes(caller.tenant, draft, last, say))
    if draft is not None:
        receipt = Receipt(
            draft=draft,
            prepared_at=log.tip,
            follows=last.decision_id if last else None,
            first_move=_first_move(last.release if last else None, draft, now),
        )
        plan_id = caller.receipts.issue(receipt)
        if ahead := export_warnings(caller, receipt, request.language) if has_rules else []:
            preview = preview.model_copy(update={"warnings": ahead + preview.warnings})
        if not (isinstance(draft.plan, FullPlan) and draft.plan.cancelled):
            preview = preview.model_copy(update={"checklist": [*due, *preview.checklist]})
    return Prepared(
        **dict(preview),
        brief=BriefVersion.of(entry, body),
        basis=list(basis),
        last_release=_summary(last, released_at, is_current, is_released) if last else None,
        plan_id=plan_id,
    )


def brief_in(memory_id: str, body: Version) -> Brief | FullBrief:
    if body.reason is not None:
        raise InvalidInput(f"{memory_id} was forgotten; `correct` it to plan it again.")
    parsed = parse_structured(body.content) if names_a_schema(body.content) else None
    if not isinstance(parsed, Brief | FullBrief):
        raise InvalidInput(
            f"{memory_id} is not a workshop brief; expected its content to be a JSON object with "
            f'"schema": "{BRIEF_SCHEMA}" and {", ".join(list(Brief.model_fields)[1:])}, or a full '
            "brief from workshop_template."
        )
    return parsed


def _plan_simple(
    brief: Brief, request: Prepare, basis: tuple[BasisItem, ...], last: Released | None, now: int
) -> tuple[Preview, Release | None]:
    refuse_audience(request.audience)
    require_full_years(brief)
    say = Phrasebook(request.language)
    released = last.release.plan if last and not last.is_a_record else None
    previous = released if isinstance(released, Plan) else None
    if request.as_of and previous is None:
        now = instant(datetime.fromisoformat(request.as_of), brief.timezone)
    outcome = plan_brief(brief, simple_strategy(request.strategy), previous, now)
    preview = simple_preview(say, brief, outcome)
    ends = instant_on(brief.event_date, minutes_of(brief.end), brief.timezone)
    if ends <= now and not (previous and previous.date == brief.event_date):
        preview = preview.model_copy(update={"warnings": [say("in_the_past")]})
    if outcome.plan is None:
        return preview, None
    plan, options = outcome.plan, outcome.options
    return preview, Release(
        brief=request.memory_id, release=0, basis=basis, plan=plan, options=options
    )


def _first_move(last: Release | None, draft: Release, now: int) -> tuple[str, int] | None:
    """The session whose start, or end if it is running, first makes this draft too late."""
    before, after = ({s.id: s for s in _slots(each)} for each in (last, draft))
    moved = (
        slot
        for id_ in before | after
        if id_ not in before or id_ not in after or before[id_] != after[id_]
        for slot in (before.get(id_), after.get(id_))
        if slot and slot.ends > now
    )
    moments = ((s.id, s.starts if s.starts >= now else s.ends - 1) for s in moved)
    return min(moments, key=lambda each: each[1], default=None)


def _slots(release: Release | None) -> tuple[Slot, ...]:
    if release is None:
        return ()
    return (as_full_plan(release.plan) if isinstance(release.plan, Plan) else release.plan).sessions


def refuse_audience(audience: str | None) -> None:
    if audience is not None:
        raise InvalidInput("audience needs a full brief: a simple one names no one.")


def _summary(last: Released, released_at: str, is_current: bool, is_this_plan: bool) -> LastRelease:
    return LastRelease(
        release=last.release.release,
        decision_id=last.decision_id,
        released_at=released_at,
        strategy=last.release.chosen_strategy,
        brief_version=last.release.basis[0].version,
        current=is_current,
        is_this_plan=is_this_plan,
    )
