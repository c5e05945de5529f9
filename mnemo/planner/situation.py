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
        settled, holding_up = {}, list[Slot]()
        for slot in sorted(self.released.values(), key=lambda slot: slot.starts):
            if slot.starts >= self.not_before:
                break
            more = max(0, self.facts.delays.get(slot.id, 0) - slot.delay)
            # One that is itself late has begun, whatever it was waiting for.
            if not more and any(self._waits_for(slot, late) for late in holding_up):
                holding_up.append(slot)
                continue
            ends = {"ends": slot.ends + more, "delay": slot.delay + more}
            settled[slot.id] = slot.model_copy(update=ends)
            if more:
                holding_up.append(slot)
        return settled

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

    def _waits_for(self, slot: Slot, late: Slot) -> bool:
        activities = [self.facts.activities.get(each.activity) for each in (slot, late)]
        return slot.starts >= late.ends and (
            any(activity and activity.audience == "all" for activity in activities)
            or bool(activities[0] and late.activity in activities[0].after and not slot.group)
            or not set(slot.resources).isdisjoint(late.resources)
            or not set(slot.people).isdisjoint(late.people)
        )
