"""The one place that asks what time it is."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def timestamp() -> str:
    """Return the current time in the ISO 8601 form that entry headers use."""
    return now().isoformat(timespec="milliseconds")


def this_minute() -> int:
    """Return the current time in minutes since the Unix epoch, the unit of full plans."""
    return int(now().timestamp()) // 60
