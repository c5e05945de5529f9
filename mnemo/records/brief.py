"""The simple brief: one room, one activity, one window of one day."""

import re
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from mnemo.errors import InvalidInput
from mnemo.records.clock import Clock, Day, Zone, minutes_of, utc_offset
from mnemo.records.content import as_object, looks_like_object, parse_object
from mnemo.records.validation import Between, Input, Text, refuse

BRIEF_SCHEMA = "workshop-brief-v1"
_BRIEF_FAMILY = "workshop[-_ ]?brief"
_NAMES_A_BRIEF = re.compile(rf"""["'“]?schema["'”]?\s*:\s*["'“]{_BRIEF_FAMILY}""")


class Brief(Input):
    """What an organiser declares about a workshop."""

    schema_name: Literal["workshop-brief-v1"] = Field(
        alias="schema", description=f'Always "{BRIEF_SCHEMA}".'
    )
    title: Annotated[str, Text(160)] = Field(description="The name printed on the plan.")
    participants: Annotated[int, Between(1, 500)] = Field(description="How many people come.")
    capacity: Annotated[int, Between(1, 500)] = Field(description="How many the room seats.")
    event_date: Day = Field(description="The day, as YYYY-MM-DD.")
    timezone: Zone = Field(description="The IANA time zone, such as Europe/Paris.")
    start: Clock = Field(description="When the room opens, as HH:MM.")
    end: Clock = Field(description="When the last session must have ended, as HH:MM.")
    session_minutes: Annotated[int, Between(1, 480)] = Field(
        description="The length of one session, in minutes."
    )
    transition_minutes: Annotated[int, Between(0, 120)] = Field(
        description="The gap between two groups, in minutes; 0 for none."
    )

    @field_validator("start", "end")
    @classmethod
    def _check_window(cls, clock: str, info: ValidationInfo) -> str:
        day, zone, start = (info.data.get(name) for name in ("event_date", "timezone", "start"))
        if start and clock <= start:
            raise refuse("end_before_start", f"a time after the start, {start}, on the same day")
        if day and zone:
            offset = utc_offset(day, clock, zone)
            if start and utc_offset(day, start, zone) != offset:
                expected = f"a window that does not cross the clock change of {day} in {zone}"
                raise refuse("clock_change", expected)
        return clock

    @property
    def window_minutes(self) -> int:
        return minutes_of(self.end) - minutes_of(self.start)


def parse_brief(text: str) -> Brief:
    fields = parse_object(text, "the brief")
    try:
        return Brief.parse(fields)
    except InvalidInput as error:
        raise InvalidInput(f"the brief is not valid: {error.message}", **error.details) from None


def is_meant_as_brief(content: str) -> bool:
    """True also for a brief with a typing mistake, which must not slip in as a plain note."""
    structured = as_object(content)
    if structured is None:
        return looks_like_object(content) and _NAMES_A_BRIEF.search(content) is not None
    return re.match(_BRIEF_FAMILY, str(structured.get("schema")).strip().lower()) is not None


def is_part_of_a_brief(content: str) -> bool:
    """An object that has some of a brief's fields and nothing else, such as `{"capacity": 6}`."""
    structured = as_object(content)
    return structured is not None and structured.keys() <= Brief.fields_by_name().keys()


def resembles_a_brief(content: str) -> bool:
    """A brief in a code fence, encoded twice or without its schema is only text to Mnemo."""
    return all(name in content for name in ("participants", "capacity", "session_minutes"))
