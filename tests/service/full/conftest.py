from datetime import datetime

import pytest

from mnemo.store import clock
from tests.service.full.events import Event


@pytest.fixture(autouse=True)
def set_time(monkeypatch):
    """It is 4 January 2027 until a test says otherwise."""

    def set_time(moment):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(moment))

    set_time("2027-01-04T12:00Z")
    return set_time


@pytest.fixture(params=["inline", "linked"])
def event(request, mnemo):
    """Store a brief, with its resources and roster inline or as memories of their own."""
    return lambda brief: Event(mnemo, brief, linked=request.param == "linked")
