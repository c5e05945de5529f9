"""The checklist and the warnings of a full plan."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from mnemo.describe.programme import MAX_IDS, Programme
from mnemo.model.event.brief import Activity
from mnemo.model.event.changes import paired
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, finding
from mnemo.model.event.ranks import refused_activities
from mnemo.model.event.satisfaction import satisfaction
from mnemo.planner.checker.resources import has_only_closed_rooms
from mnemo.planner.skipping import meetings_to_skip
from mnemo.planner.spare_rooms import spare_rooms

_MAX_DATES = 30
_MAX_ROOMLESS = 10


def checklist(programme: Programme, plan: FullPlan, notices: int) -> list[str]:
    say, facts = programme.say, programme.facts
    told = say("check_notices", count=notices) if notices else say("check_told")
    if plan.cancelled:
        return [told]
    items = [say("check_resources")] if facts.resources else []
    for extension in plan.grants.extensions:
        end = facts.clock(facts.hours[extension.date].end + extension.minutes)
        items.append(say("check_extension", date=say.date(extension.date), end=end))
    if plan.grants.dropped:
        titles = programme.listed([programme.title(id_) for id_ in plan.grants.dropped])
        items.append(say("check_dropped", titles=titles))
    if plan.waiting_list and facts.roster is None:
        items.append(say("check_waiting", waiting=len(plan.waiting_list)))
    return [*items, told]


def given_up(programme: Programme, previous: FullPlan | None, plan: FullPlan) -> list[str]:
    """Say which sessions an option cancels, and which pins, rounds and windows it passes."""
    held, before = {slot.occurrence for slot in plan.sessions}, previous or plan
    gone = [was.occurrence for _, was, now in paired(before, plan) if was and not now]
    gone += [id_ for id_ in plan.grants.cancelled if id_ not in before.grants.cancelled]
    lost = [id_ for id_ in gone if id_ in programme.facts.occurrences and id_ not in held]
    names = programme.listed(list(map(programme.session_name, dict.fromkeys(lost))), MAX_IDS)
    cancels = [programme.say("would_cancel", sessions=names)] if lost else []
    return [*cancels, *_pushed(programme, plan), *_overruns(programme, plan)]


def nobody_tagged(programme: Programme) -> list[str]:
    """Name the `only_tags` that nobody carries, with the activities that ask for them."""
    facts = programme.facts
    carried = {tag for person in facts.people.values() for tag in person.tags}
    closed = defaultdict(list)
    for activity in _on_offer(facts):
        if activity.only_tags and carried.isdisjoint(activity.only_tags):
            closed[", ".join(activity.only_tags)].append(activity.id)
    return programme.reasons(
        finding(FindingCode.NOBODY_TAGGED, tags=tags, titles=" ".join(ids))
        for tags, ids in closed.items()
    )


def other_rooms(programme: Programme, released: FullPlan, findings: list[Finding]) -> list[str]:
    """Name the rooms that stand empty while a session has none that it may use."""
    spare = spare_rooms(programme.facts, released, findings)
    return [
        programme.say(
            "other_rooms",
            session=programme.session_name(id_),
            rooms=programme.listed(list(map(programme.name, rooms))),
        )
        for id_, rooms in list(spare.items())[:_MAX_ROOMLESS]
    ]


def skipping(
    programme: Programme, released: FullPlan, findings: list[Finding], as_of: int
) -> list[str]:
    """Say that a course can skip the meetings that it cannot hold, and when it would then end."""
    return [
        programme.say(
            "could_skip_until" if skip.has_until else "could_skip",
            dates=programme.dates(skip.dates),
            last=programme.say.date(skip.last),
        )
        for skip in meetings_to_skip(programme.facts, released, findings, as_of)
    ]


def never_running(programme: Programme, causes: Mapping[str, Finding]) -> list[str]:
    """Name the choice activities that have no place in any round, and say why."""
    return [
        programme.say("never_runs", title=programme.title(id_), reason=programme.reasons([why])[0])
        for id_, why in causes.items()
    ]


def _overruns(programme: Programme, plan: FullPlan) -> list[str]:
    """Warn of the breaks that a delay has pushed past their window."""
    say, facts, found = programme.say, programme.facts, []
    for slot in plan.sessions:
        activity, day = facts.activities.get(slot.activity), facts.days.get(slot.day)
        if activity and day and activity.is_break and activity.within.end:
            closes = day.at(activity.within.end, facts.brief.timezone)
            if slot.ends > closes:
                times = {"end": facts.clock(slot.ends), "closes": facts.clock(closes)}
                found.append(say("overrun", session=programme.session_name(slot.id), **times))
    return found


def warnings(programme: Programme, plan: FullPlan | None) -> list[str]:
    """List a plan's warnings; with no plan yet, those that any plan would have."""
    say = programme.say
    found = list(_about_sessions(programme, plan)) if plan and not plan.cancelled else []
    found += [*nobody_tagged(programme), *_too_exclusive(programme), *_lost_choices(programme)]
    if undecided := without_choices(programme, plan):
        found.append(say("no_choices", count=len(undecided)))
    if plan and programme.earlier is None:
        found += _short_lists(programme, plan)
    if plan and (kept := _in_withdrawn_choices(programme, plan)):
        found.append(say("withdrawn_choices", count=len(kept), ids=programme.listed(kept, MAX_IDS)))
    return found


