"""Sentences about a simple brief's outcome, for previews and printed plans alike."""

from collections.abc import Sequence

from mnemo.common.times import clock_of, minutes_of
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Option, Outcome, Plan
from mnemo.model.event.plan import Finding
from mnemo.model.event.simple_as_full import as_facts
from mnemo.model.event.simple_brief import Brief


def option_reasons(say: Phrasebook, brief: Brief, option: Option) -> list[str]:
    if option.feasible:
        return []
    return [
        say(
            "too_long",
            required=option.required_minutes,
            sessions=option.required_sessions,
            available=option.available_minutes,
            start=clock_of(minutes_of(brief.end) - option.available_minutes),
            end=brief.end,
        )
    ]


def outcome_reasons(say: Phrasebook, brief: Brief, outcome: Outcome) -> list[str]:
    if outcome.status == "ready":
        return []
    if outcome.status == "needs_decision":
        overfull = say("overfull", participants=brief.participants, capacity=brief.capacity)
        return [overfull, say("choose")]
    if outcome.findings:
        return faults(say, brief, outcome.findings)
    tried = [option for option in outcome.options if outcome.strategy in (None, option.strategy)]
    reasons = (reason for option in tried for reason in option_reasons(say, brief, option))
    return list(dict.fromkeys(reasons))


def faults(say: Phrasebook, brief: Brief, findings: Sequence[Finding]) -> list[str]:
    """Put the checker's findings about a simple plan into sentences."""
    sessions = [int(each.session.partition("/")[2]) for each in findings if each.session]
    facts = as_facts(brief, max(sessions, default=1), say("the_room"))
    # The pin stands for the start of the window, and the organiser never wrote it.
    reasons = Programme(say, facts).reasons(each for each in findings if each.rule != "pin")
    return reasons or ([say("differs")] if findings else [])


def checklist(say: Phrasebook, brief: Brief, plan: Plan) -> list[str]:
    first, last = plan.sessions[0], plan.sessions[-1]
    items = [say("check_room", start=first.start, end=last.end, seats=brief.capacity)]
    if len(plan.sessions) > 1:
        items.append(say("check_groups", groups=len(plan.sessions)))
    if plan.waitlisted_participants:
        items.append(say("check_waiting", waiting=plan.waitlisted_participants))
    return [*items, say("check_told")]


def limits(say: Phrasebook) -> list[str]:
    return [say("snapshot"), say("books_nothing"), say("declared")]
