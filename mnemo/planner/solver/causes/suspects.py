"""The rules that may be to blame when only a search could tell that nothing fits."""

from collections.abc import Iterator
from dataclasses import replace

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding

_OF_ACTIVITIES: dict[FindingCode, dict[str, object]] = {
    FindingCode.BUT_FOR_SIMULTANEOUS: {"simultaneous": False},
    FindingCode.BUT_FOR_TRACKS: {"track": None},
    FindingCode.BUT_FOR_NOT_WITH: {"not_with": []},
}
_NO_LIMITS = {"max_minutes_per_day": None, "max_minutes_in_a_row": None}

Variants = Iterator[tuple[Finding, Facts]]


def without_each_rule(facts: Facts) -> Variants:
    """Yield the facts less one kind of rule, with what to say if those have a plan."""
    for variants in (_of_activities, _of_limits, _of_never, _of_pins):
        yield from variants(facts)


def _of_activities(facts: Facts) -> Variants:
    for code, cleared in _OF_ACTIVITIES.items():
        bound = [a for a in facts.brief.activities if any(getattr(a, name) for name in cleared)]
        if bound:
            tracks = ", ".join(dict.fromkeys(a.track for a in bound if a.track))
            ids = " ".join(activity.id for activity in bound)
            freed = [activity.model_copy(update=cleared) for activity in facts.brief.activities]
            yield finding(code, titles=ids, tracks=tracks), _with_brief(facts, activities=freed)


def _of_limits(facts: Facts) -> Variants:
    freed = {key: each.model_copy(update=_NO_LIMITS) for key, each in facts.resources.items()}
    if keys := [key for key in freed if freed[key] != facts.resources[key]]:
        cause = finding(FindingCode.BUT_FOR_LIMITS, resources=" ".join(keys))
        yield cause, replace(facts, resources=freed)


def _of_never(facts: Facts) -> Variants:
    if facts.roster and (ids := [id_ for id_, person in facts.people.items() if person.never]):
        people = [person.model_copy(update={"never": []}) for person in facts.roster.people]
        roster = facts.roster.model_copy(update={"people": people})
        yield finding(FindingCode.BUT_FOR_NEVER, ids=" ".join(ids)), replace(facts, roster=roster)


def _of_pins(facts: Facts) -> Variants:
    pins = facts.brief.pins
    if ids := {id_ for pin in pins for id_ in pin.people}:
        cause = finding(FindingCode.BUT_FOR_PINNED_PEOPLE, size=len(ids))
        yield cause, _with_pins_cleared(facts, people=[])
    if fixed := [pin.session for pin in pins if pin.date or pin.start or pin.room or pin.staff]:
        cause = finding(FindingCode.BUT_FOR_PINS, sessions="\n".join(fixed))
        yield cause, _with_pins_cleared(facts, date=None, start=None, room=None, staff=[])


def _with_pins_cleared(facts: Facts, **cleared: object) -> Facts:
    """Clear fields of every pin. One left empty goes, or it would still make its session run."""
    pins = (pin.model_copy(update=cleared) for pin in facts.brief.pins)
    kept = [pin for pin in pins if any(pin.model_dump(exclude={"session"}).values())]
    return _with_brief(facts, pins=kept)


def _with_brief(facts: Facts, **fields: object) -> Facts:
    return replace(facts, brief=facts.brief.model_copy(update=fields))
