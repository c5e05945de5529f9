"""The one place that asks what time it is."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def timestamp() -> str:
    """As a header has it."""
    return now().isoformat(timespec="milliseconds")


def this_minute() -> int:
    """In the minutes that full plans count in."""
    return int(now().timestamp()) // 60
