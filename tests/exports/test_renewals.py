"""Renewing an unchanged plan keeps its last real change, and reads no more each time."""

import pytest

from mnemo.planning import documents
from tests.events import Event, small_brief

pytestmark = pytest.mark.sqlite_only


def test_many_renewals_tell_the_same_change_at_the_same_cost(mnemo, monkeypatch):
    day = Event(mnemo, small_brief({"id": "talk"}))
    day.release()
    day.patch({"pins": [{"session": "talk", "start": "10:00"}]})
    moved = day.release("repair")
    read, real, counts = [], documents.document_of, []
    monkeypatch.setattr(documents, "document_of", lambda *a: read.append(a) or real(*a))
    for minutes in range(1, 9):
        day.patch({"transition_minutes": minutes})
        read.clear()
        renewed = day.release()
        counts.append(len(read))
        assert (renewed["since"], renewed["notices"]) == (1, moved["notices"])
    assert (renewed["release"], counts[-1]) == (10, counts[1])

    documents._reads_alike_back_to.clear()  # as after a restart
    assert mnemo.explain(renewed["decision_id"]).since_release == 1
