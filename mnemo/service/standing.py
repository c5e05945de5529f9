"""Whether released plans, and other decisions, still hold."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from mnemo.errors import InvalidInput, LimitExceeded, NotFound
from mnemo.formats import advice
from mnemo.formats.phrases import Language, Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.planner.full import standing_plan
from mnemo.planner.simple import plan_brief
from mnemo.planner.situation import Situation
from mnemo.records.brief import Brief
from mnemo.records.clock import instant_on, local_time, minutes_of
from mnemo.records.content import as_object
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import Plan
from mnemo.records.validation import Input, Record
from mnemo.service.arguments import ReplyLanguage
from mnemo.service.basis import read_revocation, revocation_reaching
from mnemo.service.caller import Caller
from mnemo.service.lookup import find_latest
from mnemo.service.preparing import brief_in
from mnemo.service.releases import Released, current_facts, programme_for, title_of
from mnemo.store import catalog, clock, graph
from mnemo.store.log import Log, read_body, read_version

Standing = Literal["revoked", "broken", "outdated", "current", "superseded", "finished"]
_MOST_PLANS = 200
_MOST_REASONS = 8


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


def check_plans(caller: Caller, request: CheckPlans) -> PlansChecked:
    with caller.tenant.read() as log:
        plans = standings(
            log, catalog.latest_releases(log), request.language, request.include_finished
        )
    return _first_of(plans, request.language)


def affected_by(caller: Caller, memory_id: str, language: Language = "en") -> PlansChecked:
    """The latest releases that rest on a memory, other than those that are over."""
    with caller.tenant.read() as log:
        head = catalog.head(log, memory_id)
        replaced = log.position(memory_id, head.version - 1) if head else None
        plans = standings(log, releases_on(log, memory_id, replaced), language, False)
    return _first_of(plans, language)


def _first_of(plans: list[PlanStanding], language: Language) -> PlansChecked:
    more = len(plans) - _MOST_PLANS
    note = Phrasebook(language)("plans_not_shown", count=more) if more > 0 else ""
    return PlansChecked(plans=plans[:_MOST_PLANS], note=note)


def affected_plans(caller: Caller, memory_id: str) -> list[PlanStanding]:
    return affected_by(caller, memory_id).plans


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


def standing_of(log: Log, decision: Entry, say: Phrasebook) -> tuple[Standing, list[str]]:
    """For any decision, however old."""
    later = graph.successor(log, decision.header.seq)
    replaced = [_replacement(log, later, say)] if later else []
    if revoked := _revocation(log, decision, say):
        return "revoked", revoked + replaced
    if replaced:
        return "superseded", replaced
    if decision.erased:
        return "broken", [say("decision_erased")]
    if decision.header.kind == "release":
        for plan in standings(log, [decision], say.language, include_finished=True):
            return plan.standing, plan.reasons
        return "broken", _changes(log, decision, say)  # its brief is gone
    changes = _changes(log, decision, say)
    return ("outdated" if changes else "current"), changes


def standings(
    log: Log, releases: Iterable[Entry], language: Language, include_finished: bool
) -> list[PlanStanding]:
    found, say, now = [], Phrasebook(language), clock.this_minute()
    for released in map(Released.of, releases):
        release, plan = released.release, released.release.plan
        ends, entry = _end_of(plan), find_latest(log, release.brief)
        is_over = ends is None or ends <= now
        if isinstance(plan, FullPlan) and plan.cancelled:
            is_over = bool((as_object(read_version(entry).content) or {}).get("cancelled"))
        is_gone = entry.header.kind == "retirement" or entry.erased
        if is_gone or (is_over and not include_finished):
            continue
        standing, reasons = ("finished", []) if is_over else _judge(log, released, entry, say, now)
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


def _end_of(plan: Plan | FullPlan) -> int | None:
    if isinstance(plan, FullPlan):
        return max((slot.ends for slot in plan.sessions), default=None)
    return instant_on(
        min(plan.date, "9000-01-01"), minutes_of(plan.sessions[-1].end), plan.timezone
    )


def _judge(
    log: Log, released: Released, entry: Entry, say: Phrasebook, now: int
) -> tuple[Standing, list[str]]:
    if revoked := _revocation(log, released.entry, say):
        return "revoked", revoked
    changed = _changes(log, released.entry, say)
    if not changed:
        return "current", []
    broken = faults_of(log, released, entry, say, now)
    return ("broken", broken) if broken else ("outdated", changed)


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


def _changes(log: Log, decision: Entry, say: Phrasebook) -> list[str]:
    found = []
    for seq in graph.outdated_under(log, decision.header.seq)[:_MOST_REASONS]:
        then = log.entry(seq)
        now, version = find_latest(log, then.header.subject).header, then.header.version
        title = title_of(log, now.subject)
        if then.erased:
            found.append(say("fact_erased", title=title, version=version))
        elif now.kind == "retirement":
            found.append(say("fact_forgotten", title=title))
        else:
            found.append(say("fact_changed", title=title, before=version, after=now.version))
    return found


def faults_of(log: Log, released: Released, brief: Entry, say: Phrasebook, now: int) -> list[str]:
    """Why a released plan does not fit this version of its brief, and its links as they are."""
    try:
        return _faults(log, released, brief, say, now)
    except (InvalidInput, LimitExceeded, NotFound) as error:
        return [error.message]


def _faults(log: Log, released: Released, entry: Entry, say: Phrasebook, now: int) -> list[str]:
    memory_id, plan = entry.header.subject, released.release.plan
    brief = brief_in(memory_id, read_body(entry, Version))
    if isinstance(brief, Brief) and isinstance(plan, Plan):
        outcome = plan_brief(brief, None if plan.strategy == "single" else plan.strategy)
        holds = outcome.plan is not None and _timetable(outcome.plan) == _timetable(plan)
        return [] if holds else advice.outcome_reasons(say, brief, outcome)[:1] or [say("differs")]
    if isinstance(brief, Brief) or not isinstance(plan, FullPlan):
        return [say("differs")]
    linked = current_facts(log, memory_id, brief)
    _, findings = standing_plan(Situation(linked.facts, plan, now))
    return programme_for(log, linked, released, say).reasons(findings)


def _timetable(plan: Plan) -> object:
    return plan.date, plan.timezone, [(session.start, session.end) for session in plan.sessions]
