"""The full brief: days, resources, people and activities, as an organiser writes them."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, WrapValidator, field_validator

from mnemo.common.times import (
    DAY_MINUTES,
    Clock,
    ClosingTime,
    EventDate,
    Zone,
    instant_on,
    minutes_of,
)
from mnemo.common.validation import FAIL_FAST, Between, Input, Text, field_error, sized
from mnemo.model.event.keys import KeyOf, fields_containing
from mnemo.model.event.resource import Key, Name, Resource, Tags
from mnemo.model.event.roster import MAX_PEOPLE, Roster

FULL_BRIEF_SCHEMA = "workshop-brief-v2"

Minutes = Annotated[int, Between(1, DAY_MINUTES)]
HeadCount = Annotated[int, Between(1, MAX_PEOPLE)]
Keys = Annotated[list[Key], FAIL_FAST, sized(0, 1000)]
SessionId = Annotated[str, Text(200), KeyOf.SESSION]


def _linked_or_inline(model: type[Input]) -> WrapValidator:
    """Accept a memory id, or validate an object as `model`.

    Validating the object alone keeps its errors free of "or it should be a string".
    """

    def check(value: object, _union: object) -> object:
        return value if isinstance(value, str) else model.model_validate(value)

    return WrapValidator(check)


class EventDay(Input):
    date: EventDate = Field(description="The day, as YYYY-MM-DD.")
    start: Clock = Field(description="When it starts, as HH:MM.")
    end: ClosingTime = Field(description="When it ends; before the start, it runs past midnight.")

    @field_validator("end")
    @classmethod
    def _check_length(cls, end: str, info: ValidationInfo) -> str:
        if end == info.data.get("start"):
            raise field_error("end_before_start", "a time other than the start")
        return end

    def at(self, clock: str, zone: str) -> int:
        """Return the instant of a time of this day. Past midnight, the small hours follow it."""
        start, end, minutes = map(minutes_of, (self.start, self.end, clock))
        after_midnight = end < start and minutes < (end + start) / 2
        return instant_on(self.date, minutes + DAY_MINUTES if after_midnight else minutes, zone)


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


class FullBrief(Input):
    schema_name: Literal["workshop-brief-v2"] = Field(alias="schema")
    title: Annotated[str, Text(160)] = Field(description="The name printed on the plan.")
    timezone: Zone = Field(description="The IANA time zone, such as Europe/Paris.")
    days: Annotated[list[EventDay], sized(1, 60)] = Field(description="[{date, start, end}].")
    transition_minutes: Annotated[int, Between(0, 120)] = 0
    step_minutes: Annotated[int, Between(1, 240)] = 5
    participants: HeadCount | None = None
    roster: Annotated[Roster | str, _linked_or_inline(Roster)] | None = None
    groups: Annotated[int, Between(1, 200)] | None = None
    resources: Annotated[
        dict[Key, Annotated[Resource | str, _linked_or_inline(Resource)]], sized(0, 1000)
    ] = {}
    rounds: Annotated[list[Round], sized(0, 20)] = []
    activities: Annotated[list[Activity], sized(1, 1000)] = Field(
        description="[{id, title, minutes, audience}]; workshop_template gives whole examples."
    )
    pins: Annotated[list[Pin], sized(0, 2000)] = []
    delays: Annotated[list[Delay], sized(0, 200)] = []
    cancelled: bool = False

    def links(self) -> dict[str, str]:
        """The linked memories' ids, by the path of the field that names each."""
        named = {f"resources.{key}": value for key, value in self.resources.items()}
        fields = {**named, "roster": self.roster}
        return {path: value for path, value in fields.items() if isinstance(value, str)}


# The lists of a brief whose items name a session, such as `pins`.
SESSION_LISTS = fields_containing(FullBrief, KeyOf.SESSION)
