"""One plan as one audience may see it: what every file format is made from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Literal
from zoneinfo import ZoneInfo

from mnemo.common.limits import FileLimits
from mnemo.common.times import moment_of
from mnemo.describe.audiences import PUBLIC, split_audience
from mnemo.describe.differences import Differences
from mnemo.describe.programme import Programme
from mnemo.describe.session import Named, Session
from mnemo.errors import InvalidInput, NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import BasisItem, Plan
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.model.event.simple_brief import Brief

Paper = Literal["a4", "letter"]


@dataclass(frozen=True)
class Stamp:
    """A release's number, decision and basis, as checked by the gate and printed at its foot."""

    brief: BasisItem
    source_refs: tuple[str, ...]
    linked: tuple[tuple[str, BasisItem], ...]
    release: int
    decision_id: str
    checked_at: str
    as_of: str | None = None


@dataclass(frozen=True)
class PlanDocument:
    """A release as one audience may see it, or with no `stamp` a draft.

    A simple brief's plan is given the form of a full one, and keeps its own in `simple`.
    `fetch_previous` gives the release before, for any audience, and `since` is the number of the
    one that changes are told from. `reader_zone` is the time zone asked for, if any, and
    `link_for` gives the address of an audience's live page, which its sheets show as a QR code.
    """

    programme: Programme
    plan: FullPlan
    strategy: str
    stamp: Stamp | None = None
    audience: str | None = None
    simple: tuple[Brief, Plan] | None = None
    fetch_previous: Callable[[], "PlanDocument | None"] = lambda: None
    fetch_last_different: Callable[[], "PlanDocument | None"] = lambda: None
    since: int | None = None
    can_show: Callable[[str], bool] = lambda _name: True
    old_facts: tuple[str, ...] = ()
    limits: FileLimits = field(default_factory=FileLimits)
    reader_zone: str | None = None
    kind: str | None = None
    """The one document that is wanted, such as `invitation`. None is the whole pack."""
    paper: Paper = "a4"
    link_for: Callable[[str], str | None] = lambda _audience: None
    is_live: bool = False
    """It is for a live link, which gets passed on: no staff note, and no meeting link on a door."""
    in_doubt: frozenset[str] = frozenset()
    """The ids of the sessions that a live link marks as not confirmed."""
    erased_so_far: int | None = None
    """How many entries had been erased when it was read. None if it borrows another's words."""
    has_erased_changes: bool = False
    """An erasure has hidden how its facts differed from those of the release after it."""

    @property
    def say(self) -> Phrasebook:
        return self.programme.say

    @property
    def title(self) -> str:
        return self.programme.facts.brief.title

    @property
    def full_title(self) -> str:
        draft = None if self.stamp else self.say("draft_mark")
        return " · ".join(filter(None, (draft, self.title, self.audience_name)))

    @property
    def stamp_line(self) -> str:
        return self.say("stamp", **vars(self.stamp)) if self.stamp else self.say("draft")

    @property
    def basis(self) -> list[BasisItem]:
        """The versions that it rests on. For the organiser alone, like their sources and titles."""
        stamp = self.stamp if self.audience is None else None
        return [stamp.brief, *(item for _, item in stamp.linked)] if stamp else []

    @property
    def has_names(self) -> bool:
        return self.programme.facts.roster is not None

    @property
    def is_running_order(self) -> bool:
        """Whether it is the organiser's copy of a simple plan, whose text is a few lines."""
        return self.simple is not None and self.audience is None and self._own_zone is None

    @property
    def timezone(self) -> str:
        """The zone of its times: the one asked for, a participant's own, or else the event's."""
        return self._own_zone or self.plan.timezone

    @property
    def is_public(self) -> bool:
        return self.audience == PUBLIC

    @property
    def is_for_staff(self) -> bool:
        """Whether its reader is the organiser or someone who leads, and so may see their notes."""
        return (self.audience is None or self._is_for_a_leader) and not self.is_live

    @property
    def _is_for_a_leader(self) -> bool:
        kind, _ = split_audience(self.audience)
        return kind == "staff" or (kind == "person" and not self.participant)

    @property
    def reads_the_programme(self) -> bool:
        """Whether its reader follows the event as a whole, and not one room or session."""
        return split_audience(self.audience).kind in ("", PUBLIC, "group") or bool(self.participant)

    @property
    def arrangement(self) -> str:
        """The chosen strategy, in words."""
        return self.say(self.strategy) if self.simple else self.programme.label(self.strategy)

    @cached_property
    def days(self) -> dict[str, tuple[datetime, datetime]]:
        """Each day's declared start and end, in order. A session may run later."""
        hours = self.programme.facts.hours
        return {day: (self.zoned(start), self.zoned(end)) for day, (start, end) in hours.items()}

    @cached_property
    def sessions(self) -> list[Session]:
        """The audience's sessions that take place, earliest first."""
        slots = self.programme.sessions_of(self.plan, self.audience)
        return [self._session(slot) for slot in sorted(slots, key=lambda slot: slot.starts)]

    @cached_property
    def cancelled_sessions(self) -> list[Session]:
        slots = self.programme.cancelled_sessions_of(self.plan, self.audience)
        return [self._session(slot, cancelled=True) for slot in slots]

    @cached_property
    def listed_sessions(self) -> list[Session]:
        """The sessions that a programme shows: with the cancelled ones, earliest first."""
        return sorted((*self.sessions, *self.cancelled_sessions), key=lambda s: s.minutes.start)

    @cached_property
    def lasting_ids_in_doubt(self) -> set[str]:
        return {slot.lasting_id for slot in self.plan.sessions if slot.id in self.in_doubt}

    def mark(self, session: Session) -> str:
        """A word for a session that is cancelled, new or changed."""
        marks = self.differences.marks
        return self.say("mark_cancelled") if session.cancelled else marks.get(session.id, "")

    @cached_property
    def previous(self) -> "PlanDocument | None":
        return self._for_this_audience(self.fetch_previous())

    def _for_this_audience(self, earlier: "PlanDocument | None") -> "PlanDocument | None":
        if earlier is None:
            return None
        kind, once = split_audience(self.audience)
        was_theirs = kind == "former" and self._programme_since(earlier).is_replaced(once)
        audience = once if was_theirs else self.audience
        return replace(
            earlier, audience=audience, reader_zone=self.reader_zone, is_live=self.is_live
        )

    def history(self) -> Iterator["PlanDocument"]:
        """This release and each one before it, newest first, for the same audience."""
        document: PlanDocument | None = self
        while document is not None:
            yield document
            document = document.previous

    @property
    def number(self) -> int | None:
        return self.stamp.release if self.stamp else None

    @cached_property
    def baseline(self) -> "PlanDocument | None":
        """The release that changes are told from: `since`, or else the last one that differed."""
        if self.since is None:
            if self.previous is None or self.differences_from(self.previous):
                return self.previous
            return self._for_this_audience(self.fetch_last_different()) or self.previous
        for each in self.history():
            if each.number == self.since:
                return each
        raise NotFound(f"release {self.since}, which `since` names, has been erased.")

    @cached_property
    def differences(self) -> Differences:
        return self.differences_from(self.baseline)

    def differences_from(self, earlier: "PlanDocument | None") -> Differences:
        return Differences(
            self._programme_since(earlier), earlier.plan if earlier else None, self.plan
        )

    @cached_property
    def changes(self) -> list[str]:
        """What changed for the audience since the baseline, a sentence each."""
        lines = self.differences.for_audience(self.audience)
        return [line for line in lines if line not in self.remarks] if self.participant else lines

    @cached_property
    def personal_notices(self) -> list[tuple[str, str]]:
        """Whose own place changed, and how. For the organiser or a group's teacher."""
        kind, key = split_audience(self.audience)
        among = {"": self.programme.facts.people, "group": self.plan.groups.get(key, ())}
        return self.differences.about_people(among.get(kind, ()))

    @cached_property
    def waiting(self) -> list[tuple[int, Named]]:
        """Those on the waiting list whom the audience may see, each with their place in it."""
        ids = self.programme.roster_ids(self.plan.waiting_list)
        sees_all = self.audience in (None, "waiting_list")
        return [
            (place, self.named(id_))
            for place, id_ in enumerate(ids, start=1)
            if sees_all or id_ == self.participant
        ]

    @property
    def due_checks(self) -> list[str]:
        """A checklist item for each old fact under the plan. For the organiser alone."""
        is_wanted = self.audience is None and not self.plan.cancelled
        return list(map(self.programme.without_addresses, self.old_facts)) if is_wanted else []

    @property
    def remarks(self) -> list[str]:
        """Notes to go with the list of sessions: why it is empty, or that people wait."""
        say, waiting = self.say, len(self.plan.waiting_list)
        if self.plan.cancelled:
            return [say("all_cancelled", title=self.title)]
        if self.participant and self.waiting:
            return [say("now_waiting", place=self.waiting[0][0])]
        if self.audience == "waiting_list" or (self.audience is None and waiting):
            return [say("some_waiting", count=waiting) if waiting else say("nobody_waits")]
        return [] if self.sessions else [say("no_sessions")]

    @cached_property
    def groups(self) -> dict[str, str]:
        """Each person's group, unless there is only one."""
        return self.plan.group_by_person() if len(self.plan.groups) > 1 else {}

    @cached_property
    def participant(self) -> str | None:
        """The audience's roster id, if it is one participant."""
        kind, key = split_audience(self.audience)
        is_staff = key in self.programme.facts.resources and key not in self.programme.enrolled
        return key if kind == "person" and not is_staff else None

    @cached_property
    def audience_name(self) -> str | None:
        if self.audience in (None, PUBLIC):
            return None
        knowing = (each for each in self.history() if each._knows_audience)
        return next(knowing, self).programme.audience_name(self.audience or "")

    def check_audience(self) -> None:
        """Refuse an audience that no release has had. A past one's calendar must be emptied."""
        try:
            self.programme.check_audience(self.plan, self.audience)
        except InvalidInput:
            if not any(each._knows_audience for each in self.history()):
                raise

    def zoned(self, minute: int) -> datetime:
        return moment_of(minute).astimezone(ZoneInfo(self.timezone))

    def _session(self, slot: Slot, cancelled: bool = False) -> Session:
        programme, resources = self.programme, self.programme.facts.resources
        staff = [(Named(key, programme.name(key)), resources.get(key)) for key in slot.staff]
        activity, room = programme.activity(slot.activity), resources.get(slot.room or "")
        internal = activity if self.is_for_staff else None
        return Session(
            id=slot.id,
            activity=slot.activity,
            title=programme.title(slot.activity),
            name=programme.session_name(slot.id, dated=False),
            day=self.zoned(slot.starts).date().isoformat() if self._own_zone else slot.day,
            start=self.zoned(slot.starts),
            end=self.zoned(slot.ends),
            group=slot.group,
            round=slot.round,
            room=Named(slot.room, programme.name(slot.room)) if slot.room else None,
            trainers=tuple(named for named, r in staff if r is None or r.kind == "person"),
            equipment=tuple(named for named, r in staff if r and r.kind != "person"),
            people=tuple(map(self.named, self.visible(slot.people))),
            size=0 if cancelled else slot.size,
            is_break=slot.is_break,
            lasting_id=slot.lasting_id,
            cancelled=cancelled,
            track=activity.track if activity else None,
            description=activity.description if activity else None,
            url=activity.url if activity else None,
            address=room.address if room else None,
            meeting_link=self._meeting_link(slot),
            notes=internal.notes if internal else None,
            materials=tuple(internal.materials) if internal else (),
        )

    def _meeting_link(self, slot: Slot) -> str | None:
        """Give the link of a session's room or equipment.

        Failing that, remote people and those who lead them have the event's.
        """
        if self.is_public or (self.is_live and split_audience(self.audience).kind == "room"):
            return None
        facts = self.programme.facts
        used = [facts.resources[key] for key in slot.resources if key in facts.resources]
        readers = self._visible_ids
        are_remote = readers and readers <= facts.remote
        opens_the_call = self._is_for_a_leader and not facts.remote.isdisjoint(slot.people)
        if (are_remote or opens_the_call) and not slot.is_break:
            used += [facts.resources[key] for key in self.programme.call]
        return next((each.url for each in used if each.url and each.kind != "person"), None)

    @cached_property
    def _own_zone(self) -> str | None:
        person = self.programme.facts.people.get(self.participant or "")
        zone = self.reader_zone or (person.timezone if person else None)
        return None if zone == self.plan.timezone else zone

    def visible(self, people: Iterable[str]) -> list[str]:
        """The roster ids among these that the audience may see."""
        visible = self._visible_ids
        return [
            id_ for id_ in self.programme.roster_ids(people) if visible is None or id_ in visible
        ]

    def _programme_since(self, earlier: "PlanDocument | None") -> Programme:
        facts = earlier.programme.facts if earlier else None
        return replace(
            self.programme, earlier=facts, zone=self._own_zone, withholds_links=self.is_public
        )

    @cached_property
    def _visible_ids(self) -> set[str] | None:
        """The ids that the audience may see: a participant's own, a group's, or None for all."""
        kind, key = split_audience(self.audience)
        if kind == PUBLIC:
            return set()
        if kind == "group":
            return set(self.plan.groups.get(key, ()))
        return {self.participant} if self.participant else None

    @property
    def _knows_audience(self) -> bool:
        if self.audience is None or self.is_public:
            return True
        return self.audience in self.programme.audiences(self.plan)

    def named(self, id_: str) -> Named:
        """Name a participant, with their id where the name alone would not say who is meant."""
        name = self.programme.person(id_)
        is_clear = self._namesakes[name] < 2 and self.can_show(name)
        return Named(id_, name if is_clear else f"{name} ({id_})")

    def on_a_roll(self, person: Named) -> str:
        """Name a participant on a list of who is present, where a remote one would seem absent."""
        is_remote = person.id in self.programme.facts.remote
        return self.say("remote_person", name=person.name) if is_remote else person.name

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(map(self.programme.person, self.programme.facts.people))
