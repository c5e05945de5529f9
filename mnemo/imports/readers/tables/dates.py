"""A cell's date and time as one instant, for putting rows in order."""

from datetime import UTC, datetime, time, timedelta

from mnemo.imports.readers.tables.times import read_when


def read_moment(text: str, *, day_first: bool) -> datetime | None:
    """A date with any time after it. Without a zone it is taken as UTC."""
    when = read_when(text)
    if not (day := when.day and when.day.date(day_first=day_first)):
        return None
    moment = datetime.combine(day, time(), when.zone or UTC)
    try:
        for clock in when.clocks[:1]:
            moment += timedelta(minutes=clock.minutes, seconds=clock.seconds)
        return moment.astimezone(UTC)
    except OverflowError:
        return None


def read_clocks(text: str) -> list[int]:
    """The times of day in a cell such as `9h30 - 10h`, in minutes since midnight."""
    return [clock.minutes for clock in read_when(text).clocks]
