"""Whether released plans, and other decisions, still hold, and which ones a memory reaches."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from mnemo import clock
from mnemo.common.content import as_object, schema_of
from mnemo.common.times import DAY_MINUTES, local_time
from mnemo.common.validation import Record
from mnemo.core.queries.basis import read_revocation, revocation_reaching
from mnemo.core.queries.releases import Released, changed_facts
from mnemo.core.queries.restated import changed_under
from mnemo.core.queries.versions import find_latest
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.memory import Version
from mnemo.model.event.facts import Span
from mnemo.planning.faults import Faults, Judge
from mnemo.planning.verdicts import Grounds, Verdicts
from mnemo.store.derived import catalog, graph, resources
from mnemo.store.log import Log, read_body, read_version

Standing = Literal["revoked", "broken", "outdated", "current", "superseded", "finished"]


class PlanStanding(Record):
    memory_id: str
    version: int = Field(description="The brief's current version, for prepare_workshop.")
    title: str
    decision_id: str
    release: int
    ends_at: str | None
    standing: Standing = Field(description="`outdated`: a fact changed, and the plan still holds.")
    reasons: list[str]


_verdicts = Verdicts[PlanStanding | None]()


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
        if plan := _verdict(judge, Released.of(decision))[0]:
            return plan.standing, plan.reasons
        return "broken", _changes(log, decision, say)  # its brief is gone
    changes = _changes(log, decision, say)
    return ("outdated" if changes else "current"), changes


def standings(
    log: Log, releases: Iterable[int], language: Language, include_finished: bool
) -> list[PlanStanding]:
    judge = Judge(log, Phrasebook(language), clock.this_minute())
    return _standings(judge, releases, include_finished)


def plans_on(log: Log, memory_id: str, version: int, language: Language) -> list[PlanStanding]:
    """The unfinished plans that the writing of a version reached, as they stand now."""
    judge = Judge(log, Phrasebook(language), clock.this_minute())
    resting = releases_on(log, memory_id, log.position(memory_id, version - 1), judge.now)
    return _standings(judge, [*resting, *broken_by(judge, memory_id, resting)], False)


def broken_by(judge: Judge, memory_id: str, known: list[int]) -> list[int]:
    """The latest releases, other than those `known`, that meet an absence given in a memory."""
    log, entry = judge.log, judge.log.latest(memory_id)
    is_calendar = entry is not None and schema_of(read_version(entry).content) == CALENDAR_SCHEMA
    away = (judge.others.owners_of if is_calendar else judge.others.identities_in)(memory_id)
    if not away:
        return []
    using = resources.releases_using(log, (), away, Span(judge.now, 2**50), memory_id)
    causes = {memory_id, *judge.others.calendars_of(memory_id)}
    faults = {at: judge.faults(Released.of(log.entry(at))) for at in using if at not in known}
    return [at for at in faults if not causes.isdisjoint(faults[at].caused_by)]


def releases_on(log: Log, memory_id: str, seq: int | None, now: int) -> list[int]:
    """The latest releases that cite a memory, or rest at any depth on its version at `seq`.

    Those that are long over are left out.
    """
    own = catalog.latest_releases(log, catalog.from_now_on(now), resting_on=memory_id)
    others = [at for at in graph.resting_on(log, [seq])[1:] if at not in own] if seq else []
    return own + latest_releases_among(log, others, now)


def latest_releases_among(log: Log, positions: list[int], now: int) -> list[int]:
    ahead = catalog.latest_releases(log, catalog.from_now_on(now)) if positions else ()
    return sorted({*positions} & {*ahead})


def in_order_of_need(plans: list[PlanStanding]) -> list[PlanStanding]:
    return sorted(
        plans, key=lambda each: (get_args(Standing).index(each.standing), each.ends_at or "")
    )


def _standings(judge: Judge, releases: Iterable[int], include_finished: bool) -> list[PlanStanding]:
    found, known = [], _verdicts.valid_in(judge.log, judge.say.language)
    for seq in releases:
        plan, grounds = known.get(seq, (None, None))
        if not (grounds and grounds.during.start <= judge.now < grounds.during.end):
            released = Released.of(judge.log.entry(seq))
            plan, faults = _verdict(judge, released)
            if grounds := _grounds(judge, released, faults):
                known[seq] = plan, grounds
        if plan and (include_finished or plan.standing != "finished"):
            found.append(plan)
    return in_order_of_need(found)


def _verdict(judge: Judge, released: Released) -> tuple[PlanStanding | None, Faults]:
    """A release's standing, unless its brief is gone, and what the checker found."""
    release, ends = released.release, released.release.ends
    entry = find_latest(judge.log, release.brief)
    if entry.header.kind == "retirement" or entry.erased:
        return None, Faults([])
    is_over = ends is None or ends <= judge.now
    if released.full_plan and released.full_plan.cancelled:
        is_over = bool((as_object(read_version(entry).content) or {}).get("cancelled"))
    standing, faults = ("finished", Faults([])) if is_over else _judge(judge, released)
    plan = PlanStanding(
        memory_id=release.brief,
        version=entry.header.version,
        title=read_body(entry, Version).title,
        decision_id=released.decision_id,
        release=release.release,
        ends_at=local_time(ends, release.plan.timezone) if ends and ends > 0 else None,
        standing=standing,
        reasons=faults.reasons,
    )
    return plan, faults


def _grounds(judge: Judge, released: Released, faults: Faults) -> Grounds | None:
    if (reach := faults.reach) is None:
        return None
    now, (starts, ends) = judge.now, released.release.period
    # Around its event, a plan's standing moves with the clock.
    until = now + DAY_MINUTES if ends <= now else min(now + DAY_MINUTES, starts - DAY_MINUTES)
    memories = graph.subjects_under(judge.log, released.entry.header.seq) | reach.links
    for resource in faults.facts.resources.values() if faults.facts else ():
        memories.update(resource.calendars)
    memories |= judge.others.memories_near(reach)
    return Grounds(Span(now, max(until, now + 1)), memories, reach)


def _judge(judge: Judge, released: Released) -> tuple[Standing, Faults]:
    if revoked := _revocation(judge.log, released.entry, judge.say):
        return "revoked", Faults(revoked)
    changed = _changes(judge.log, released.entry, judge.say)
    if (faults := judge.faults(released, unchanged=not changed)).reasons:
        return "broken", faults
    return ("outdated" if changed else "current"), faults._replace(reasons=changed)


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
