"""A plan as plain text: the frame that every plan has, and the body of a simple one."""

from collections.abc import Sequence

from mnemo.common.text import one_line
from mnemo.describe import advice
from mnemo.describe.document import Stamp
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import BasisItem, Plan
from mnemo.model.event.simple_brief import Brief


def render_release(
    say: Phrasebook, title: str, body: list[list[str]], stamp: Stamp, *, with_basis: bool = True
) -> str:
    foot = [
        *(_basis(say, stamp) if with_basis else ()),
        field_line(say, "release", stamp.release),
        field_line(say, "decision", stamp.decision_id),
        field_line(say, "checked", stamp.checked_at),
    ]
    return _page([say("heading"), title], *body, foot, advice.limits(say))


def _basis(say: Phrasebook, stamp: Stamp) -> list[str]:
    def version(item: BasisItem) -> str:
        return f"{item.memory_id}, version {item.version}"

    return [
        say("basis"),
        field_line(say, "brief", version(stamp.brief)),
        field_line(say, "hash", stamp.brief.entry_hash),
        *(field_line(say, "source", source) for source in stamp.source_refs),
        *(field_line(say, "linked", f"{name} ({version(item)})") for name, item in stamp.linked),
    ]


def render_draft(say: Phrasebook, title: str, body: list[list[str]]) -> str:
    foot = [say("draft"), say("snapshot"), say("books_nothing")]
    return _page([say("draft_heading"), title], *body, foot)


def render_options(
    say: Phrasebook,
    status: str,
    title: str,
    reasons: list[str],
    options: Sequence[tuple[str, str, str]],
) -> str:
    """Say why there is no plan yet, and give each option's name, label and cost."""
    lines = [
        line
        for name, label, cost in options
        for line in (say("field", name=name, value=label), f"  {cost}")
    ]
    return _page([say(status), title], reasons, *([[say("options"), *lines]] if lines else []))


def running_order(
    say: Phrasebook, brief: Brief, plan: Plan, due: Sequence[str] = ()
) -> list[list[str]]:
    setting = [
        field_line(say, "date", long_date(say, plan.date)),
        field_line(say, "window", f"{brief.start}–{brief.end} ({plan.timezone})"),
        field_line(say, "capacity", brief.capacity),
        field_line(say, "strategy", say(plan.strategy)),
    ]
    sessions = [say("sessions"), *(say("session", **dict(session)) for session in plan.sessions)]
    if len(plan.sessions) > 1:
        sessions.append(say("transition", minutes=brief.transition_minutes))
    totals = [
        say("totals"),
        field_line(say, "expected", brief.participants),
        field_line(say, "scheduled", plan.scheduled_participants),
        field_line(say, "waiting", plan.waitlisted_participants),
    ]
    to_do = [*due, *advice.checklist(say, brief, plan)]
    checklist = [say("checklist"), *(f"[ ] {item}" for item in to_do)]
    return [setting, sessions, totals, checklist]


def long_date(say: Phrasebook, day: str) -> str:
    return f"{say.date(day)} ({day})"


def field_line(say: Phrasebook, name: str, value: object) -> str:
    return say("field", name=say(name), value=value)


def _page(*blocks: list[str]) -> str:
    # A title or a source stays on its line, so it cannot pass for a session or a stamp.
    return "\n\n".join("\n".join(map(one_line, block)) for block in blocks) + "\n"
