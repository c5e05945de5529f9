"""A brief in a store of its own, at a time that does not depend on today's date."""

import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch
from zoneinfo import ZoneInfo

from bench.events import Fields
from bench.results import applied
from mnemo import Mnemo, clock

SOURCES = ["bench:generated"]
BEFORE = "2027-01-01T00:00"


def clock_at(local_time: str, brief: Fields) -> AbstractContextManager[object]:
    """Set Mnemo's clock, so that a scenario is the same whatever today's date."""
    moment = datetime.fromisoformat(local_time).replace(tzinfo=ZoneInfo(brief["timezone"]))
    return patch.object(clock, "now", lambda: moment.astimezone(UTC))


@contextmanager
def stored(brief: Fields) -> Iterator[tuple[Mnemo, str]]:
    """Yield a new store and the id of `brief` in it, at a time before the event."""
    with (
        clock_at(BEFORE, brief),
        tempfile.TemporaryDirectory() as folder,
        Mnemo(Path(folder) / "bench.db") as mnemo,
    ):
        yield mnemo, applied(mnemo.remember("Brief", brief, SOURCES)).memory_id
