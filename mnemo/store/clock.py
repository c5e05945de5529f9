"""The one place that asks what time it is."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def this_minute() -> int:
    """In the minutes that full plans count in."""
    return int(now().timestamp()) // 60
