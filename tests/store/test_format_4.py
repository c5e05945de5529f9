"""Format 4 finds, in a store of format 3, what that format did not index."""

import pytest

from mnemo import Mnemo, Revoked
from mnemo.admin.backups import backups
from mnemo.core.writes import gate
from tests.clock import set_time  # noqa: F401
from tests.events import Event, room, small_brief
from tests.support import SOURCES, query, tamper, verified

AS_IN_FORMAT_3 = """
    DROP TABLE resources; DROP TABLE bookings;
    CREATE TABLE bookings (log TEXT, resource TEXT, ends BIGINT, starts BIGINT, seq BIGINT);
    UPDATE revocations SET source = 'Call: Rumour';
    UPDATE mnemo_format SET version = 3;"""
LEDGER = "SELECT entry_hash FROM entries ORDER BY seq"


@pytest.fixture
def old(db, monkeypatch):
    with Mnemo(db) as mnemo, monkeypatch.context() as patch:
        patch.setattr(gate, "_require_free", lambda *_: None)
        brief = small_brief({"id": "class"}, resources={"r": room("Blue")})
        for plan_id in [Event(mnemo, brief).prepare().plan_id for _ in range(2)]:
            mnemo.export_workshop(plan_id)
        mnemo.remember("Keys", "Under the mat.", ["Call: Rumour"])
        mnemo.revoke_source("Call: Rumour", "Untrue.")
    tamper(db, AS_IN_FORMAT_3)
    return db


def test_colliding_releases_become_broken_and_a_revoked_source_stays_so(old):
    before = query(old, LEDGER)
    assert (verified(old).ok, verified(old).format) == (True, "format 3")
    with Mnemo(old) as mnemo:
        assert [plan.standing for plan in mnemo.check_plans().plans] == ["broken", "broken"]
        with pytest.raises(Revoked):
            mnemo.remember("Keys", "In the shed.", ["call:rumour"])
        assert query(old, LEDGER) == before
        mnemo.remember("Keys", "At reception.", SOURCES)
    assert (verified(old).ok, verified(old).format) == (True, "format 6")


def test_it_can_be_backed_up_first(old, tmp_path):
    saved = backups.back_up(old, tmp_path / "saved.db")
    assert (saved.report.ok, saved.report.format, verified(old).format) == (True, *["format 3"] * 2)
    with Mnemo(saved.path) as mnemo:
        assert [plan.standing for plan in mnemo.check_plans().plans] == ["broken", "broken"]
