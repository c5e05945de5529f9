"""A year typed as 27 is refused wherever a date is written."""

import pytest

from mnemo import InvalidInput
from tests.events import away, room, small_brief
from tests.histories import stored_unchecked
from tests.support import SOURCES, brief, verified


def dated(day):
    period = away("09:00", "10:00", day)["busy"]["add"][0]
    hours = {"date": day, "start": "09:00"}
    return {
        "event_date": brief(event_date=day),
        "days[0].date": small_brief({"id": "a"}, days=[hours | {"end": "12:00"}]),
        "rounds[0].date": small_brief({"id": "a"}, rounds=[hours]),
        "pins[0].date": small_brief({"id": "a"}, pins=[hours | {"session": "a"}]),
        "activities[0].within.date": small_brief({"id": "a", "within": hours}),
        "resources.r.busy[0].start": small_brief({"id": "a"}, resources={"r": room(busy=[period])}),
        "exceptions[0].start": room(exceptions=[period | {"capacity": 2}]),
    }


@pytest.mark.parametrize("year", ["0027", "0202", "1027", "3027"])
def test_every_date_has_its_year_in_full(mnemo, year):
    for field, content in dated(f"{year}-05-11").items():
        with pytest.raises(InvalidInput, match="year in full") as refusal:
            mnemo.remember("Dated", content, SOURCES)
        first = refusal.value.details["problems"][0]
        assert (first["field"], first["rule"], first["min"]) == (field, "year", 1900)


def test_a_store_that_holds_such_a_date_is_read_and_can_be_mended(mnemo, db):
    id_ = stored_unchecked(mnemo, brief(event_date="0027-05-11"))
    assert ("0027" in mnemo.get_memory(id_).content, verified(db).ok) == (True, True)
    with pytest.raises(InvalidInput, match="year in full"):
        mnemo.correct(id_, 1, source_refs=SOURCES, patch={"capacity": 30})
    mnemo.correct(id_, 1, source_refs=SOURCES, patch={"event_date": "2999-05-11"})
    assert mnemo.prepare_workshop(id_, 2).status == "ready"
