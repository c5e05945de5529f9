"""The clock of the tests that import `set_time`."""

from datetime import datetime

import pytest

from mnemo import clock


@pytest.fixture(autouse=True)
def set_time(monkeypatch):
    """It is 4 January 2027 until a test says otherwise."""

    def set_time(moment):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(moment))

    set_time("2027-01-04T12:00Z")
    return set_time
