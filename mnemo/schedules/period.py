"""The stretch of time that a question is about, given as dates or local times."""

from datetime import datetime
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, TypeAdapter, ValidationError, ValidationInfo, field_validator

from mnemo.common.times import DAY_MINUTES, EventDate, LocalTime, instant, instant_on
from mnemo.common.validation import Input, field_error
from mnemo.model.event.facts import Span

_ALWAYS = Span(-(2**50), 2**50)
# Further than any zone is from UTC, with the longest changeover.
_MARGIN = DAY_MINUTES


def _check_moment(value: object) -> str:
    try:
        moment: str = TypeAdapter(EventDate | LocalTime).validate_python(value)
    except ValidationError:
        expected = "a date as YYYY-MM-DD, or a local time as YYYY-MM-DDTHH:MM"
        raise field_error("local_time", expected) from None
    return moment


Moment = Annotated[str, BeforeValidator(_check_moment)]


class Period(NamedTuple):
    """From `start` to `end`, which includes its whole day if it is a date. None sets no bound."""

    start: str | None
    end: str | None

    def in_zone(self, zone: str) -> Span:
        first, last = _ALWAYS
        if self.start:
            first = instant(datetime.fromisoformat(self.start), zone)
        if self.end and "T" in self.end:
            last = instant(datetime.fromisoformat(self.end), zone)
        elif self.end:
            last = instant_on(self.end, DAY_MINUTES, zone)
        # From 10:00 to 10:00 asks about that minute.
        return Span(first, last + 1 if self.start == self.end and first == last else last)

    def in_any_zone(self) -> Span:
        first, last = self.in_zone("UTC")
        return Span(first - _MARGIN, last + _MARGIN)


class AboutAPeriod(Input):
    """A request with the fields `start` and `end`, in that order."""

    @field_validator("end", check_fields=False)
    @classmethod
    def _check_order(cls, end: str, info: ValidationInfo) -> str:
        start = info.data.get("start") or ""
        if end < start[: len(end)]:
            raise field_error("end_before_start", f"the start, {start}, or later")
        return end
