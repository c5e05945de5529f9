"""Compare a plan with an earlier release, for notices and files alike.

Changes are indexed by audience, so that each of thousands of people can be told their own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mnemo.describe.audiences import EVERYONE, former, split_audience
from mnemo.describe.directions import about_calls, new_directions
from mnemo.describe.lists import about_lists
from mnemo.describe.places import about_places, is_joined_one_by_one
from mnemo.describe.programme import Programme
from mnemo.describe.replies import SessionChange, session_change
from mnemo.model.event.changes import Change, paired
from mnemo.model.event.plan import FullPlan, Slot


class Setting(NamedTuple):
    """When, where and with whom a session takes place, in words."""

    hours: str
    room: str
    staff: str


@dataclass(frozen=True)
class Differences:
    """The differences between two plans.

    `programme` has the facts of `new`, and as `earlier` those of `old`.
    """

    programme: Programme
    old: FullPlan | None
    new: FullPlan

    def __bool__(self) -> bool:
        return bool(self.changes or self.about_the_event or self.about_places or self.about_lists)

    @cached_property
    def changes(self) -> list[Change]:
        """The sessions that came, went or moved, or whose title, room or staff read otherwise."""
        if self.old is None:
            return []
        return [change for change in paired(self.old, self.new) if self._differs(change)]

    def session_changes(self, audience: str | None = None) -> list[SessionChange]:
        return [session_change(self.programme, change) for change in self._changes_for(audience)]

    @cached_property
    def marks(self) -> dict[str, str]:
        """A word for each session that is new or has changed, by its id."""
        say = self.programme.say
        running = (change for change in self.changes if change.after)
        return {c.session: say("mark_changed" if c.before else "mark_new") for c in running}

    @cached_property
    def sentences(self) -> dict[str, list[str]]:
        """What is said of each change, by session."""
        return {change.session: list(self._describe(change)) for change in self.changes}

    @cached_property
    def about_the_event(self) -> list[str]:
        """A sentence about the event's new title, if any. It concerns all who take part."""
        before, after = (p.facts.brief.title for p in (self.programme.then, self.programme))
        is_renamed = self.old is not None and before != after
        return [self.programme.say("renamed", before=before, after=after)] if is_renamed else []

    @cached_property
    def about_places(self) -> dict[str, list[str]]:
        """By audience, what changed in who has a place, and where."""
        if self.old is None or self.new.cancelled:
            return {}
        lines = defaultdict(list)
        places = about_places(self.programme, self.old, self.new)
        for audience, line in (*places, *about_calls(self.programme, self.new)):
            lines[audience].append(line)
        return lines

    @cached_property
    def about_lists(self) -> dict[str, list[str]]:
        """By leader, the ids of those who join or leave their sessions."""
        return about_lists(self.programme, self.old, self.new, with_names=False)

    @cached_property
    def about_lists_by_name(self) -> dict[str, list[str]]:
        return about_lists(self.programme, self.old, self.new, with_names=True)

    def for_audience(self, audience: str | None, *, with_names: bool = True) -> list[str]:
        """A sentence for each change to a session that is or was theirs, or to their place."""
        is_a_person = split_audience(audience).kind in ("person", "staff", "former")
        changes = self._by_holder.get(audience, []) if is_a_person else self._changes_for(audience)
        places = self.about_places.get(audience or EVERYONE, [])
        sessions = (line for change in changes for line in self.sentences[change.session])
        to_leaders = self.about_lists_by_name if with_names else self.about_lists
        lists = to_leaders.get(audience or EVERYONE, [])
        return list(dict.fromkeys((*self.about_the_event, *places, *sessions, *lists)))

    def about_people(self, among: Iterable[str]) -> list[tuple[str, str]]:
        """Each name with its news, for those whose session, group or waiting place changed."""
        return [
            (self.programme.audience_name(audience), " ".join(lines))
            for id_ in among
            for audience in (former(f"person:{id_}"), f"person:{id_}")
            if (lines := self.about_places.get(audience))
        ]

    def holders(self, change: Change) -> Iterator[str]:
        """Yield the audiences of a changed session's rooms and trainers, before and after."""
        programme, (_, before, after) = self.programme, change
        for key in after.resources if after else ():
            if not programme.is_equipment(key):
                yield programme.audience_of(key)
        for key in before.resources if before else ():
            if not programme.then.is_equipment(key):
                audience = programme.then.audience_of(key)
                yield former(audience) if programme.is_replaced(audience) else audience

    def changes_only_staff(self, change: Change) -> bool:
        _, before, after = change
        if before is None or after is None or self._news(before, after):
            return False
        was, now = self._settings(before, after)
        return (was.hours, was.room) == (now.hours, now.room)

    def _changes_for(self, audience: str | None) -> list[Change]:
        if self.old is None or audience is None:
            return self.changes
        if split_audience(audience).kind == "former":
            return self._by_holder.get(audience, [])
        plans = (self.programme.sessions_of(plan, audience) for plan in (self.old, self.new))
        theirs = {slot.id for slots in plans for slot in slots}
        return [change for change in self.changes if change.session in theirs]

    @cached_property
    def _by_holder(self) -> dict[str | None, list[Change]]:
        found = defaultdict[str | None, list[Change]](list)
        for change in self.changes:
            slots = [slot for slot in (change.before, change.after) if slot]
            is_in_places = change.before is None and is_joined_one_by_one(slots[0])
            people = [] if is_in_places else [f"person:{id_}" for s in slots for id_ in s.people]
            staff = (self.programme.audience_of(key) for slot in slots for key in slot.staff)
            for audience in {*people, *staff, *self.holders(change)}:
                found[audience].append(change)
        return found

    def _differs(self, change: Change) -> bool:
        _, before, after = change
        if before is None or after is None or before.setting != after.setting:
            return True
        was, now = self._settings(before, after)
        return was != now or bool(self._news(before, after))

    def _describe(self, change: Change) -> Iterator[str]:
        programme, say, (id_, before, after) = self.programme, self.programme.say, change
        session = (programme if after else programme.then).session_name(id_, dated=False)
        if before and after:
            if before.day != after.day and programme.then.facts.days.keys() - programme.facts.days:
                yield self._postponement(before, after)
            elif what := ", ".join(self._insteads(*_undated(*self._settings(before, after)))):
                when = programme.time(before.starts)
                yield say("session_changed", session=session, when=when, what=what)
            yield from self._news(before, after)
        elif after:
            setting = ", ".join(filter(None, _setting(programme, after)))
            yield say("session_added", session=session, after=setting)
        elif before:
            setting = ", ".join(filter(None, _setting(programme.then, before)))
            yield say("session_removed", session=session, before=setting)

    def _postponement(self, before: Slot, after: Slot) -> str:
        """Give both dates, then the time of day and the room, and whatever else has changed."""
        programme, say = self.programme, self.programme.say
        was, now = self._settings(before, after)
        dates, hours = [], []
        for each, slot in ((programme.then, before), (programme, after)):
            (date, start), (_, end) = each.local(slot.starts), each.local(slot.ends)
            dates.append(say.date(date))
            hours.append(f"{start}–{end}")
        was, now = was._replace(hours=hours[0]), now._replace(hours=hours[1])
        kept = [part for old, part in zip(was[:2], now[:2], strict=True) if part and part == old]
        return say(
            "session_postponed" if before.starts < after.starts else "session_advanced",
            session=programme.session_name(after.id, dated=False),
            before=dates[0],
            after=dates[1],
            setting=", ".join([*kept, *self._insteads(was, now)]),
        )

    def _insteads(self, before: Setting, after: Setting) -> list[str]:
        say = self.programme.say
        return [
            say("instead", after=now, before=was)
            if was and now
            else say(f"{part}_{'gained' if now else 'lost'}", name=now or was)
            for part, was, now in zip(Setting._fields, before, after, strict=True)
            if was != now
        ]

    def _news(self, before: Slot, after: Slot) -> list[str]:
        """Say what a session has besides a new setting: a new title, address or meeting link."""
        was, now = self.programme.then.title(before.activity), self.programme.title(after.activity)
        renamed = [self.programme.say("renamed", before=was, after=now)] if was != now else []
        return [*renamed, *new_directions(self.programme, before.resources, after.resources)]

    def _settings(self, before: Slot, after: Slot) -> tuple[Setting, Setting]:
        """Describe both sides, each in its own release's words. Keys tell namesakes apart."""
        was, now = _setting(self.programme.then, before), _setting(self.programme, after)
        if was.room == now.room and before.room != after.room:
            was = was._replace(room=f"{was.room} ({before.room})")
            now = now._replace(room=f"{now.room} ({after.room})")
        if was.staff == now.staff and set(before.staff) != set(after.staff):
            was = was._replace(staff=f"{was.staff} ({', '.join(before.staff)})")
            now = now._replace(staff=f"{now.staff} ({', '.join(after.staff)})")
        if was.hours == now.hours and before.setting[:2] != after.setting[:2]:
            zones = (each.facts.brief.timezone for each in (self.programme.then, self.programme))
            was, now = (s._replace(hours=f"{s.hours} ({next(zones)})") for s in (was, now))
        return was, now


def _setting(programme: Programme, slot: Slot) -> Setting:
    room = programme.name(slot.room) if slot.room else ""
    return Setting(programme.hours(slot), room, " + ".join(sorted(map(programme.name, slot.staff))))


def _undated(was: Setting, now: Setting) -> tuple[Setting, Setting]:
    """Leave out the date that both sides begin with, if they do."""
    (date, _, before), (new_date, _, after) = (each.hours.rpartition(", ") for each in (was, now))
    if date != new_date:
        return was, now
    return was._replace(hours=before), now._replace(hours=after)
