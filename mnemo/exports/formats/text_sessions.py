"""A full plan as plain text."""

from collections.abc import Sequence
from itertools import groupby

from mnemo.describe import programme_advice
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.notices import notices
from mnemo.describe.programme import Programme
from mnemo.exports.formats.text_frame import field_line, long_date
from mnemo.model.event.plan import Slot

Block = list[str]


def blocks_of(document: PlanDocument) -> list[Block]:
    """Build the paragraphs of the audience's sessions. A session's own sheet names its people."""
    programme, plan = document.differences.programme, document.plan
    say, audience = document.say, document.audience
    slots = programme.sessions_of(plan, audience)
    setting = [
        field_line(say, "zone", plan.timezone),
        field_line(say, "strategy", document.arrangement),
    ]
    if audience:
        kind, key = split_audience(audience)
        setting.append(field_line(say, "for", document.audience_name))
        if kind == "person" and key in plan.waiting_list:
            setting.append(say("now_waiting", place=plan.waiting_list.index(key) + 1))
        elif not slots:
            setting += document.remarks
    blocks = [[say("cancelled_heading")]] if plan.cancelled else [setting]
    for day, own in groupby(slots, key=lambda slot: slot.day):
        with_names = split_audience(audience).kind == "session"
        blocks.append(
            [long_date(say, day), *(line for s in own for line in _lines(programme, s, with_names))]
        )

    blocks.append(changes_block(document))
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


def _lines(programme: Programme, slot: Slot, with_names: bool) -> Block:
    session = programme.session(slot)
    details = [programme.session_name(slot.id), *map(programme.name, slot.resources)]
    if slot.size and not slot.is_break:
        details.append(programme.say("head_count", participants=slot.size))
    names = programme.named_session(slot).names if with_names else []
    return [f"{session.start}–{session.end}  {' · '.join(details)}", *(f"  {n}" for n in names)]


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
        _titled(say("checklist"), [f"[ ] {item}" for item in (*document.due_checks, *to_do)]),
    ]


def _titled(heading: str, lines: Sequence[str]) -> Block:
    return [heading, *lines] if lines else []
