"""Constraints on which sessions a plan has."""

from collections.abc import Iterator

from mnemo.model.event.facts import Occurrence
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.planner.checker.context import Context
from mnemo.planner.checker.resources import has_only_closed_rooms


def cancellation_agrees(context: Context) -> Iterator[Finding]:
    """The plan is cancelled exactly when the brief is, and then keeps only what has begun."""
    if context.facts.brief.cancelled:
        all_begun = context.by_id.keys() <= context.situation.settled.keys()
        if not (context.plan.cancelled and all_begun):
            yield finding(FindingCode.CANCELLED)
    elif context.plan.cancelled:
        yield finding(FindingCode.RESUMED)


def past_unchanged(context: Context) -> Iterator[Finding]:
    for id_, slot in context.situation.settled.items():
        if context.by_id.get(id_) != slot:
            yield finding(FindingCode.PAST, id_)


def unique_ids(context: Context) -> Iterator[Finding]:
    for slot in context.plan.sessions:
        if context.by_id[slot.id] is not slot:
            yield finding(FindingCode.UNWANTED, slot.id)


def only_wanted_sessions(context: Context) -> Iterator[Finding]:
    for slot in context.unwanted:
        yield finding(FindingCode.UNWANTED, slot.id)


def split_only_if_granted(context: Context) -> Iterator[Finding]:
    for slot in context.to_come:
        if context.parts[slot.occurrence] > 1 and slot.occurrence not in context.plan.grants.split:
            yield finding(FindingCode.UNWANTED, slot.id)


def every_session_planned(context: Context) -> Iterator[Finding]:
    for wanted in context.facts.occurrences.values():
        if not context.parts[wanted.id] and not _may_be_left_out(context, wanted):
            yield finding(FindingCode.MISSING, wanted.id)


def _may_be_left_out(context: Context, wanted: Occurrence) -> bool:
    facts, plan, activity = context.facts, context.plan, wanted.activity
    if activity.optional and activity.id in plan.grants.dropped:
        return True
    if wanted.id in plan.grants.cancelled and not activity.is_break:
        return True
    if activity.audience == "choice" and wanted.id not in facts.pins:
        return True
    if wanted.date and facts.hours[wanted.date].end <= context.situation.not_before:
        return True
    if wanted.date and has_only_closed_rooms(facts, wanted.id, wanted.date):
        return True
    if wanted.date and activity.is_break:
        day = facts.days[wanted.date]
        opens = day.at(activity.within.start or day.start, facts.brief.timezone)
        work = (s for s in plan.sessions if s.day == wanted.date and not s.is_break)
        return all(slot.ends <= opens for slot in work)
    return False
