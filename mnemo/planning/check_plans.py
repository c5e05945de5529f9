"""Whether released plans, and other decisions, still hold."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from mnemo import clock
from mnemo.common.content import as_object, schema_of
from mnemo.common.times import local_time
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.queries.basis import read_revocation, revocation_reaching
from mnemo.core.queries.releases import Released, changed_facts
from mnemo.core.queries.restated import changed_under
from mnemo.core.queries.versions import find_latest
from mnemo.core.tool import tool
from mnemo.describe.spoken import Sentence, Speaker
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.memory import Version
from mnemo.model.event.facts import Span
from mnemo.planning.faults import Judge
from mnemo.store.derived import catalog, graph, resources
from mnemo.store.log import Log, read_body, read_version

Standing = Literal["revoked", "broken", "outdated", "current", "superseded", "finished"]
_MAX_PLANS = 200


class CheckPlans(Input):
    include_finished: bool = Field(
        default=False, description="Also list events that are over or cancelled."
    )
    language: ReplyLanguage = "en"


class PlanStanding(Record):
    memory_id: str
    version: int = Field(description="The brief's current version, for prepare_workshop.")
    title: str
    decision_id: str
    release: int
    ends_at: str | None
    standing: Standing = Field(description="`outdated`: a fact changed, and the plan still holds.")
    reasons: list[str]


class PlansChecked(Record):
    plans: list[PlanStanding]
    note: str
    spoken: Sentence = ""


@tool(
    "Check released plans",
    role="reader",
    judges_plans=True,
    description="List each workshop's latest released plan with its `standing`: `revoked`, "
    "`broken` (with `reasons`; prepare it to see the repairs), `outdated` (a fact changed but it "
    "holds; prepare and export to renew it) or `current`.",
)
def check_plans(caller: Caller, request: CheckPlans) -> PlansChecked:
    with caller.tenant.read() as log:
        plans = standings(
            log, catalog.latest_releases(log), request.language, request.include_finished
        )
    fallen = [plan.title for plan in plans if plan.standing in ("revoked", "broken")]
    outdated = [plan.title for plan in plans if plan.standing == "outdated"]
    to_come = sum(plan.standing != "finished" for plan in plans)
    spoken = Speaker(request.language).standings(to_come, fallen, outdated)
    return first_of(plans, request.language).model_copy(update={"spoken": spoken})


def affected_by(caller: Caller, memory_id: str, language: Language = "en") -> PlansChecked:
    """The unfinished plans that rest on a memory, or that an absence in it breaks."""
    with caller.tenant.read() as log:
        head = catalog.head(log, memory_id)
        replaced = log.position(memory_id, head.version - 1) if head else None
        judge = Judge(log, Phrasebook(language), clock.this_minute())
        resting = releases_on(log, memory_id, replaced)
        plans = _standings(judge, [*resting, *broken_by(judge, memory_id, resting)], False)
    return first_of(plans, language)


def broken_by(judge: Judge, memory_id: str, known: list[Entry]) -> list[Entry]:
    """The latest releases, other than those `known`, that meet an absence given in a memory."""
    log, entry = judge.log, judge.log.latest(memory_id)
    is_calendar = entry is not None and schema_of(read_version(entry).content) == CALENDAR_SCHEMA
    away = resources.with_calendars(log) if is_calendar else judge.others.identities_in(memory_id)
    if not away:
        return []
    using = resources.releases_using(log, (), away, Span(judge.now, 2**50), memory_id)
    seen, causes = {e.header.seq for e in known}, {memory_id, *judge.others.calendars_of(memory_id)}
    others = (Released.of(log.entry(seq)) for seq in using if seq not in seen)
    return [each.entry for each in others if not causes.isdisjoint(judge.faults(each).caused_by)]


def first_of(plans: list[PlanStanding], language: Language) -> PlansChecked:
    more = len(plans) - _MAX_PLANS
    note = Phrasebook(language)("plans_not_shown", count=more) if more > 0 else ""
    return PlansChecked(plans=plans[:_MAX_PLANS], note=note)


def releases_on(log: Log, memory_id: str, seq: int | None) -> list[Entry]:
    """The latest releases that cite a memory, or rest at any depth on its version at `seq`."""
    own = list(catalog.latest_releases(log, resting_on=memory_id))
    known = {each.header.seq for each in own}
    others = [at for at in graph.resting_on(log, [seq])[1:] if at not in known] if seq else []
    return own + latest_releases_among(log, others)


def latest_releases_among(log: Log, positions: list[int]) -> list[Entry]:
    decisions = graph.versions_and_decisions(log, positions)[1] if positions else []
    latest = (log.entry(seq) for seq in decisions if graph.successor(log, seq) is None)
    return [entry for entry in latest if entry.header.kind == "release" and not entry.erased]


def standing_of(
    log: Log, decision: Entry, say: Phrasebook, judge: Judge | None = None
) -> tuple[Standing, list[str]]:
    """The standing of any decision, however old, with the reasons.

    A `judge` that is given can then be asked for a release's faults at no further cost.
    """
    later = graph.successor(log, decision.header.seq)
    replaced = [_replacement(log, later, say)] if later else []
    if revoked := _revocation(log, decision, say):
        return "revoked", revoked + replaced
    if replaced:
        return "superseded", replaced
    if decision.erased:
        return "broken", [say("decision_erased")]
    if decision.header.kind == "release":
        judge = judge or Judge(log, Phrasebook(say.language), clock.this_minute())
        for plan in _standings(judge, [decision], include_finished=True):
            return plan.standing, plan.reasons
        return "broken", _changes(log, decision, say)  # its brief is gone
    changes = _changes(log, decision, say)
    return ("outdated" if changes else "current"), changes


def standings(
    log: Log, releases: Iterable[Entry], language: Language, include_finished: bool
) -> list[PlanStanding]:
    judge = Judge(log, Phrasebook(language), clock.this_minute())
    return _standings(judge, releases, include_finished)


def _standings(
    judge: Judge, releases: Iterable[Entry], include_finished: bool
) -> list[PlanStanding]:
    found, log, now = [], judge.log, judge.now
    for released in map(Released.of, releases):
        release, plan = released.release, released.release.plan
        ends, entry = release.ends, find_latest(log, release.brief)
        is_over = ends is None or ends <= now
        if released.full_plan and released.full_plan.cancelled:
            is_over = bool((as_object(read_version(entry).content) or {}).get("cancelled"))
        is_gone = entry.header.kind == "retirement" or entry.erased
        if is_gone or (is_over and not include_finished):
            continue
        standing, reasons = ("finished", []) if is_over else _judge(judge, released)
        found.append(
            PlanStanding(
                memory_id=release.brief,
                version=entry.header.version,
                title=read_body(entry, Version).title,
                decision_id=released.decision_id,
                release=release.release,
                ends_at=local_time(ends, plan.timezone) if ends and ends > 0 else None,
                standing=standing,
                reasons=reasons,
            )
        )
    return in_order_of_need(found)


def in_order_of_need(plans: list[PlanStanding]) -> list[PlanStanding]:
    return sorted(
        plans, key=lambda each: (get_args(Standing).index(each.standing), each.ends_at or "")
    )


def _judge(judge: Judge, released: Released) -> tuple[Standing, list[str]]:
    if revoked := _revocation(judge.log, released.entry, judge.say):
        return "revoked", revoked
    changed = _changes(judge.log, released.entry, judge.say)
    if broken := judge.faults(released, unchanged=not changed).reasons:
        return "broken", broken
    return ("outdated", changed) if changed else ("current", [])


def _changes(log: Log, decision: Entry, say: Phrasebook) -> list[str]:
    return changed_facts(log, changed_under(log, decision.header.seq), say)


def _revocation(log: Log, decision: Entry, say: Phrasebook) -> list[str]:
    if (revocation := revocation_reaching(log, decision)) is None:
        return []
    phrase = "erased_source_revoked" if revocation.erased else "source_revoked"
    date = log.first_record(revocation).at[:10]
    return [say(phrase, date=date, **dict(read_revocation(revocation)))]


def _replacement(log: Log, seq: int, say: Phrasebook) -> str:
    while later := graph.successor(log, seq):
        seq = later
    return say("plan_replaced", decision_id=log.entry(seq).header.subject)