def without_choices(programme: Programme, plan: FullPlan | None) -> list[str]:
    ranks = programme.facts.ranks
    people = plan.placed if plan else programme.facts.people
    return [id_ for id_ in programme.roster_ids(people) if ranks.get(id_) == {}]


def _about_sessions(programme: Programme, plan: FullPlan) -> Iterator[str]:
    yield from _pushed(programme, plan)
    yield from _overruns(programme, plan)
    if names := [programme.session_name(id_) for id_ in plan.grants.cancelled]:
        yield programme.say("stays_cancelled", sessions=programme.listed(names, MAX_IDS))
    yield from _days_left_out(programme, plan)


def _pushed(programme: Programme, plan: FullPlan) -> Iterator[str]:
    starts = {slot.id: programme.facts.clock(slot.starts) for slot in plan.sessions}
    for moved in (moved for moved in plan.grants.moved_pins if moved.session in starts):
        times = {"pinned": moved.declared_start, "start": starts[moved.session]}
        yield programme.say("pin_moved", session=programme.session_name(moved.session), **times)
    for number, declared in enumerate(programme.facts.brief.rounds, start=1):
        if late := plan.grants.minutes_past_round(declared):
            start = programme.facts.clock(programme.facts.declared_round_starts[number - 1] + late)
            yield programme.say("round_moved", round=number, declared=declared.start, start=start)


def _days_left_out(programme: Programme, plan: FullPlan) -> Iterator[str]:
    facts, held = programme.facts, {slot.occurrence for slot in plan.sessions}
    closed = defaultdict[str, dict[str, None]](dict)
    for id_, wanted in facts.occurrences.items():
        if wanted.date and id_ not in held and has_only_closed_rooms(facts, id_, wanted.date):
            closed[wanted.activity.id][wanted.date] = None
    # Activities that leave out the same days share a sentence.
    titles = defaultdict(list)
    for id_, dates in closed.items():
        titles[tuple(dates)].append(programme.title(id_))
    for days, own in titles.items():
        title, listed = programme.listed(own, MAX_IDS), programme.dates(days, _MAX_DATES)
        yield programme.say("days_left_out", title=title, count=len(days), dates=listed)


def _on_offer(facts: Facts) -> list[Activity]:
    return [a for a in facts.brief.activities if a.audience == "choice" and not a.cancelled]


def _too_exclusive(programme: Programme) -> Iterator[str]:
    """Warn of the activities that too few may take, by their tags and `never`."""
    say, facts = programme.say, programme.facts
    refused = refused_activities(facts, facts.people).values()
    barred = Counter(id_ for own in refused for id_ in set(own))
    carried = {tag for person in facts.people.values() for tag in person.tags}
    pinned = {id_.partition("/")[0] for id_, pin in facts.pins.items() if pin.people}
    for activity in (each for each in _on_offer(facts) if barred[each.id]):
        size, fewest = len(facts.people) - barred[activity.id], max(1, activity.min_size)
        is_said = activity.only_tags and carried.isdisjoint(activity.only_tags)
        if size < fewest and not is_said and activity.id not in pinned:
            reason = say("too_few_allowed", fewest=fewest, size=size)
            yield say("never_runs", title=activity.title, reason=reason)


def _lost_choices(programme: Programme) -> Iterator[str]:
    """Warn of what people asked for or ruled out, and that is not on offer."""
    say, facts = programme.say, programme.facts
    known = [activity for activity in facts.brief.activities if activity.audience == "choice"]
    names = {name.casefold() for activity in known for name in (activity.id, activity.title)}
    people = facts.people.values()
    for phrase, given in (
        ("unknown_choices", (name for each in people for tier in each.tiers for name in tier)),
        ("unknown_never", (name for each in people for name in each.never)),
    ):
        if unknown := [name for name in dict.fromkeys(given) if name.casefold() not in names]:
            yield say(phrase, names=programme.listed(unknown, MAX_IDS))
    if cancelled := [activity for activity in known if activity.cancelled]:
        names = {name.casefold() for each in cancelled for name in (each.id, each.title)}
        chose = (any(n.casefold() in names for tier in p.tiers for n in tier) for p in people)
        if count := sum(chose):
            titles = programme.listed([activity.title for activity in cancelled])
            yield say("cancelled_choices", count=count, titles=titles)


def _short_lists(programme: Programme, plan: FullPlan) -> Iterator[str]:
    """Warn if a few people leave no alternative, and so come before others who are let down."""
    facts = programme.facts
    lengths = [len(own) for own in facts.ranks.values() if own]
    enough = len(facts.brief.rounds) + 1
    count = sum(facts.brief.min_choices <= length < enough for length in lengths)
    if 0 < count < len(lengths) / 2 and (met := satisfaction(facts, plan)) and met.worst_off:
        yield programme.say("short_lists", count=count, enough=enough)


def _in_withdrawn_choices(programme: Programme, plan: FullPlan) -> list[str]:
    """Find who is in an activity that they chose at the last release and have since replaced."""
    seats = [
        (person, slot.activity) for slot in plan.sessions if slot.round for person in slot.people
    ]
    if programme.earlier is None or not seats:
        return []
    before, now = programme.earlier.ranks, programme.facts.ranks
    kept = (
        person
        for person, activity in seats
        if activity in before.get(person, ()) and now.get(person) and activity not in now[person]
    )
    return list(dict.fromkeys(kept))
