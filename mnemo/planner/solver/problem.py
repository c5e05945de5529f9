"""What one strategy has to solve: the days, the people and the tasks."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from string import ascii_lowercase

from mnemo.common.times import DAY_MINUTES, instant_on
from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Occurrence, Span
from mnemo.model.event.plan import Grants, Slot
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.situation import Situation
from mnemo.planner.solver import domains
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.groups import Crowd
from mnemo.planner.solver.tasks import Task

MAX_EXTENSION = 12 * 60
_MAX_AT_NIGHT = 4 * 60


@dataclass(frozen=True)
class Problem:
    """A situation, the people to place, and the relaxations that a strategy allows.

    `given_up` are the occurrences that are cancelled before any search.
    """

    situation: Situation
    crowd: Crowd
    relaxations: frozenset[str]
    availability: Availability
    given_up: frozenset[str] = frozenset()

    @cached_property
    def grants(self) -> Grants:
        return Grants() if "replan" in self.relaxations else self.situation.grants

    @cached_property
    def is_repair(self) -> bool:
        return bool(self.situation.released) and "replan" not in self.relaxations

    @cached_property
    def hours(self) -> dict[str, Span]:
        granted = {extension.date: extension.minutes for extension in self.grants.extensions}
        hours = self.situation.facts.hours
        return {date: Span(a, b + granted.get(date, 0)) for date, (a, b) in hours.items()}

    @cached_property
    def longest_hours(self) -> dict[str, Span]:
        """The days as far as this strategy may stretch them."""
        if "extend" not in self.relaxations:
            return self.hours
        zone = self.situation.facts.brief.timezone
        next_start = {one: self.hours[other].start for one, other in pairwise(self.hours)}
        longest = {}
        for date, (start, end) in self.hours.items():
            # Only an evening event is ever stretched into the night.
            latest = max(instant_on(date, DAY_MINUTES, zone), end + _MAX_AT_NIGHT)
            longest[date] = Span(
                start, min(latest, end + MAX_EXTENSION, next_start.get(date, latest))
            )
        return longest

    @cached_property
    def open_rounds(self) -> list[int]:
        facts, begun = self.situation.facts, {s.round for s in self.situation.settled.values()}
        if not any(activity.audience == "choice" for activity in facts.brief.activities):
            return []
        return [number for number in range(1, len(facts.round_starts) + 1) if number not in begun]

    @cached_property
    def tasks(self) -> list[Task]:
        return self.tasks_of(self.situation.facts.activities)

    def tasks_of(self, activities: Container[str]) -> list[Task]:
        """Build the tasks of these activities alone."""
        wanted = self.situation.facts.occurrences.values()
        due = (each for each in wanted if each.activity.id in activities and self._is_due(each))
        return [task for each in due for task in self._tasks_for(each)]

    @cached_property
    def unfinished(self) -> list[Slot]:
        """The sessions that have begun, and that with their changeover are not over."""
        since = self.situation.not_before - self.situation.facts.brief.transition_minutes
        return [slot for slot in self.situation.settled.values() if slot.ends > since]

    @cached_property
    def meetings(self) -> list[list[str]]:
        """The sessions that start together: the groups of a `simultaneous` activity, day by day."""
        together = defaultdict(list)
        for each in self.situation.facts.occurrences.values():
            if each.activity.simultaneous:
                together[each.activity.id, each.date].append(each.id)
        return [ids for ids in together.values() if self.situation.settled.keys().isdisjoint(ids)]

    def rounds_filled_by(self, slot: Slot) -> range:
        """Return the rounds that a session fills: none, unless it is a run that is still wanted."""
        facts = self.situation.facts
        if not slot.round or slot.occurrence not in facts.occurrences:
            return range(0)
        return facts.rounds_taken(facts.activities[slot.activity], slot.round)

    def worked(self, key: str, date: str) -> int:
        """Return a person's minutes of work in the sessions of a day that have begun."""
        return sum(s.ends - s.starts - s.delay for s in self._work_done.get((key, date), ()))

    def worked_in_a_row(self, key: str, date: str) -> tuple[int, int]:
        """Return how many of those minutes follow their last pause, and when they end."""
        minutes = until = 0
        for slot in self._work_done.get((key, date), ()):
            so_far = minutes if slot.starts - until < PAUSE_MINUTES else 0
            minutes, until = so_far + slot.ends - slot.starts - slot.delay, slot.ends
        return minutes, until

    def due_at(self, daily_break: Activity, date: str) -> int:
        """Return when a daily break's window opens. A day whose work ends by then has none."""
        facts = self.situation.facts
        day = facts.days[date]
        return day.at(daily_break.within.start or day.start, facts.brief.timezone)

    def may_cancel(self, activity: Activity) -> bool:
        return "cancel" in self.relaxations and not activity.is_break

    @cached_property
    def cancelled(self) -> frozenset[str]:
        return self.given_up.union(self.grants.cancelled)

    def predecessors(self, activity: Activity) -> list[str]:
        """Return the activities that it follows, also through those that may not take place."""
        activities, found = self.situation.facts.activities, list(activity.after)
        seen = set(found)
        for id_ in found:
            if id_ in self._may_be_absent:
                found += [other for other in activities[id_].after if other not in seen]
                seen.update(activities[id_].after)
        return found

    @cached_property
    def _may_be_absent(self) -> set[str]:
        """The activities of which no session may take place."""
        facts = self.situation.facts
        due = {each.activity.id for each in facts.occurrences.values() if self._is_due(each)}
        due -= {facts.occurrences[id_].activity.id for id_ in self.cancelled}
        return {
            each.id
            for each in facts.brief.activities
            if each.id not in due
            or each.optional
            or each.audience == "choice"
            or (each.daily and each.is_break)
            or self.may_cancel(each)
        }

    @cached_property
    def _work_done(self) -> dict[tuple[str, str], list[Slot]]:
        done = defaultdict(list)
        for slot in sorted(self.situation.settled.values(), key=lambda slot: slot.starts):
            for key in () if slot.is_break else set(map(self.situation.facts.same_as, slot.staff)):
                done[key, slot.day].append(slot)
        return done

    @cached_property
    def _people_of(self) -> Callable[[str | None], frozenset[str]]:
        """The people of a group, or everyone. Thousands of runs may ask for the same."""
        crowd = self.crowd
        return cache(lambda group: frozenset(crowd.of(group)))

    def _is_due(self, wanted: Occurrence) -> bool:
        situation = self.situation
        if wanted.activity.id in self.grants.dropped or wanted.id in self.cancelled:
            return False
        if wanted.round:
            return wanted.round in self.open_rounds
        if not wanted.date:
            return True
        facts, day = situation.facts, situation.facts.hours[wanted.date]
        allowed = domains.allowed_rooms(facts, wanted.id, wanted.activity)
        rooms = [key for key in allowed if not (key and facts.resources[key].online)] or allowed
        is_closed = rooms and all(key and self.availability.is_closed(key, day) for key in rooms)
        return day.end > situation.not_before and not is_closed

    def _tasks_for(self, wanted: Occurrence) -> Iterator[Task]:
        situation, activity = self.situation, wanted.activity
        ids = [wanted.id, *(f"{wanted.id}/{letter}" for letter in ascii_lowercase[1:])]
        begun = [situation.settled[id_] for id_ in ids if id_ in situation.settled]
        released = [id_ for id_ in ids if id_ in situation.released]
        if activity.audience == "open":
            size = activity.expected - sum(slot.expected for slot in begun)
        else:
            served = {person for slot in begun for person in slot.people}
            people = self._people_of(wanted.group)
            size = len(people) - len(people & served)
        if begun and (len(begun) == len(released) or size <= 0):
            return

        parts = max(1, len(released)) if wanted.id in self.grants.split or begun else 1
        if "split" in self.relaxations and not wanted.round:
            sizes = [room.seats for room in self._task(wanted.id, wanted, size, True).rooms]
            parts = max(parts, len(begun) + -(-size // max(1, min(sizes, default=size))))
        limited = "limit" in self.relaxations and activity.audience != "open"
        left = [id_ for id_ in ids[:parts] if id_ not in situation.settled]
        for index, id_ in enumerate(left):
            task = self._task(id_, wanted, size, bool(parts > 1 or limited or wanted.round))
            yield replace(task, optional=True) if index else task

    def _task(self, id_: str, wanted: Occurrence, size: int, flexible: bool) -> Task:
        facts, activity = self.situation.facts, wanted.activity
        delay = facts.delays.get(id_, 0)
        minutes = activity.minutes - self.grants.trimmed.get(id_, 0) + delay
        may_shorten = "shorten" in self.relaxations and activity.min_minutes
        pinned = facts.pins[id_].staff if id_ in facts.pins else []
        has_remote = facts.remote and activity.audience != "open" and id_ == wanted.id
        unplaced = Task(
            id=id_,
            wanted=wanted,
            size=size,
            remote=len(facts.remote & self._people_of(wanted.group)) if has_remote else 0,
            needs=tuple(dict.fromkeys([*pinned, *activity.needs])),
            led_by=() if pinned else tuple(dict.fromkeys(activity.led_by)),
            flexible=flexible,
            optional=bool(
                (wanted.round and id_ not in facts.pins)
                or (activity.daily and activity.is_break)
                or (activity.optional and "drop" in self.relaxations)
                or (self.may_cancel(activity) and not wanted.round)
            ),
            minutes=minutes,
            shortest=(activity.min_minutes or 0) + delay if may_shorten else minutes,
            starts={},
            windows=[],
            rooms=[],
            leaders=[],
            before=self.situation.released.get(id_) if self.is_repair else None,
        )
        return domains.with_domains(self, unplaced)
