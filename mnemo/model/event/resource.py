"""A room, a person or a piece of equipment, and when it can be used."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from mnemo.common.times import DAY_MINUTES, Clock, ClosingTime, LocalTime, Zone
from mnemo.common.validation import FAIL_FAST, Between, Input, Text, field_error, sized
from mnemo.model.event.identity import identity_of

RESOURCE_SCHEMA = "resource-v1"
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
CONTACT_FIELDS = ("address", "url", "email")
# A shorter gap between two sessions is no rest for whoever leads them.
PAUSE_MINUTES = 15

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
ResourceKind = Literal["room", "person", "equipment"]


def _check_key(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"\w[\w.-]{0,63}", value):
        return value
    raise field_error("key", "a key of up to 64 letters, digits, dots, dashes or underscores")


def _check_url(url: str) -> str:
    # Pages and calendars turn it into a link, so it must not be able to run a script.
    if re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", url) and url.isprintable():
        return url
    raise field_error("url", "a web address that starts with https:// or http://")


Key = Annotated[str, BeforeValidator(_check_key)]
Name = Annotated[str, Text(200)]
Tags = Annotated[list[Annotated[str, Text(64)]], FAIL_FAST, sized(0, 50)]
Seats = Annotated[int, Between(0, 100_000)]
Minutes = Annotated[int, Between(1, DAY_MINUTES)]
Address = Annotated[str, Text(500)]
Email = Annotated[str, Text(320)]
Url = Annotated[str, Text(2000), AfterValidator(_check_url)]


class OpeningHours(Input):
    """Hours at which a resource is open. An `end` not after the `start` is on the next day."""

    weekdays: Annotated[list[Weekday], FAIL_FAST] | None = None
    start: Clock
    end: ClosingTime


class Period(Input):
    start: LocalTime
    end: LocalTime

    @field_validator("end")
    @classmethod
    def _check_order(cls, end: str, info: ValidationInfo) -> str:
        if end <= info.data.get("start", ""):
            raise field_error("end_before_start", f"a time after the start, {info.data['start']}")
        return end


class Absence(Period):
    reason: Name | None = None


class ChangeOfSize(Period):
    capacity: Seats


class Resource(Input):
    schema_name: Literal["resource-v1"] = Field(default="resource-v1", alias="schema")
    kind: ResourceKind = Field(description='"room", "person" or "equipment".')
    name: Name = Field(description="What people call it.")
    site: Name | None = Field(default=None, description="The venue; it tells namesakes apart.")
    capacity: Seats | None = None
    tags: Tags = []
    timezone: Zone | None = None
    open: Annotated[list[OpeningHours], FAIL_FAST, sized(0, 50)] = []
    busy: Annotated[list[Absence], FAIL_FAST, sized(0, 2000)] = []
    exceptions: Annotated[list[ChangeOfSize], FAIL_FAST, sized(0, 100)] = []
    calendars: Annotated[list[Annotated[str, Text(200)]], sized(0, 20)] = []
    address: Address | None = None
    url: Url | None = None
    email: Email | None = None
    online: bool = False
    max_minutes_per_day: Minutes | None = None
    max_minutes_in_a_row: Minutes | None = None

    @field_validator("online", "max_minutes_per_day", "max_minutes_in_a_row")
    @classmethod
    def _check_kind(cls, value: int, info: ValidationInfo) -> int:
        kind = "room" if info.field_name == "online" else "person"
        if value and info.data.get("kind", kind) != kind:
            raise field_error("unsupported", f"no value: only a {kind} has this field")
        return value

    @property
    def identity(self) -> str:
        return identity_of(self.kind, self.name, self.site or "")
