"""That every session is there, as long as it should be, when it may be, and in the right order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot, finding
from mnemo.planner.situation import Situation


def check_times(situation: Situation, plan: FullPlan, judged: list[Slot]) -> Iterator[Finding]:
    facts = situation.facts
    yield from _presence(situation, plan, judged)
    for slot in judged:
        yield from _length(facts, plan, slot)
        if slot.starts < situation.earliest_start(slot.id, facts.occurrences[slot.occurrence]):
            yield finding(FindingCode.TOO_EARLY, slot.id)
        yield from _hours(situation, plan, slot)
    yield from _order(facts, plan, judged)
    yield from _clashes(facts, plan.sessions, {slot.id for slot in judged})


def check_running(situation: Situation, plan: FullPlan, running: list[Slot]) -> Iterator[Finding]:
    """A running session may overrun its day by its delay, and keeps its start if the grid moves."""
    for slot in running:
        yield from _length(situation.facts, plan, slot)
        on_time = slot.model_copy(update={"ends": slot.ends - slot.delay})
        yield from (
            found for found in _hours(situation, plan, on_time) if found.rule != FindingCode.GRID
        )
    if amended := situation.amended.keys() & {slot.id for slot in running}:
        rest = (slot.model_copy(update={"starts": situation.as_of}) for slot in running)
        yield from _clashes(situation.facts, (s for s in rest if s.starts < s.ends), amended)


def _presence(situation: Situation, plan: FullPlan, judged: list[Slot]) -> Iterator[Finding]:
    facts = situation.facts
    parts = Counter(slot.occurrence for slot in plan.sessions)
    for slot in judged:
        if parts[slot.occurrence] > 1 and slot.occurrence not in plan.grants.split:
            yield finding(FindingCode.UNWANTED, slot.id)
    for wanted in facts.occurrences.values():
        activity = wanted.activity
        if parts[wanted.id] or (activity.optional and activity.id in plan.grants.dropped):
            continue
        if activity.audience == "choice" and wanted.id not in facts.pins:
            continue
        if wanted.date and facts.hours[wanted.date].end <= situation.not_before:
            continue
        if wanted.date and activity.is_break:
            day = facts.days[wanted.date]
            opens = day.at(activity.within.start or day.start, facts.brief.timezone)
            work = (s for s in plan.sessions if s.day == wanted.date and not s.is_break)
            if all(slot.ends <= opens for slot in work):
                continue
        yield finding(FindingCode.MISSING, wanted.id)


def _length(facts: Facts, plan: FullPlan, slot: Slot) -> Iterator[Finding]:
    activity = facts.activities[slot.activity]
    own = activity.minutes - plan.grants.trimmed.get(slot.id, 0)
    minutes = max(own, activity.min_minutes or activity.minutes) + facts.delays.get(slot.id, 0)
    if slot.ends - slot.starts != minutes:
        yield finding(FindingCode.LENGTH, slot.id, minutes=minutes, planned=slot.ends - slot.starts)


def _hours(situation: Situation, plan: FullPlan, slot: Slot) -> Iterator[Finding]:
    facts = situation.facts
    if slot.day not in facts.days:
        yield finding(FindingCode.NO_SUCH_DAY, slot.id, date=slot.day)
        return
    day, zone = facts.days[slot.day], facts.brief.timezone
    opens, closes = facts.hours[slot.day]
    closes += sum(
        extension.minutes
        for extension in plan.grants.extensions
        if (extension.date, extension.declared_end) == (day.date, day.end)
    )
    if slot.starts < opens or slot.ends > closes:
        yield finding(FindingCode.OUTSIDE_DAY, slot.id, opens_at=opens, closes_at=closes)

    wanted = facts.occurrences[slot.occurrence]
    within = wanted.activity.within
    grace = situation.lateness(slot.day) if wanted.activity.is_break else 0
    if (
        {wanted.date, within.date} - {None, slot.day}
        or (within.start and slot.starts < day.at(within.start, zone))
        or (within.end and slot.ends > day.at(within.end, zone) + grace)
    ):
        yield finding(FindingCode.OUTSIDE_WINDOW, slot.id)

    pin = facts.pins.get(slot.id)
    date, clock = facts.local(slot.starts).split("T")
    if pin and (pin.date not in (None, date, slot.day) or pin.start not in (None, clock)):
        yield finding(FindingCode.PIN, slot.id)
    if slot.round:
        if slot.starts != facts.round_starts[slot.round - 1]:
            yield finding(FindingCode.ROUND, slot.id, starts_at=facts.round_starts[slot.round - 1])
    elif not (pin and pin.start) and (slot.starts - opens) % facts.brief.step_minutes:
        yield finding(FindingCode.GRID, slot.id, minutes=facts.brief.step_minutes)


def _order(facts: Facts, plan: FullPlan, judged: list[Slot]) -> Iterator[Finding]:
    sessions_of = defaultdict(list)
    for slot in plan.sessions:
        sessions_of[slot.activity].append(slot)
    for slot in judged:
        earlier = list(facts.activities[slot.activity].after)
        for activity in earlier:
            if not sessions_of[activity]:
                # The order runs through an activity that does not take place.
                earlier += [a for a in facts.activities[activity].after if a not in earlier]
            for first in sessions_of[activity]:
                other_group = slot.group and first.group and slot.group != first.group
                later_day = facts.activities[activity].daily and first.day > slot.day
                if first.ends > slot.starts and not other_group and not later_day:
                    yield finding(FindingCode.ORDER, slot.id, other_session=first.id)


def _clashes(facts: Facts, slots: Iterable[Slot], judged: set[str]) -> Iterator[Finding]:
    transition = facts.brief.transition_minutes
    in_order = sorted(slots, key=lambda slot: slot.starts)
    people = {slot.id: frozenset(slot.people) for slot in in_order}
    used = {slot.id: [facts.same_as(key) for key in slot.resources] for slot in in_order}
    for_all = {a.id for a in facts.brief.activities if a.audience == "all"}
    for index, first in enumerate(in_order):
        for second in in_order[index + 1 :]:
            if second.starts >= first.ends + transition:
                break
            if first.id not in judged and second.id not in judged:
                continue
            if second.starts >= first.ends and (first.is_break or second.is_break):
                continue
            shared = next((key for key in used[first.id] if key in used[second.id]), None)
            if (
                shared
                or first.occurrence == second.occurrence
                or for_all & {first.activity, second.activity}
                or not people[first.id].isdisjoint(people[second.id])
            ):
                rule = FindingCode.OVERLAP if second.starts < first.ends else FindingCode.TRANSITION
                yield finding(rule, second.id, shared, other_session=first.id, minutes=transition)
