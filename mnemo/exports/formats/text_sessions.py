"""A full plan as plain text."""

from collections.abc import Sequence
from itertools import groupby

from mnemo.describe import details, programme_advice
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.notices import notices
from mnemo.describe.session import Session
from mnemo.describe.unmet import unmet
from mnemo.exports.formats.text_frame import field_line, long_date

Block = list[str]


def blocks_of(document: PlanDocument) -> list[Block]:
    """Build the paragraphs of the audience's sessions. A session's own sheet names its people."""
    programme, plan = document.differences.programme, document.plan
    say, audience = document.say, document.audience
    setting = [
        field_line(say, "zone", document.timezone),
        field_line(say, "strategy", document.arrangement),
        *details.organiser_lines(document),
    ]
    if audience:
        kind, key = split_audience(audience)
        setting.append(field_line(say, "for", document.audience_name))
        if kind == "person" and key in plan.waiting_list:
            setting.append(say("now_waiting", place=plan.waiting_list.index(key) + 1))
        elif not document.sessions:
            setting += document.remarks
    blocks = [[say("cancelled_heading")]] if plan.cancelled else [setting]
    for day, own in groupby(document.listed_sessions, key=lambda session: session.day):
        blocks.append([long_date(say, day), *(line for s in own for line in _lines(document, s))])

    blocks += [details.cancelled_without_a_time(document), changes_block(document)]
    blocks.append(_details(say("details_heading"), details.for_participants(document)))
    blocks.append(_details(say("for_staff_heading"), details.for_staff(document)))
    waiting = [programme.person(id_) for id_ in programme.roster_ids(plan.waiting_list)]
    if audience in (None, "waiting_list"):
        blocks.append(
            _titled(say("waiting_heading"), [f"{n}. {w}" for n, w in enumerate(waiting, 1)])
        )
    if audience is None:
        blocks += _for_the_organiser(document)
    return [block for block in blocks if block]


def changes_block(document: PlanDocument) -> Block:
    say, baseline = document.say, document.baseline
    if baseline is None or baseline is document.previous:
        heading = say("changes_heading")
    else:
        heading = say("changes_since_heading", release=baseline.number)
    people = (say("field", name=who, value=line) for who, line in document.personal_notices)
    return _titled(heading, [*document.changes, *(people if document.audience is None else ())])


def _lines(document: PlanDocument, session: Session) -> Block:
    say, programme = document.say, document.programme
    used = filter(None, (session.room, *session.trainers, *session.equipment))
    parts = [session.name, session.track, *(each.name for each in used)]
    if session.cancelled:
        parts.insert(0, say("cancelled_heading"))
    elif session.size and not session.is_break:
        parts.append(say("head_count", participants=session.size))
    is_own_sheet = split_audience(document.audience).kind == "session"
    people = session.people if is_own_sheet and not session.cancelled else ()
    return [
        f"{session.start:%H:%M}–{session.end:%H:%M}  {' · '.join(filter(None, parts))}",
        *(f"  {programme.person(person.id)}" for person in people),
    ]


def _details(heading: str, subjects: list[details.Detail]) -> Block:
    lines = [line for about, own in subjects for line in (about, *(f"  {each}" for each in own))]
    return _titled(heading, lines)


def _for_the_organiser(document: PlanDocument) -> list[Block]:
    say, programme, plan = document.say, document.differences.programme, document.plan
    totals = [
        field_line(say, "expected", len(programme.facts.people)),
        field_line(say, "scheduled", len(plan.placed)),
        field_line(say, "waiting", len(plan.waiting_list)),
    ]
    undecided = map(programme.person, programme_advice.without_choices(programme, plan))
    to_do = programme_advice.checklist(programme, plan, len(notices(document.differences)))
    return [
        _titled(say("totals"), totals if plan.placed else []),
        _titled(say("without_choices_heading"), list(undecided)),
        _titled(say("warnings_heading"), programme_advice.warnings(programme, plan)),
        _titled(say("unmet_heading"), unmet(programme, plan)),
        _titled(say("checklist"), [f"[ ] {item}" for item in (*document.due_checks, *to_do)]),
    ]


def _titled(heading: str, lines: Sequence[str]) -> Block:
    return [heading, *lines] if lines else []
