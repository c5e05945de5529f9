from contextlib import closing
from datetime import datetime

import pytest

from mnemo import clock
from tests.fuzz.trials import Store


@pytest.fixture(autouse=True)
def _before_the_events(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-10-05T12:00Z"))


@pytest.fixture
def store(tmp_path):
    """Closing it verifies it."""
    with closing(Store(tmp_path / "fuzzed.db")) as opened:
        yield opened
