"""Check that the parts of a full brief name each other correctly."""

import re
from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise

from mnemo.common.validation import PROBLEMS_SHOWN, Problem, problem, suggest
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.keys import KeyOf, Reference, references_in

MAX_SESSIONS = 3000

Known = dict[KeyOf, Collection[str]]


def reference_problems(facts: Facts) -> list[Problem]:
    """Return the first few faults, each with the nearest valid key where there is one."""
    for check in (_in_people, _in_activities, _in_times, _in_pinned_people):
        if found := list(islice(check(facts), PROBLEMS_SHOWN)):
            return found
    return []


def strangers_pinned(facts: Facts, earlier: FullBrief | None) -> list[Problem]:
    """Find who is pinned and not in the roster, unless the `earlier` brief had them pinned too."""
    known = dict.fromkeys(person.id for person in facts.roster.people) if facts.roster else {}
    pins = earlier.pins if earlier and earlier.roster == facts.brief.roster else []
    excused = {id_ for pin in pins for id_ in pin.people}
    found = (
        fault
        for index, pin in enumerate(facts.brief.pins)
        for id_ in pin.people
        if id_ not in excused
        for fault in _unknown(f"pins[{index}].people", id_, KeyOf.PARTICIPANT.value, known)
    )
    return list(islice(found, PROBLEMS_SHOWN))


def _unknown(field: str, value: str, what: str, known: Collection[str]) -> Iterator[Problem]:
    if value not in known:
        listed = (
            ", ".join([*islice(known, 20), "…"] if len(known) > 20 else known) or "there is none"
        )
        yield problem(field, value, "unknown_key", f"{what}{suggest(value, known)}: {listed}")


def _in_people(facts: Facts) -> Iterator[Problem]:
    brief = facts.brief
    if brief.participants and brief.roster:
        yield problem(
            "participants", brief.participants, "both", "a head count or a roster, not both"
        )
    needs_people = any(a.audience != "open" and not a.is_break for a in brief.activities)
    if needs_people and not (brief.participants or brief.roster):
        expected = "a head count, or a roster. If a file will follow, give a rough count for now"
        yield problem("participants", None, "missing", expected)
    if facts.roster:
        yield from facts.roster.problems("roster.")
    sessions = sum(
        {"each_group": len(facts.group_names), "choice": len(brief.rounds)}.get(a.audience, 1)
        * (len(facts.days) if a.daily else 1)
        for a in brief.activities
    )
    if sessions > MAX_SESSIONS:
        yield problem("activities", f"{sessions} sessions", "too_large", f"at most {MAX_SESSIONS}")


def _known_keys(facts: Facts) -> Known:
    def resources(*kinds: str) -> Collection[str]:
        return dict.fromkeys(key for key, each in facts.resources.items() if each.kind in kinds)

    people = [person.id for person in facts.roster.people] if facts.roster else []
    if isinstance(facts.brief.roster, str):
        # A linked roster changes on its own. Whoever has left it counts as having cancelled.
        people += [id_ for pin in facts.brief.pins for id_ in pin.people]
    return {
        KeyOf.ROOM: resources("room"),
        KeyOf.PERSON: resources("person"),
        KeyOf.PERSON_OR_EQUIPMENT: resources("person", "equipment"),
        KeyOf.ACTIVITY: facts.activities,
        KeyOf.SESSION: facts.named_sessions,
        KeyOf.PARTICIPANT: dict.fromkeys(people),
    }


def _unknown_keys(references: Iterable[Reference], known: Known) -> Iterator[Problem]:
    for path, key, kind in references:
        is_a_part = kind is KeyOf.SESSION and re.sub(r"/[b-z]$", "", key) in known[kind]
        if not is_a_part:
            yield from _unknown(path, key, kind.value, known[kind])


def _in_activities(facts: Facts) -> Iterator[Problem]:
    known = _known_keys(facts)
    for index, activity in enumerate(facts.brief.activities):
        path = f"activities[{index}]"
        if facts.activities[activity.id] is not activity:
            yield problem(f"{path}.id", activity.id, "repeated", "an id that no other activity has")
        yield from _unknown_keys(references_in(activity, f"{path}."), known)
        if activity.id in activity.not_with:
            yield problem(f"{path}.not_with", activity.id, "repeated", "another activity")
        if activity.within.date:
            yield from _unknown(f"{path}.within.date", activity.within.date, "a day", facts.days)
        if activity.audience == "choice" and not facts.brief.rounds:
            yield problem("rounds", [], "blank", f"at least one, since {activity.id} is a choice")
    try:
        TopologicalSorter({a.id: a.after for a in facts.brief.activities}).prepare()
    except CycleError as error:
        cycle = " after ".join(reversed(error.args[1]))
        message = f"after goes round in a cycle: {cycle}. Remove one of these links."
        yield {"field": "activities", "rule": "cycle", "message": message}


def _in_times(facts: Facts) -> Iterator[Problem]:
    brief = facts.brief
    if len(facts.days) < len(meetings := brief.meetings()):
        yield problem("days", [day.date for day in meetings], "repeated", "each date once")
    for (date, first), (_, second) in pairwise(facts.hours.items()):
        if first.end > second.start:
            yield problem("days", date, "overlap", "a day that ends before the next one starts")
    dates = dict.fromkeys(
        [*facts.days, *(facts.local(s.end - 1)[:10] for s in facts.hours.values())]
    )
    dated = {f"rounds[{n}].date": each.date for n, each in enumerate(brief.rounds)}
    dated |= {f"pins[{n}].date": pin.date for n, pin in enumerate(brief.pins) if pin.date}
    for field, date in dated.items():
        yield from _unknown(field, date, "a day", dates)
    are_dated = all(date in dates for date in dated.values())
    if are_dated and any(one >= other for one, other in pairwise(facts.round_starts)):
        yield problem("rounds", [r.start for r in brief.rounds], "order", "rounds in order of time")
    outside_activities = references_in(brief.model_copy(update={"activities": []}))
    yield from _unknown_keys(outside_activities, _known_keys(facts))
    for index, pin in enumerate(brief.pins):
        if facts.pins[pin.session] is not pin:
            yield problem(
                f"pins[{index}].session", pin.session, "repeated", "one pin for a session"
            )
        if pin.cancelled and pin.session not in facts.named_sessions:
            yield problem(f"pins[{index}].cancelled", True, "unsupported", "a whole session")


def _in_pinned_people(facts: Facts) -> Iterator[Problem]:
    for index, pin in enumerate(facts.brief.pins):
        field, wanted = f"pins[{index}].people", facts.named_sessions.get(pin.session)
        if wanted and wanted.activity.audience == "open" and pin.people:
            yield problem(field, pin.people, "unsupported", "nobody: an open session has no list")
        for person in filter(None, map(facts.people.get, pin.people)):
            if wanted and wanted.group and person.group not in (None, wanted.group):
                expected = f"someone of that group; change the group of {person.id} in the roster"
                yield problem(field, person.id, "unsupported", expected)
