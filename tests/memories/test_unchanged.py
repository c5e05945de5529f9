"""A correction that says the same again is a new version, and outdates no release."""

import json

import pytest

from tests.events import Event, room, small_brief
from tests.support import SOURCES

DAYS = [{"date": "2999-05-11", "start": "09:00", "end": "12:00"}]
BRIEF = small_brief({"id": "talk"}, days=DAYS, resources={"hall": room()})


@pytest.fixture
def day(mnemo):
    day = Event(mnemo, BRIEF)
    day.release()
    return day


@pytest.mark.parametrize(
    "again",
    [
        {"content": BRIEF},
        {"content": json.dumps(BRIEF, indent=2, sort_keys=True)},
        {"content": BRIEF | {"pins": [], "step_minutes": 5, "groups": None}},
        {"patch": {"activities": {"talk": {"minutes": 60, "audience": "all"}}}},
        {"content": BRIEF, "source_refs": ["page:form"], "tags": ["spring"]},
    ],
)
def test_the_release_stays_current_and_can_be_reprinted(mnemo, day, again):
    for version in (1, 2):
        reply = mnemo.correct(day.id, version, **{"source_refs": SOURCES} | again)
        [plan] = reply.affected_plans
        assert (reply.version, reply.changes, plan.standing) == (version + 1, [], "current")
    assert mnemo.export_workshop(decision_id=plan.decision_id).release == 1


def test_a_change_still_outdates_it_even_once_undone(day):
    day.patch({"participants": 9})
    day.patch({"participants": 10})
    assert day.standing().standing == "outdated"


def test_so_does_a_restatement_whose_source_is_revoked(mnemo, day):
    mnemo.correct(day.id, 1, BRIEF, ["email:agency"])
    mnemo.revoke_source("email:agency", "Wrong.")
    assert day.standing().standing != "current"
