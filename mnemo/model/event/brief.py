"""The full brief: days, resources, people and activities, as an organiser writes them."""

from itertools import islice
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from mnemo.common.times import Clock, ClosingTime, EventDate, Zone
from mnemo.common.validation import FAIL_FAST, Between, Input, Text, field_error, sized, text_or
from mnemo.model.event.days import MAX_DAYS, EventDay, meetings_of
from mnemo.model.event.keys import KeyOf, fields_containing
from mnemo.model.event.resource import Address, Key, Minutes, Name, Resource, Tags, Url
from mnemo.model.event.roster import MAX_PEOPLE, Roster

FULL_BRIEF_SCHEMA = "workshop-brief-v2"
MAX_HANDOUTS = 10

Paragraphs = Annotated[str, Text(4000)]
HeadCount = Annotated[int, Between(1, MAX_PEOPLE)]
Keys = Annotated[list[Key], FAIL_FAST, sized(0, 1000)]
SessionId = Annotated[str, Text(200), KeyOf.SESSION]


class Organiser(Input):
    """Who runs the event, as documents print it."""

    name: Name
    address: Address | None = None
    contact: Annotated[str, Text(320)] | None = None


class Round(Input):
    date: EventDate
    start: Clock


class Window(Input):
    date: EventDate | None = None
    start: Clock | None = None
    end: ClosingTime | None = None


class Pin(Input):
    session: SessionId = Field(description='A session id, such as "welcome" or "pottery/2".')
    date: EventDate | None = None
    start: Clock | None = None
    room: Annotated[Key, KeyOf.ROOM] | None = None
    staff: Annotated[Keys, KeyOf.PERSON] = []
    people: Annotated[Keys, KeyOf.PARTICIPANT] = []
    cancelled: bool = Field(default=False, exclude_if=lambda cancelled: not cancelled)


class Delay(Input):
    session: SessionId
    minutes: Minutes


class Activity(Input):
    id: Key = Field(description="A short key, such as welcome.")
    title: Name = Field(description="The name printed on the plan.")
    minutes: Minutes = Field(description="The length of one session.")
    audience: Literal["all", "each_group", "choice", "open"] = "all"
    expected: Annotated[int, Between(0, 100_000)] = 0
    rooms: Annotated[Keys, KeyOf.ROOM] | None = None
    room_tags: Tags = []
    led_by: Annotated[Keys, KeyOf.PERSON] = []
    needs: Annotated[Keys, KeyOf.PERSON_OR_EQUIPMENT] = []
    within: Window = Field(default_factory=Window)
    after: Annotated[Keys, KeyOf.ACTIVITY] = []
    is_break: bool = Field(default=False, alias="break")
    daily: bool = False
    max_size: Annotated[int, Between(1, 100_000)] | None = None
    min_size: Annotated[int, Between(0, MAX_PEOPLE)] = 1
    max_runs: Annotated[int, Between(1, 100)] | None = None
    only_tags: Tags = []
    min_minutes: Minutes | None = None
    optional: bool = False
    track: Name | None = None
    not_with: Annotated[Keys, KeyOf.ACTIVITY] = []
    simultaneous: bool = False
    cancelled: bool = False
    description: Paragraphs | None = None
    url: Url | None = None
    notes: Paragraphs | None = None
    materials: Annotated[list[Name], FAIL_FAST, sized(0, 100)] = []
    handouts: Annotated[list[Annotated[str, Text(200)]], FAIL_FAST, sized(0, MAX_HANDOUTS)] = Field(
        default=[], exclude_if=lambda ids: not ids, description="The ids of attachments."
    )
    imported: Annotated[str, Text(200)] | None = Field(
        default=None, description="Digests of what a file last said of it. Absent: added by hand."
    )

    @field_validator("min_minutes", "min_size")
    @classmethod
    def _check_minimum(cls, least: int, info: ValidationInfo) -> int:
        other = "minutes" if info.field_name == "min_minutes" else "max_size"
        if least > (most := info.data.get(other) or least):
            raise field_error("whole_number", f"no more than {other}, {most}", min=1, max=most)
        return least

    @field_validator("daily")
    @classmethod
    def _check_daily(cls, daily: bool, info: ValidationInfo) -> bool:
        if daily and info.data.get("audience") == "choice":
            raise field_error("unsupported", "false: the rounds say when a choice activity runs")
        return daily

    @field_validator("simultaneous")
    @classmethod
    def _check_simultaneous(cls, simultaneous: bool, info: ValidationInfo) -> bool:
        if simultaneous and info.data.get("audience", "each_group") != "each_group":
            raise field_error("unsupported", 'false, unless the audience is "each_group"')
        return simultaneous


class FullBrief(Input):
    schema_name: Literal["workshop-brief-v2"] = Field(alias="schema")
    title: Annotated[str, Text(160)] = Field(description="The name printed on the plan.")
    timezone: Zone = Field(description="The IANA time zone, such as Europe/Paris.")
    organiser: Organiser | None = None
    days: Annotated[list[EventDay], sized(1, MAX_DAYS)] = Field(description="[{date, start, end}].")
    transition_minutes: Annotated[int, Between(0, 120)] = 0
    step_minutes: Annotated[int, Between(1, 240)] = 5
    participants: HeadCount | None = None
    roster: Annotated[Roster | str, text_or(str, Roster)] | None = None
    groups: Annotated[int, Between(1, 200)] | None = None
    resources: Annotated[
        dict[Key, Annotated[Resource | str, text_or(str, Resource)]], sized(0, 1000)
    ] = {}
    min_choices: Annotated[int, Between(0, 200)] = 0
    rounds: Annotated[list[Round], sized(0, 20)] = []
    activities: Annotated[list[Activity], sized(1, 1000)] = Field(
        description="[{id, title, minutes, audience}]; workshop_template gives whole examples."
    )
    pins: Annotated[list[Pin], sized(0, 2000)] = []
    delays: Annotated[list[Delay], sized(0, 200)] = []
    cancelled: bool = False

    @field_validator("days")
    @classmethod
    def _check_meetings(cls, days: list[EventDay]) -> list[EventDay]:
        if next(islice(meetings_of(days), MAX_DAYS, None), None):
            raise field_error("too_large", f"at most {MAX_DAYS} days, with repeats", max=MAX_DAYS)
        return days

    def meetings(self) -> list[EventDay]:
        """Return its days in order of date, with each repeat as a day of its own."""
        return sorted(meetings_of(self.days), key=lambda day: day.date)

    def handouts(self) -> dict[str, str]:
        """The ids of its attachments, each with the path of a field that names it."""
        return {
            id_: f"activities[{index}].handouts"
            for index, activity in enumerate(self.activities)
            for id_ in activity.handouts
        }

    def links(self) -> dict[str, str]:
        """The linked memories' ids, by the path of the field that names each."""
        named = {f"resources.{key}": value for key, value in self.resources.items()}
        fields = {**named, "roster": self.roster}
        return {path: value for path, value in fields.items() if isinstance(value, str)}


# The lists of a brief whose items name a session, such as `pins`.
SESSION_LISTS = fields_containing(FullBrief, KeyOf.SESSION)
