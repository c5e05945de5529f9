"""A plan as plain text."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from mnemo.formats import advice
from mnemo.formats.phrases import Phrasebook
from mnemo.records.brief import Brief
from mnemo.records.plan import BasisItem, Outcome, Plan

CONTENT_TYPE = "text/plain;charset=utf-8"
_LINE_BREAKS_AND_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


@dataclass(frozen=True)
class Stamp:
    """What the gate vouches for, as printed at the foot of a released plan."""

    brief: BasisItem
    source_refs: tuple[str, ...]
    release: int
    decision_id: str
    checked_at: str


def filename(brief: Brief, release: int) -> str:
    plain = unicodedata.normalize("NFKD", brief.title).encode("ascii", "ignore").decode()
    name = "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:60].rstrip("-")
    return f"{name or 'plan'}-{brief.event_date}-r{release}.txt"


def render_release(say: Phrasebook, brief: Brief, plan: Plan, stamp: Stamp) -> str:
    basis = [
        say("basis"),
        _field(say, "brief", f"{stamp.brief.memory_id}, version {stamp.brief.version}"),
        _field(say, "hash", stamp.brief.entry_hash),
        *(_field(say, "source", source) for source in stamp.source_refs),
        _field(say, "release", stamp.release),
        _field(say, "decision", stamp.decision_id),
        _field(say, "checked", stamp.checked_at),
    ]
    heading = [say("heading"), brief.title]
    return _page(heading, *_running_order(say, brief, plan), basis, advice.limits(say))


def render_draft(say: Phrasebook, brief: Brief, outcome: Outcome) -> str:
    """The plan marked as a draft, or why there is none and what the options are."""
    if outcome.plan is not None:
        heading = [say("draft_heading"), brief.title]
        foot = [say("draft"), say("snapshot"), say("books_nothing")]
        return _page(heading, *_running_order(say, brief, outcome.plan), foot)
    options = [say("options")]
    for option in outcome.options:
        options.append(say("field", name=option.strategy, value=say(option.strategy)))
        cost = say(
            "option",
            placed=option.planned_participants,
            waiting=option.waitlisted_participants,
            required=option.required_minutes,
            available=option.available_minutes,
        )
        refusal = " ".join([say("impossible"), *advice.option_reasons(say, brief, option)])
        options.append(f"  {cost if option.feasible else refusal}")
    reasons = advice.outcome_reasons(say, brief, outcome)
    return _page([say(outcome.status), brief.title], reasons, options)


def _running_order(say: Phrasebook, brief: Brief, plan: Plan) -> list[list[str]]:
    from babel.dates import format_date  # slow to import, and most calls never print a date

    day = format_date(date.fromisoformat(plan.date), "full", locale=say.language)
    setting = [
        _field(say, "date", f"{day} ({plan.date})"),
        _field(say, "window", f"{brief.start}–{brief.end} ({plan.timezone})"),
        _field(say, "capacity", brief.capacity),
        _field(say, "strategy", say(plan.strategy)),
    ]
    sessions = [say("sessions"), *(say("session", **dict(session)) for session in plan.sessions)]
    if len(plan.sessions) > 1:
        sessions.append(say("transition", minutes=brief.transition_minutes))
    totals = [
        say("totals"),
        _field(say, "expected", brief.participants),
        _field(say, "scheduled", plan.scheduled_participants),
        _field(say, "waiting", plan.waitlisted_participants),
    ]
    checklist = [say("checklist"), *(f"[ ] {item}" for item in advice.checklist(say, brief, plan))]
    return [setting, sessions, totals, checklist]


def _field(say: Phrasebook, name: str, value: object) -> str:
    return say("field", name=say(name), value=value)


def _page(*blocks: list[str]) -> str:
    # A title or a source stays on its line, so it cannot pass for a session or a stamp.
    flat = (
        "\n".join(_LINE_BREAKS_AND_CONTROLS.sub(" ", line) for line in block) for block in blocks
    )
    return "\n\n".join(flat) + "\n"
