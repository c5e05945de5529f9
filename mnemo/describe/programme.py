"""A full plan in people's terms: titles, names and local times in place of keys and minutes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_lowercase

from mnemo.common.text import without_special_letters
from mnemo.common.times import local_time
from mnemo.common.validation import input_error, problem, suggest
from mnemo.describe.audiences import sessions_of, split_audience
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot
from mnemo.model.event.resource import Resource
from mnemo.model.personal import WITHHELD

MAX_IDS = 10
_MAX_REASONS = 8
_MAX_LISTED = 4
_MAX_SUGGESTED = 2000
_ADDRESS = re.compile(r"([\w.+'%-]+)@[\w-]+(?:\.[\w-]+)+")
# The parts of a split session are `pottery`, `pottery/b`, `pottery/c` and so on.
_LATER_PART = re.compile(r"(?P<whole>.+)/(?P<letter>[b-z])", re.DOTALL)
_DETAILS = {(FindingCode.NOBODY_TAGGED, "tags"), (FindingCode.FEW_ALLOWED, "ids")}
_STRETCHES = (("from_at", "until_at"), ("opens_at", "closes_at"))
_LABELS = {"single": "as_written", "split": "split_sessions", "limit": "limit_places"}


def strategy_label(say: Phrasebook, strategy: str) -> str:
    return " + ".join(say(_LABELS.get(name, name)) for name in strategy.split("+"))


def _names_differ(one: str, other: str) -> bool:
    return one != other and "".join(without_special_letters(one).split()) != "".join(
        without_special_letters(other).split()
    )


@dataclass(frozen=True)
class Programme:
    """Turns a plan's keys and minutes into names, local times and sentences.

    `earlier` are the facts of the last release, which name what the brief no longer has.
    `zone` is the reader's time zone, if it is not the event's. With `withholds_details`, reasons
    and warnings do not say which tags are asked for, or whom they shut out. With
    `withholds_links`, no sentence has a meeting link.
    """

    say: Phrasebook
    facts: Facts
    earlier: Facts | None = None
    brief_titles: Mapping[str, str] = field(default_factory=dict)
    zone: str | None = None
    withholds_details: bool = False
    withholds_links: bool = False

    @cached_property
    def then(self) -> "Programme":
        """This programme with the names and times of the earlier release."""
        return replace(self, facts=self.earlier, earlier=self.facts) if self.earlier else self

    @cached_property
    def enrolled(self) -> set[str]:
        """Every id on either roster, with those who cancelled."""
        return {
            person.id for f in self._current_and_earlier if f.roster for person in f.roster.people
        }

    @cached_property
    def call(self) -> list[str]:
        """The online room through which remote people join every session, if there is just one."""
        calls = [key for key, each in self.facts.resources.items() if each.online and each.url]
        return calls if len(calls) == 1 else []

    def label(self, strategy: str) -> str:
        return strategy_label(self.say, strategy)

    def activity(self, id_: str) -> Activity | None:
        known = (f.activities[id_] for f in self._current_and_earlier if id_ in f.activities)
        return next(known, None)

    def title(self, activity: str) -> str:
        return known.title if (known := self.activity(activity)) else activity

    def name(self, key: str) -> str:
        """Name a resource. A room's name is followed by its site."""
        if (resource := self._resource(key)) is None:
            return key
        has_site = resource.kind == "room" and resource.site
        return f"{resource.name} ({resource.site})" if has_site else resource.name

    def person(self, id_: str) -> str:
        """Name a participant. An address that a form put in the name is cut at its @."""
        name = (
            next((f.people[id_].name for f in self._current_and_earlier if id_ in f.people), None)
            or id_
        )
        return _ADDRESS.sub(r"\1", name) if "@" in name else name

    def without_addresses(self, text: str) -> str:
        """Remove the roster's e-mail addresses from free text, such as a source."""
        return _ADDRESS.sub(lambda at: "…" if at[0].lower() in self._addresses else at[0], text)

    def audience_name(self, audience: str) -> str:
        kind, key = split_audience(audience)
        if kind == "former":
            return self.then.audience_name(key)
        if kind == "person" and key in self.enrolled:
            return self.person(key)
        if kind == "group":
            return self.say("group_named", group=key)
        if kind == "session":
            return self.session_name(key)
        return self.name(key) if key else self.say("waiting")

    def audience_of(self, key: str) -> str:
        """Give the audience that stands for a resource."""
        if (resource := self._resource(key)) and resource.kind == "room":
            return f"room:{key}"
        return f"staff:{key}" if key in self.enrolled else f"person:{key}"

    def is_equipment(self, key: str) -> bool:
        return (resource := self._resource(key)) is not None and resource.kind == "equipment"

    def sessions_of(self, plan: FullPlan, audience: str | None) -> list[Slot]:
        return sessions_of(plan, audience, self.enrolled)

    def cancelled_sessions_of(self, plan: FullPlan, audience: str | None) -> list[Slot]:
        """List the cancelled sessions that would have been an audience's."""

        def with_audience(slot: Slot) -> Slot:
            wanted = self.facts.named_sessions.get(slot.id)
            if wanted is None or wanted.activity.audience not in ("all", "each_group"):
                return slot
            people = plan.groups.get(slot.group, ()) if slot.group else tuple(plan.placed)
            return slot.model_copy(update={"people": people})

        slots = tuple(map(with_audience, plan.cancelled_sessions))
        return self.sessions_of(plan.model_copy(update={"sessions": slots}), audience)

    def is_replaced(self, audience: str) -> bool:
        """Whether an audience meant another person or room in the earlier release."""
        kind, key = split_audience(audience)
        facts, earlier = self.facts, self.then.facts
        if kind == "person" and key in self.enrolled:
            if key not in facts.people or key not in earlier.people:
                return False
            was, now = earlier.people[key], facts.people[key]
            # A first name, or a new one beside the same address, is not another person's.
            if not (was.name and now.name) or (was.email and was.email == now.email):
                return False
            return _names_differ(was.name, now.name)
        if (
            kind in ("person", "staff", "room")
            and key in facts.resources
            and key in earlier.resources
        ):
            old, new = earlier.resources[key], facts.resources[key]
            has_moved = (
                kind == "room" and old.site and new.site and _names_differ(old.site, new.site)
            )
            return bool(has_moved) or _names_differ(old.name, new.name)
        return False

    def roster_ids(self, people: Iterable[str]) -> list[str]:
        """Keep the ids that are on a roster. The people of a head count have none to show."""
        return [id_ for id_ in people if not id_.startswith("#")]

    def local(self, minute: int) -> tuple[str, str]:
        """Give the reader's date and time of day."""
        date, clock = local_time(minute, self.zone or self.facts.brief.timezone).split("T")
        return date, clock

    def time(self, minute: int) -> str:
        """Write a local time, with its date unless the event has, and had, only that one."""
        date, clock = self.local(minute)
        return clock if self._is_only_day(date) else f"{self.say.date(date)}, {clock}"

    def moment(self, minute: int, *, is_end: bool = False) -> str:
        """Write a time for a sentence: as `time` does, with the date last."""
        date, clock = self.local(minute)
        if is_end and clock == "00:00":
            date, clock = self.local(minute - 1)[0], "24:00"
        if self._is_only_day(date):
            return clock
        return self.say("time_on_date", time=clock, date=self.say.date(date))

    def dates(self, days: Sequence[str], most: int = _MAX_LISTED) -> str:
        return self.listed(list(map(self.say.date, days)), most)

    def hours(self, slot: Slot) -> str:
        return f"{self.time(slot.starts)}–{self.local(slot.ends)[1]}"

    def session_name(self, id_: str, dated: bool = True) -> str:
        for facts in self._current_and_earlier:
            if id_ in facts.named_sessions:
                return self._name_of(facts, id_, dated)
        for facts in self._current_and_earlier:
            if (later := _LATER_PART.fullmatch(id_)) and later["whole"] in facts.named_sessions:
                part = ascii_lowercase.index(later["letter"]) + 1
                return self._name_of(facts, later["whole"], dated, part)
        return id_

    def listed(self, items: Sequence[str], most: int = _MAX_LISTED) -> str:
        listed, more = ", ".join(items[:most]), len(items) - most
        return self.say("and_more", listed=listed, more=more) if more > 0 else listed

    def reasons(self, findings: Iterable[Finding]) -> list[str]:
        """Write one sentence for each cause, however many sessions it touches.

        A finding's `FindingCode` is the key of its phrase.
        """
        causes: dict[Finding, list[str]] = {}
        for found in findings:
            touched = causes.setdefault(found._replace(session=None), [])
            touched += [self.session_name(found.session)] if found.session else []
        say = Phrasebook(self.say.language, "findings")
        return [
            say(
                cause.rule,
                session=self.listed(sessions),
                resource=self.name(cause.resource or ""),
                **self._figures(cause),
            )
            for cause, sessions in list(causes.items())[:_MAX_REASONS]
        ]

    def check_audience(self, plan: FullPlan, audience: str | None) -> None:
        if audience is not None and audience not in (known := list(self.audiences(plan))):
            expected = "person:ID, group:NAME, room:KEY, session:ID or waiting_list, of this plan"
            hint = self._suggest_by_name(audience, known) or suggest(
                audience, known[:_MAX_SUGGESTED]
            )
            raise input_error([problem("audience", audience, "unknown_key", expected + hint)])

    def audiences(self, plan: FullPlan) -> Iterator[str]:
        yield "waiting_list"
        yield from map(self.audience_of, self.facts.resources)
        yield from (f"group:{name}" for name in self.facts.group_names)
        yield from (f"session:{slot.id}" for slot in plan.sessions)
        yield from (f"person:{id_}" for id_ in self.roster_ids(self.facts.people))

    def _name_of(self, facts: Facts, id_: str, dated: bool, part: int | None = None) -> str:
        wanted = facts.named_sessions[id_]
        in_groups = wanted.group and len(facts.group_names) > 1
        details = [
            in_groups and self.say("of_group", group=wanted.group),
            wanted.round and self.say("of_round", round=wanted.round),
            dated and wanted.date and self.say.date(wanted.date),
            part and self.say("of_part", part=part),
        ]
        said = ", ".join(str(detail) for detail in details if detail)
        return f"{self.title(wanted.activity.id)} ({said})" if said else wanted.activity.title

    def _suggest_by_name(self, audience: str, known: list[str]) -> str:
        """Suggest the keys of a name given in place of one: the nearest key may be another's."""
        name = without_special_letters(split_audience(audience).key or audience)
        same = [
            each for each in known if name in map(without_special_letters, self._names_of(each))
        ]
        return f" (did you mean {' or '.join(same[:5])}?)" if same else ""

    def _names_of(self, audience: str) -> list[str]:
        room = audience.startswith("room:") and self._resource(split_audience(audience).key)
        return [self.audience_name(audience), *([room.name] if room else [])]

    def _resource(self, key: str) -> Resource | None:
        return next(
            (f.resources[key] for f in self._current_and_earlier if key in f.resources), None
        )

    def _is_only_day(self, date: str) -> bool:
        return {day for facts in self._current_and_earlier for day in facts.days} == {date}

    def _figures(self, cause: Finding) -> dict[str, int | str]:
        """Word a finding's figures. A stretch within one day gives its date once, at its end."""
        figures = dict(cause.figures)
        worded = {name: self._figure(cause.rule, name, value) for name, value in figures.items()}
        for first, last in _STRETCHES:
            if first in figures and last in figures:
                date, clock = self.local(int(figures[first]))
                if date == self.local(int(figures[last]) - 1)[0]:
                    worded[first] = clock
        return worded

    def _figure(self, rule: FindingCode, name: str, value: int | str) -> int | str:
        if self.withholds_details and (rule, name) in _DETAILS:
            return WITHHELD
        if name.endswith("_at"):
            return self.moment(int(value), is_end=name in ("until_at", "closes_at"))
        if name == "date":
            return self.say.date(str(value))
        if name == "resources":
            return self.listed([self.name(key) for key in str(value).split()])
        if name in ("title", "titles"):
            return self.listed([self.title(id_) for id_ in str(value).split()])
        if name in ("other_session", "sessions"):
            return self.listed([self.session_name(id_) for id_ in str(value).split("\n")])
        if name == "ids":
            return self.listed(str(value).split(), MAX_IDS)
        return self.brief_titles.get(str(value), value) if name == "by" else value

    @cached_property
    def _addresses(self) -> set[str]:
        people = self.facts.roster.people if self.facts.roster else []
        written = " ".join(f"{each.email} {each.name}" for each in people).lower()
        return {found[0] for found in _ADDRESS.finditer(written)}

    @property
    def _current_and_earlier(self) -> list[Facts]:
        return [self.facts, *([self.earlier] if self.earlier else [])]
