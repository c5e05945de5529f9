"""The days of an event: one date with its hours, which may come back every few weeks."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count, islice, takewhile
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from mnemo.common.times import (
    DAY_MINUTES,
    LAST_YEAR,
    Clock,
    ClosingTime,
    EventDate,
    instant_on,
    minutes_of,
)
from mnemo.common.validation import FAIL_FAST, Between, Input, field_error, sized, text_or

MAX_DAYS = 200


class DateRange(Input):
    """Dates from one to another, both included."""

    first: EventDate = Field(alias="from")
    last: EventDate = Field(alias="to")

    @field_validator("last")
    @classmethod
    def _check_order(cls, last: str, info: ValidationInfo) -> str:
        if last < info.data.get("first", ""):
            raise field_error("end_before_start", f"{info.data['first']} or a later date")
        return last


class Repeat(Input):
    """Every `weeks` weeks, for `count` meetings or `until` a date. Skipped dates do not count."""

    weeks: Annotated[int, Between(1, 52)] = 1
    count: Annotated[int, Between(1, MAX_DAYS)] | None = None
    until: EventDate | None = None
    skip: Annotated[
        list[Annotated[EventDate | DateRange, text_or(EventDate, DateRange)]],
        FAIL_FAST,
        sized(0, MAX_DAYS),
    ] = []

    @model_validator(mode="after")
    def _check_ending(self) -> Self:
        if (self.count is None) == (self.until is None):
            raise field_error("one_of", "either count or until")
        return self

    def dates_from(self, first: str) -> Iterator[str]:
        """Yield the dates of the meetings, and at most one more than a brief may have."""
        start, last = date.fromisoformat(first), self.until or f"{LAST_YEAR}-12-31"
        weekly = (str(start + timedelta(weeks=weeks)) for weeks in count(0, self.weeks))
        held = (day for day in takewhile(lambda day: day <= last, weekly) if not self._skips(day))
        return islice(held, self.count or MAX_DAYS + 1)

    def _skips(self, day: str) -> bool:
        return any(
            day == each if isinstance(each, str) else each.first <= day <= each.last
            for each in self.skip
        )


class EventDay(Input):
    date: EventDate = Field(description="The day, as YYYY-MM-DD.")
    start: Clock = Field(description="When it starts, as HH:MM.")
    end: ClosingTime = Field(description="When it ends; before the start, it runs past midnight.")
    repeat: Repeat | None = None

    @field_validator("end")
    @classmethod
    def _check_length(cls, end: str, info: ValidationInfo) -> str:
        if end == info.data.get("start"):
            raise field_error("end_before_start", "a time other than the start")
        return end

    @field_validator("repeat")
    @classmethod
    def _check_meetings(cls, repeat: Repeat, info: ValidationInfo) -> Repeat:
        if "date" in info.data and not any(repeat.dates_from(info.data["date"])):
            raise field_error("no_meeting", "a repeat that leaves at least one meeting")
        return repeat

    def meetings(self) -> Iterator[Self]:
        """Yield this day, or each of its repeats as a day of its own."""
        if self.repeat is None:
            yield self
            return
        for day in self.repeat.dates_from(self.date):
            yield self.model_copy(update={"date": day, "repeat": None})

    def at(self, clock: str, zone: str) -> int:
        """Return the instant of a time of this day. Past midnight, the small hours follow it."""
        start, end, minutes = map(minutes_of, (self.start, self.end, clock))
        after_midnight = end < start and minutes < (end + start) / 2
        return instant_on(self.date, minutes + DAY_MINUTES if after_midnight else minutes, zone)


def meetings_of(days: Iterable[EventDay]) -> Iterator[EventDay]:
    return (meeting for day in days for meeting in day.meetings())
