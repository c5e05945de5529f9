"""Who must be told of a new plan, and what: only what changed for them."""

from collections import defaultdict
from collections.abc import Iterator

from mnemo.formats.audiences import sessions_of, split_audience
from mnemo.formats.programme import Programme
from mnemo.records.changes import Change, changes_between, reseated
from mnemo.records.full_plan import FullPlan, Slot
from mnemo.records.validation import Record

EVERYONE = "everyone"
_KINDS = ("everyone", "person", "group", "session", "room")


class Notice(Record):
    audience: str
    text: str


def notices(programme: Programme, old: FullPlan | None, new: FullPlan) -> list[Notice]:
    if old is None:
        return []
    told: dict[str, list[str]] = defaultdict(list)
    changes = changes_between(old, new)
    for change in changes:
        for audience in dict.fromkeys(_concerned(programme, change, new)):
            told[audience].append(describe(programme, change))
    if new.cancelled and not old.cancelled:
        line = programme.say("all_cancelled", title=programme.facts.brief.title)
        told = {audience: [line] for audience in (EVERYONE, *told)}
    else:
        for audience, line in about_places(programme, old, new):
            told[audience].append(line)
    in_order = sorted(told, key=lambda audience: _KINDS.index(split_audience(audience).kind))
    return [Notice(audience=audience, text="\n".join(told[audience])) for audience in in_order]


def notices_for(
    programme: Programme, old: FullPlan | None, new: FullPlan, audience: str | None
) -> list[Notice]:
    """An audience's own notices, with those to the wider audiences that it is part of."""
    told = notices(programme, old, new)
    if audience is None:
        return told
    kind, key = split_audience(audience)
    theirs = {audience}
    is_participant = kind == "person" and key in programme.facts.people
    if is_participant or kind == "group":
        theirs |= {EVERYONE, *(f"session:{slot.id}" for slot in sessions_of(new, audience))}
    if is_participant:
        theirs |= {f"group:{name}" for name, ids in new.groups.items() if key in ids}
    return [notice for notice in told if notice.audience in theirs]


def describe(programme: Programme, change: Change) -> str:
    say, (id_, before, after) = programme.say, change
    session = programme.session_name(id_)
    if before is None or after is None:
        slot = before or after
        assert slot is not None
        setting = ", ".join(filter(None, _aspects(programme, slot)))
        if after:
            return say("session_added", session=session, after=setting)
        return say("session_removed", session=session, before=setting)
    differences = [
        say("instead", after=now or say("nobody"), before=was or say("nobody"))
        for was, now in zip(_aspects(programme, before), _aspects(programme, after), strict=True)
        if was != now
    ]
    when = programme.time(before.starts)
    return say("session_changed", session=session, when=when, what=", ".join(differences))


def _aspects(programme: Programme, slot: Slot) -> tuple[str, str, str]:
    room = programme.name(slot.room) if slot.room else ""
    return programme.hours(slot), room, " + ".join(map(programme.name, slot.staff))


def _concerned(programme: Programme, change: Change, plan: FullPlan) -> Iterator[str]:
    slots = [slot for slot in (change.before, change.after) if slot]
    only_staff = len(slots) == 2 and slots[0].setting[:3] == slots[1].setting[:3]
    for slot in slots:
        resources = programme.facts.resources
        staff = (k for k in slot.staff if k not in resources or resources[k].kind == "person")
        yield from (f"person:{key}" for key in staff)
        if slot.room and not only_staff:
            yield f"room:{slot.room}"
        if slot.round or slot.occurrence in plan.grants.split:
            # Those who join or leave a run or a part are told one by one.
            if len(slots) == 2 or programme.facts.roster is None or slot.expected:
                yield f"session:{slot.id}"
        else:
            yield f"group:{slot.group}" if slot.group else EVERYONE


def about_places(programme: Programme, old: FullPlan, new: FullPlan) -> Iterator[tuple[str, str]]:
    say, slots = programme.say, {slot.id: slot for slot in new.sessions}
    was_placed, was_waiting = set(old.placed), set(old.waiting_list)
    queue = {person: place for place, person in enumerate(new.waiting_list, start=1)}
    if programme.facts.roster is None:
        if (more := len(new.waiting_list) - len(old.waiting_list)) > 0:
            yield EVERYONE, say("some_wait", count=more)
        elif promoted := len(was_waiting.intersection(new.placed)):
            yield EVERYONE, say("some_placed", count=promoted)
        return

    def with_places(ids: list[str]) -> str:
        return "; ".join(_with_its_place(programme, slots[id_]) for id_ in ids)

    for person in (person for person in queue if person not in was_waiting):
        yield f"person:{person}", say("now_waiting", place=queue[person])
    old_group, new_group = old.group_by_person(), new.group_by_person()
    old_ids = {slot.id for slot in old.sessions}
    for person, (left, joined) in reseated(old, new).items():
        if person in queue:
            continue
        if person not in was_placed:
            yield f"person:{person}", say("now_placed", sessions=with_places(joined))
            continue
        # A whole group hears of its added and dropped sessions together.
        left = [id_ for id_ in left if id_ in slots or _is_run(old, id_)]
        joined = [i for i in joined if i in old_ids or slots[i].round or i != slots[i].occurrence]
        if left and new_group[person] != old_group.get(person):
            yield f"person:{person}", say("new_group", group=new_group[person])
        if left:
            sessions = ", ".join(map(programme.session_name, left))
            yield f"person:{person}", say("you_leave", sessions=sessions)
        if joined:
            yield f"person:{person}", say("you_join", sessions=with_places(joined))


def _with_its_place(programme: Programme, slot: Slot) -> str:
    hours, room, _staff = _aspects(programme, slot)
    return ", ".join(filter(None, (programme.session_name(slot.id), hours, room)))


def _is_run(plan: FullPlan, id_: str) -> bool:
    return any(slot.id == id_ and slot.round for slot in plan.sessions)
