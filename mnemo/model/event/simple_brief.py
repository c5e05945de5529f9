"""The simple brief: one room, one activity, one window of one day."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from mnemo.common.times import Clock, Day, Zone, utc_offset
from mnemo.common.validation import Between, Input, Text, field_error

BRIEF_SCHEMA = "workshop-brief-v1"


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
            raise field_error(
                "end_before_start", f"a time after the start, {start}, on the same day"
            )
        if day and zone:
            offset = utc_offset(day, clock, zone)
            if start and utc_offset(day, start, zone) != offset:
                expected = f"a window that does not cross the clock change of {day} in {zone}"
                raise field_error("clock_change", expected)
        return clock
