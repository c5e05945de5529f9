"""Where planning starts from: the facts, the last release, and how much of it is already past."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from mnemo.model.event.facts import Facts, Occurrence
from mnemo.model.event.plan import FullPlan, Grants, Slot

_ALWAYS = -(2**40)


@dataclass(frozen=True)
class Situation:
    """The facts, the last release, and the time from which to plan.

    `as_of` is the time that planning takes for the present; `now` is the real one, if earlier.

    `earlier` are the facts of the last release, and `new_wishes` the people whose choices have
    changed since.
    `amended` has the running sessions that a repair changes, with None for one that it stops.
    """

    facts: Facts
    previous: FullPlan | None
    as_of: int
    now: int | None = None
    new_wishes: frozenset[str] = frozenset()
    amended: Mapping[str, Slot | None] = field(default_factory=dict)
    earlier: Facts | None = None

    @classmethod
    def at(cls, facts: Facts, previous: FullPlan | None, now: int, as_of: int | None) -> Self:
        """Build the situation as of a given time, or of `now`.

        Only a first plan may be made as of the past: what is released and over never changes.
        """
        if as_of is None or (previous is not None and as_of <= now):
            return cls(facts, previous, now)
        return cls(facts, previous, as_of, None if previous is None else now)

    @cached_property
    def by_the_clock(self) -> Self:
        return self if self.now is None else replace(self, as_of=self.now, now=None, amended={})

    @cached_property
    def days_are_over(self) -> bool:
        return all(day.end <= self.as_of for day in self.facts.hours.values())

    @cached_property
    def is_over(self) -> bool:
        """Whether a released event has ended, so that its plan can no longer change."""
        all_begun = self.previous is not None and len(self._begun) == len(self.released)
        return self.days_are_over and all_begun and not self.running

    @cached_property
    def released(self) -> dict[str, Slot]:
        return {slot.id: slot for slot in self.previous.sessions} if self.previous else {}

    @cached_property
    def newly_late(self) -> list[Slot]:
        return [slot for slot in self.released.values() if self.further_delay(slot) > 0]

    @cached_property
    def not_before(self) -> int:
        """The earliest time that may be planned.

        Nothing is planned in the past, except the first plan of an event that is wholly over.
        """
        return _ALWAYS if self.previous is None and self.days_are_over else self.as_of

    def earliest_start(self, id_: str, wanted: Occurrence) -> int:
        """Return the earliest start allowed for a session.

        In a first plan, what a pin, a round or a window puts in the past stays there.
        """
        if self.previous is None and self._latest_start(id_, wanted) < self.as_of:
            return _ALWAYS
        return self.not_before

    @cached_property
    def settled(self) -> dict[str, Slot]:
        """The sessions that have begun and are not stopped. They keep their start and people."""
        slots = (self.amended.get(id_, slot) for id_, slot in self._begun.items())
        return {slot.id: slot for slot in slots if slot}

    @cached_property
    def running(self) -> dict[str, Slot]:
        """The sessions that have begun and are not over, before any amendment."""
        return {id_: slot for id_, slot in self._begun.items() if slot.ends > self.as_of}

    @cached_property
    def _begun(self) -> dict[str, Slot]:
        settled = {}
        holding_up: list[tuple[Slot, int]] = []
        for slot in sorted(self.released.values(), key=lambda slot: slot.starts):
            if slot.starts >= self.not_before:
                break
            more = self.further_delay(slot)
            held = (self.held_until(slot, late, ends) for late, ends in holding_up)
            # One that is itself late has begun, whatever it was waiting for.
            if more <= 0 and (could_start := max(held, default=slot.starts)) > slot.starts:
                holding_up.append((slot, could_start + slot.ends - slot.starts))
                continue
            ends = {"ends": slot.ends + more, "delay": slot.delay + more}
            settled[slot.id] = slot.model_copy(update=ends)
            if more > 0:
                holding_up.append((slot, slot.ends + more))
        return settled

    def lateness(self, date: str) -> int:
        """By how much that day's delays let its breaks overrun."""
        only_day = date if len(self.facts.days) == 1 else None
        days = {id_: slot.day for id_, slot in self.released.items()}
        return sum(n for id_, n in self.facts.delays.items() if days.get(id_, only_day) == date)

    def is_fixed(self, id_: str) -> bool:
        """Whether a pin gives a session's time, room or staff."""
        pin = self.facts.pins.get(id_)
        return bool(pin and (pin.date or pin.start or pin.room or pin.staff))

    def is_pinned(self, person: str, id_: str) -> bool:
        """Whether a pin decides where someone is in a released session's round, or their group."""
        return (person, self.released[id_].round) in self._pinned_people

    @cached_property
    def _pinned_people(self) -> set[tuple[str, int | None]]:
        wanted = self.facts.occurrences
        return {
            (person, wanted[id_].round if id_ in wanted else None)
            for id_, pin in self.facts.pins.items()
            for person in pin.people
        }

    def may_be_pushed(self, id_: str) -> int:
        """By how much the delays before a released session, on its day, may push it past a pin."""
        if (slot := self.released.get(id_)) is None:
            return 0
        late = ((self.released.get(other), n) for other, n in self.facts.delays.items())
        return sum(n for s, n in late if s and s.day == slot.day and s.starts < slot.starts)

    @cached_property
    def grants(self) -> Grants:
        """What the organiser chose earlier, less whatever the brief has since overruled."""
        if self.previous is None:
            return Grants()
        facts, old = self.facts, self.previous.grants
        ends = {date: day.end for date, day in facts.days.items()}
        slack = {
            slot.id: activity.minutes - (activity.min_minutes or activity.minutes)
            for slot in self.released.values()
            if (activity := facts.activities.get(slot.activity))
        }
        optional = {activity.id for activity in facts.brief.activities if activity.optional}
        return Grants(
            extensions=tuple(e for e in old.extensions if ends.get(e.date) == e.declared_end),
            trimmed={id_: cut for id_, cut in old.trimmed.items() if cut <= slack.get(id_, 0)},
            dropped=tuple(id_ for id_ in old.dropped if id_ in optional),
            split=tuple(id_ for id_ in old.split if id_ in facts.occurrences),
            limited=old.limited,
            cancelled=tuple(id_ for id_ in old.cancelled if id_ in facts.occurrences),
            moved_pins=tuple(
                moved
                for moved in old.moved_pins
                if (pin := facts.pins.get(moved.session)) and moved.is_of(pin)
                if (slot := self.released.get(moved.session)) and slot.day in self._late_days
            ),
            moved_rounds=tuple(
                moved
                for moved in old.moved_rounds
                if moved.declared in facts.brief.rounds and moved.declared.date in self._late_days
            ),
        )

    @cached_property
    def _late_days(self) -> set[str]:
        """The days whose shifts stand: they still have a delay, or it is too late to go back."""
        assert self.previous is not None
        facts, old = self.facts, self.previous.grants
        rounds = [moved.declared for moved in old.moved_rounds]
        declared = [(each.date, facts.moment(each.date, each.start)) for each in rounds]
        declared += [
            (slot.day, slot.starts - moved.minutes)
            for moved in old.moved_pins
            if (slot := self.released.get(moved.session))
        ]
        return {day for day, starts in declared if starts < self.as_of or self.lateness(day)}

    def further_delay(self, slot: Slot) -> int:
        """By how much a session ends later than released. A day that is over no longer changes."""
        more = self.facts.delays.get(slot.id, 0) - slot.delay
        if slot.ends > self.as_of:
            return more
        day = self.facts.hours.get(slot.day)
        is_over = max(slot.ends + more, day.end if day else slot.ends) <= self.as_of
        return 0 if is_over else max(0, more)

    def _latest_start(self, id_: str, wanted: Occurrence) -> int:
        facts, activity, pin = self.facts, wanted.activity, self.facts.pins.get(id_)
        if wanted.round:
            return facts.round_starts[wanted.round - 1]
        date = (pin and pin.date) or wanted.date or activity.within.date or max(facts.days)
        if pin and pin.start:
            return facts.moment(date, pin.start)
        if date not in facts.days:
            return self.as_of
        closes = facts.days[date].at(
            activity.within.end or facts.days[date].end, facts.brief.timezone
        )
        is_cut_short = activity.is_break and activity.within.end
        return closes - (activity.minutes if is_cut_short else 1)

    def held_until(self, slot: Slot, late: Slot, late_ends: int) -> int:
        """When `slot` could start, given that `late` ends at `late_ends`."""
        activities = [self.facts.activities.get(each.activity) for each in (slot, late)]
        day = self.facts.hours.get(slot.day)
        is_over = day is None or max(day.end, late_ends) < self.not_before
        waits = (
            any(activity and activity.audience == "all" for activity in activities)
            or bool(activities[0] and late.activity in activities[0].after and not slot.group)
            or not set(slot.resources).isdisjoint(late.resources)
            or not set(slot.people).isdisjoint(late.people)
        )
        if is_over or not waits or slot.starts < late.ends:
            return slot.starts
        return late_ends + (
            0 if slot.is_break or late.is_break else self.facts.brief.transition_minutes
        )
