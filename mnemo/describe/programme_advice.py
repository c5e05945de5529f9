"""The checklist and the warnings of a full plan."""

from mnemo.describe.programme import Programme
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.ranks import ranked_choices


def checklist(programme: Programme, plan: FullPlan, notices: int) -> list[str]:
    say, facts = programme.say, programme.facts
    told = say("check_notices", count=notices) if notices else say("check_told")
    if plan.cancelled:
        return [told]
    items = [say("check_resources")] if facts.resources else []
    for extension in plan.grants.extensions:
        end = facts.clock(facts.hours[extension.date].end + extension.minutes)
        items.append(say("check_extension", date=extension.date, end=end))
    if plan.grants.dropped:
        titles = programme.listed([programme.title(id_) for id_ in plan.grants.dropped])
        items.append(say("check_dropped", titles=titles))
    if plan.waiting_list and facts.roster is None:
        items.append(say("check_waiting", waiting=len(plan.waiting_list)))
    return [*items, told]


def overruns(programme: Programme, plan: FullPlan) -> list[str]:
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
    say, facts = programme.say, programme.facts
    found = overruns(programme, plan) if plan else []
    if unknown := ranked_choices(facts)[1]:
        found.append(say("unknown_choices", names=programme.listed(unknown, 10)))
    if undecided := without_choices(programme, plan):
        found.append(say("no_choices", count=len(undecided)))
    if plan and (kept := _in_withdrawn_choices(programme, plan)):
        found.append(say("withdrawn_choices", count=len(kept), ids=programme.listed(kept, 10)))
    return found


def without_choices(programme: Programme, plan: FullPlan | None) -> list[str]:
    ranks, _ = ranked_choices(programme.facts)
    people = plan.placed if plan else programme.facts.people
    return [id_ for id_ in programme.roster_ids(people) if ranks.get(id_) == {}]


def _in_withdrawn_choices(programme: Programme, plan: FullPlan) -> list[str]:
    """Find who is in an activity that they chose at the last release and have since replaced."""
    seats = [
        (person, slot.activity) for slot in plan.sessions if slot.round for person in slot.people
    ]
    if programme.earlier is None or not seats:
        return []
    (before, _), (now, _) = ranked_choices(programme.earlier), ranked_choices(programme.facts)
    kept = (
        person
        for person, activity in seats
        if activity in before.get(person, ()) and now.get(person) and activity not in now[person]
    )
    return list(dict.fromkeys(kept))
