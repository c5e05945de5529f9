"""A planner's outcome as callers see it. A simple and a full brief share one form."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.describe import advice, programme_advice
from mnemo.describe.differences import Differences
from mnemo.describe.notices import Notice, notices_for
from mnemo.describe.programme import Programme
from mnemo.describe.replies import (
    FullSession,
    NamedSession,
    SessionChange,
    cancelled_session,
    full_session,
    named_session,
    session_change,
)
from mnemo.describe.unmet import unmet
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Option, Outcome, PlanStatus, Session
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.changes import changes_between
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Cost, FullPlan
from mnemo.model.event.ranks import rank_of
from mnemo.model.event.satisfaction import Satisfaction, satisfaction
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.full import FullOutcome
from mnemo.planner.options import Candidate

MAX_ITEMS = 500
_MAX_IN_AN_OPTION = 60
_OF_SEATING = {
    FindingCode.NO_SEATING,
    FindingCode.FEW_ALLOWED,
    FindingCode.FEW_CHOICES,
    FindingCode.ROUND_SEATS,
    FindingCode.ROUND_PLACES,
    FindingCode.ONLY_TAGS,
}


class Choice(Option):
    label: str
    reasons: list[str]


class FullChoice(Cost):
    label: str
    reasons: list[str]
    changes: list[SessionChange]
    waiting_list: list[str]
    satisfaction: Satisfaction | None = None


class Preview(Record):
    status: PlanStatus
    inputs: Brief | dict[str, Any] = Field(description="The brief, without its people.")
    strategy: str | None
    sessions: list[Session] | list[NamedSession] | list[FullSession]
    scheduled_participants: int
    waitlisted_participants: int
    options: list[Choice] | list[FullChoice]
    reasons: list[str]
    checklist: list[str]
    limits: list[str]
    waiting_list: list[str] = Field(default=[], description="Roster ids, first in line first.")
    waiting_names: list[str] = Field(default=[], description='With audience "waiting_list".')
    changes: list[SessionChange] = Field(default=[], description="Since the last release.")
    notices: list[Notice] = Field(default=[], description="Who must be told, and what.")
    warnings: list[str] = []
    proven: bool = Field(default=True, description="False if this is only the best plan found.")
    ends_at: str | None = None
    rank_sum: int | None = None
    satisfaction: Satisfaction | None = Field(default=None, description="How choices were met.")
    unmet: list[str] = Field(default=[], description="The other goals that the plan gives up.")
    cancelled_sessions: list[FullSession] = Field(
        default=[], description="They hold nothing, and stay on programmes."
    )
    note: str = ""


def simple_preview(say: Phrasebook, brief: Brief, outcome: Outcome) -> Preview:
    plan = outcome.plan
    choices = [
        Choice(
            **dict(option),
            label=say(option.strategy),
            reasons=advice.option_reasons(say, brief, option),
        )
        for option in outcome.options
    ]
    return Preview(
        status=outcome.status,
        inputs=brief,
        strategy=outcome.strategy,
        sessions=list(plan.sessions) if plan else [],
        scheduled_participants=plan.scheduled_participants if plan else 0,
        waitlisted_participants=plan.waitlisted_participants if plan else 0,
        options=choices,
        reasons=advice.outcome_reasons(say, brief, outcome),
        checklist=advice.checklist(say, brief, plan) if plan else [],
        limits=advice.limits(say),
    )


def full_preview(
    programme: Programme, outcome: FullOutcome, previous: FullPlan | None, audience: str | None
) -> Preview:
    say, chosen = programme.say, outcome.chosen
    reasons = _reasons(programme, outcome, previous)
    warnings = programme_advice.warnings(programme, chosen.plan if chosen else None)
    warnings += programme_advice.never_running(programme, outcome.never_run)
    tried = (option.cost for option in outcome.options if option.cost.worked_out)
    preview = Preview(
        status=outcome.status,
        inputs=_without_people(programme.facts.brief),
        strategy=chosen and chosen.cost.strategy,
        sessions=[],
        scheduled_participants=0,
        waitlisted_participants=0,
        options=[_choice(programme, option, previous) for option in outcome.options],
        reasons=[*reasons, say("choose")] if outcome.status == "needs_decision" else reasons,
        checklist=[],
        limits=advice.limits(say),
        warnings=[warning for warning in warnings if warning not in reasons],
        proven=chosen.cost.proven if chosen else all(cost.proven for cost in tried),
    )
    if chosen is None or chosen.plan is None:
        return preview
    plan = chosen.plan
    programme.check_audience(plan, audience)
    slots = programme.sessions_of(plan, audience)
    cancelled = programme.cancelled_sessions_of(plan, audience)
    differences = Differences(programme, previous, plan)
    told = notices_for(differences, audience, with_names=audience is not None)
    changes = differences.session_changes()
    waiting = programme.roster_ids(plan.waiting_list)
    show = named_session if audience else full_session
    lists: dict[str, Sequence[object]] = {
        "sessions": slots,
        "cancelled_sessions": cancelled,
        "changes": changes,
        "notices": told,
        "waiting_list": waiting,
    }
    cut = [
        f"{MAX_ITEMS} of {len(items)} {name}"
        for name, items in lists.items()
        if len(items) > MAX_ITEMS
    ]
    waiting = waiting[:MAX_ITEMS]
    return preview.model_copy(
        update={
            "sessions": [show(programme, slot) for slot in slots[:MAX_ITEMS]],
            "scheduled_participants": len(plan.placed),
            "waitlisted_participants": len(plan.waiting_list),
            "waiting_list": waiting,
            "waiting_names": [
                programme.person(id_) for id_ in waiting if audience == "waiting_list"
            ],
            "changes": changes[:MAX_ITEMS],
            "notices": told[:MAX_ITEMS],
            "checklist": programme_advice.checklist(programme, plan, len(told)),
            "warnings": preview.warnings + ([] if chosen.cost.proven else [say("best_found")]),
            "ends_at": chosen.cost.ends_at,
            "rank_sum": rank_sum(programme, plan),
            "satisfaction": satisfaction(programme.facts, plan),
            "unmet": unmet(programme, plan),
            "cancelled_sessions": [cancelled_session(programme, s) for s in cancelled[:MAX_ITEMS]],
            "note": f"Shown: {', '.join(cut)}. The json export has them all." if cut else "",
        }
    )


def refused_preview(say: Phrasebook, brief: Brief | FullBrief, reasons: list[str]) -> Preview:
    """The blocked preview of a brief that the gate would refuse whatever its plan."""
    return Preview(
        status="blocked",
        inputs=brief if isinstance(brief, Brief) else _without_people(brief),
        strategy=None,
        sessions=[],
        scheduled_participants=0,
        waitlisted_participants=0,
        options=[],
        reasons=reasons,
        checklist=[],
        limits=advice.limits(say),
    )


def _reasons(programme: Programme, outcome: FullOutcome, previous: FullPlan | None) -> list[str]:
    lacks_seats = any(found.rule in _OF_SEATING for found in outcome.findings)
    tags = programme_advice.nobody_tagged(programme) if lacks_seats else []
    ways_on = []
    if previous:
        ways_on += programme_advice.other_rooms(programme, previous, outcome.findings)
        ways_on += programme_advice.skipping(programme, previous, outcome.findings, outcome.as_of)
    # The checker and the solver may find the same collision.
    return list(dict.fromkeys([*tags, *programme.reasons(outcome.findings), *ways_on]))


def _without_people(brief: FullBrief) -> dict[str, Any]:
    return brief.model_dump(
        mode="json", exclude_unset=True, exclude={"roster": {"people", "apart"}}
    )


def rank_sum(programme: Programme, plan: FullPlan) -> int | None:
    ranks = programme.facts.ranks
    seated = (
        (slot.activity, person) for slot in plan.sessions if slot.round for person in slot.people
    )
    return (
        sum(rank_of(activity, ranks.get(person, {})) for activity, person in seated)
        if ranks
        else None
    )


def _changes(
    programme: Programme, previous: FullPlan | None, plan: FullPlan
) -> list[SessionChange]:
    return [session_change(programme, change) for change in changes_between(previous, plan)]


def _choice(programme: Programme, option: Candidate, previous: FullPlan | None) -> FullChoice:
    plan = option.plan
    return FullChoice(
        **dict(option.cost),
        label=programme.label(option.cost.strategy),
        reasons=programme_advice.given_up(programme, previous, plan)
        if plan
        else programme.reasons(option.findings),
        changes=_changes(programme, previous, plan)[:_MAX_IN_AN_OPTION] if plan else [],
        waiting_list=programme.roster_ids(plan.waiting_list)[:MAX_ITEMS] if plan else [],
        satisfaction=satisfaction(programme.facts, plan) if plan else None,
    )
