"""The one place that asks what time it is."""

from datetime import UTC, datetime, timedelta


def now() -> datetime:
    return datetime.now(UTC)


def timestamp() -> str:
    """Return the current time in the ISO 8601 form that entry headers use."""
    return now().isoformat(timespec="milliseconds")


def timestamp_in(**delay: int) -> str:
    """Return a time from now, such as `minutes=5`, in the same form."""
    return (now() + timedelta(**delay)).isoformat(timespec="milliseconds")


def this_minute() -> int:
    """Return the current time in minutes since the Unix epoch, the unit of full plans."""
    return int(now().timestamp()) // 60
