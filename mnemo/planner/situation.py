"""Where planning starts from: the facts, the last release, and how much of it is already past."""

from dataclasses import dataclass
from functools import cached_property

from mnemo.records.facts import Facts
from mnemo.records.full_plan import FullPlan, Grants, Slot

_ALWAYS = -(2**40)


@dataclass(frozen=True)
class Situation:
    facts: Facts
    previous: FullPlan | None
    as_of: int

    @cached_property
    def released(self) -> dict[str, Slot]:
        return {slot.id: slot for slot in self.previous.sessions} if self.previous else {}

    @cached_property
    def newly_late(self) -> list[Slot]:
        delays = self.facts.delays
        return [slot for slot in self.released.values() if delays.get(slot.id, 0) > slot.delay]

    @cached_property
    def not_before(self) -> int:
        """A first plan may be for any date; once there is a release, the past is closed."""
        return _ALWAYS if self.previous is None else self.as_of

    @cached_property
    def settled(self) -> dict[str, Slot]:
        """The sessions that have begun, which never move and are not judged again."""
        settled = {}
        holding_up: list[tuple[Slot, int]] = []
        for slot in sorted(self.released.values(), key=lambda slot: slot.starts):
            if slot.starts >= self.not_before:
                break
            more = self.facts.delays.get(slot.id, 0) - slot.delay
            if slot.ends <= self.not_before:
                more = max(0, more)
            held = (self._held_until(slot, late, ends) for late, ends in holding_up)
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
        )

    def _held_until(self, slot: Slot, late: Slot, late_ends: int) -> int:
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
