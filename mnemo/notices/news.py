"""What changed for each recipient between two releases: their own place, and their own sessions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mnemo.describe.audiences import EVERYONE, former, split_audience
from mnemo.describe.differences import Differences
from mnemo.describe.directions import about_calls, new_directions
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.notices.recipients import Part, Recipient, recipients_in


class Item(NamedTuple):
    """A session, under a heading that all those with the same news share.

    `slot` is the session as it is, or as it was if they no longer have it. `was` has its old time.
    """

    heading: str
    slot: Slot
    name: str
    details: tuple[str, ...] = ()
    was: Slot | None = None


class News(NamedTuple):
    recipient: Recipient
    remarks: list[str]
    items: list[Item]


def news_in(differences: Differences, now: int) -> list[News]:
    """Find all who have news. Sessions that ended before the minute `now` are no news."""
    if differences.old is None:
        return []
    comparison = _Comparison(differences, differences.old, now)
    return [news for news in comparison.for_everyone() if news.remarks or news.items]


class _Side:
    """One release, indexed by audience."""

    def __init__(self, programme: Programme, plan: FullPlan) -> None:
        self.programme, self.plan = programme, plan
        self.recipients = {each.audience: each for each in recipients_in(programme)}
        self.groups = plan.group_by_person()
        self.waiting = {id_: place for place, id_ in enumerate(plan.waiting_list, start=1)}
        self._open = [slot for slot in plan.sessions if not (slot.people or slot.round)]
        self._own = defaultdict[str, list[Slot]](list)
        for slot in plan.sessions:
            groups = {f"group:{self.groups.get(id_)}" for id_ in slot.people}
            people = (f"person:{id_}" for id_ in slot.people)
            for audience in (*groups, *people, *map(programme.audience_of, slot.resources)):
                self._own[audience].append(slot)

    def sessions_of(self, recipient: Recipient | None) -> dict[str, Slot]:
        """By lasting id. Whoever has a place may also come to the sessions that have no list."""
        if recipient is None:
            return {}
        slots = self.plan.sessions if recipient.key == EVERYONE else self._own[recipient.key]
        has_a_place = recipient.part == "participant" and _id_of(recipient) in self.groups
        also = self._open if has_a_place or recipient.part == "crowd" else []
        return {slot.lasting_id: slot for slot in (*slots, *also)}

    def room(self, slot: Slot) -> str:
        return self.programme.name(slot.room) if slot.room else ""

    def staff(self, slot: Slot, part: Part) -> str:
        """Name its leaders. Only they are told of equipment, and a room is told of neither."""
        programme = self.programme
        keys = [k for k in slot.staff if part == "leader" or not programme.is_equipment(k)]
        return "" if part == "room" else " + ".join(sorted(map(programme.name, keys)))

    def name(self, slot: Slot) -> str:
        return self.programme.session_name(slot.id, dated=False)


@dataclass
class _Comparison:
    differences: Differences
    old_plan: FullPlan
    now: int

    def __post_init__(self) -> None:
        self.programme = programme = self.differences.programme
        self.old = _Side(programme.then, self.old_plan)
        self.new = _Side(programme, self.differences.new)
        self.say = Phrasebook(programme.say.language, "notices")
        self.running = {slot.lasting_id for slot in self.new.plan.sessions}
        self.calls = dict(about_calls(programme, self.new.plan))

    def for_everyone(self) -> Iterator[News]:
        for crowd in self._crowds():
            yield self._news(crowd, crowd, crowd)
        for audience in self.new.recipients | self.old.recipients:
            was, now = self.old.recipients.get(audience), self.new.recipients.get(audience)
            if was and now and (audience in self._replaced or was.part != now.part):
                yield self._news(was._replace(audience=former(audience)), was, None)
                was = None
            if recipient := now or was:
                yield self._news(recipient, was, now)

    def _crowds(self) -> list[Recipient]:
        """A head count is told by group, unless the groups themselves have changed."""
        if self.programme.facts.roster is not None:
            return []
        groups = self.new.plan.groups
        if len(groups) < 2 or groups.keys() != self.old.plan.groups.keys():
            return [Recipient(EVERYONE, "crowd", self.say("everyone"))]
        audiences = (f"group:{name}" for name in groups)
        return [Recipient(each, "crowd", self.programme.audience_name(each)) for each in audiences]

    @cached_property
    def _replaced(self) -> set[str]:
        return set(filter(self.programme.is_replaced, self.new.recipients))

    def _news(self, recipient: Recipient, was: Recipient | None, now: Recipient | None) -> News:
        before, after = self.old.sessions_of(was), self.new.sessions_of(now)
        waits = recipient.part == "participant" and _id_of(recipient) in self.old.waiting
        if self.new.plan.cancelled:
            is_news = (before or waits) and not self.old.plan.cancelled
            return News(recipient, [self.say("none_of_it")] if is_news else [], [])
        remarks = [*self.differences.about_the_event] if after else []
        if recipient.part == "crowd":
            remarks += self.differences.about_places.get(EVERYONE, [])
        if recipient.part == "participant":
            remarks += self._place(_id_of(recipient), was is not None, now is not None)
            if now is None or _id_of(recipient) not in self.new.groups:
                return News(recipient, remarks, [])
        if recipient.part == "leader" and (call := self.calls.get(recipient.audience)):
            remarks.append(call)
        items: list[Item] = []
        for id_ in before | after:
            then, slot = before.get(id_), after.get(id_)
            if max(each.ends for each in (then, slot) if each) <= self.now:
                continue
            items += self._items(recipient.part, then, slot)
            if slot and recipient.part != "room":
                known = then.resources if then else ()
                remarks += new_directions(self.programme, known, slot.resources)
        return News(recipient, list(dict.fromkeys(remarks)), items)

    def _place(self, id_: str, was_listed: bool, is_listed: bool) -> Iterator[str]:
        say, (old, new) = self.programme.say, (self.old, self.new)
        group, place = (new.groups.get(id_), new.waiting.get(id_)) if is_listed else (None, None)
        had, waited = (old.groups.get(id_), old.waiting.get(id_)) if was_listed else (None, None)
        if place and not waited:
            yield say("now_waiting", place=place)
        elif place and place != waited:
            yield say("waiting_moved", place=place, before=waited)
        elif group is not None:
            if had is None:
                yield self.say("has_a_place")
            if group != had and len(new.plan.groups) > 1:
                yield say("new_group", group=group)
            if call := self.calls.get(f"person:{id_}"):
                yield call
        elif not place and (waited or had is not None):
            yield self.say("off_the_list")

    def _items(self, part: Part, before: Slot | None, after: Slot | None) -> Iterator[Item]:
        say, old, new = self.say, self.old, self.new
        if before and after:
            yield from self._changes(part, before, after)
        elif after:
            room = "" if part == "room" else new.room(after)
            staff = "" if part == "leader" else new.staff(after, part)
            details = filter(None, (room, staff and say("with", names=staff)))
            yield Item(say(f"{part}_gains"), after, new.name(after), tuple(details))
        elif before:
            goes_on = before.lasting_id in self.running
            yield Item(say(f"{part}_loses" if goes_on else "cancelled"), before, old.name(before))

    def _changes(self, part: Part, before: Slot, after: Slot) -> Iterator[Item]:
        say, old, new = self.say, self.old, self.new
        titles = (old.programme.title(before.activity), new.programme.title(after.activity))
        rooms = (old.room(before), new.room(after))
        if rooms[0] == rooms[1] and before.room != after.room:
            rooms = (f"{rooms[0]} ({before.room})", f"{rooms[1]} ({after.room})")
        sides = {"room": rooms, "staff": (old.staff(before, part), new.staff(after, part))}
        changes = [
            say(f"{what}_{'changed' if was and now else 'gained' if now else 'lost'}", **names)
            for what, (was, now) in (sides | {"title": titles}).items()
            if was != now and (names := {"before": was, "after": now})
        ]
        if (before.starts, before.ends) != (after.starts, after.ends):
            heading = say("new_time" if before.day == after.day else "new_date")
            yield Item(heading, after, new.name(after), tuple(changes), before)
        elif changes:
            heading = ", ".join(changes)
            yield Item(heading[0].upper() + heading[1:], after, new.name(after))
        if part == "leader" and not after.is_break and (turnover := self._turnover(before, after)):
            yield Item(turnover, after, new.name(after))

    def _turnover(self, before: Slot, after: Slot) -> str | None:
        """Count who joins and leaves. Their names are on the sign-in sheet, and not in the mail."""
        was, now = len(before.people), len(after.people)
        if self.programme.facts.roster is None or self.programme.then.facts.roster is None:
            return self.say("size_changed", before=was, after=now) if was != now else None
        both = set(before.people).intersection(after.people)
        stayed = sum(f"person:{id_}" not in self._replaced for id_ in both)
        counts = {"join": now - stayed, "leave": was - stayed}
        moves = ", ".join(self.say(key, count=count) for key, count in counts.items() if count)
        return self.say("list_changed", moves=moves, count=now) if moves else None


def _id_of(recipient: Recipient) -> str:
    return split_audience(recipient.key).key
