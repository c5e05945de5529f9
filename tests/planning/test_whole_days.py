"""A bare date in `busy` or `exceptions` is that whole day, however it is written."""

import json

import pytest

from mnemo.errors import InvalidInput
from tests.events import DAY, Event, room, small_brief
from tests.support import SOURCES

WHOLE = {"start": f"{DAY}T00:00", "end": f"{DAY}T23:59"}


def stored(mnemo, memory_id):
    return json.loads(mnemo.get_memory(memory_id).content)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (DAY, WHOLE),
        ({"start": DAY, "reason": "Works"}, WHOLE | {"reason": "Works"}),
        ({"start": DAY, "end": "2027-03-17"}, WHOLE | {"end": "2027-03-17T23:59"}),
        ({"start": f"{DAY}T14:00", "end": DAY}, WHOLE | {"start": f"{DAY}T14:00"}),
    ],
)
def test_every_way_to_write_stores_times(mnemo, given, kept):
    busy = room(busy=[given])
    new = mnemo.remember("Studio", busy, SOURCES).memory_id
    whole, patched = (mnemo.remember(name, room(name), SOURCES).memory_id for name in "AB")
    mnemo.correct(whole, 1, content=busy, source_refs=SOURCES)
    mnemo.correct(patched, 1, patch={"busy": {"add": [given]}}, source_refs=SOURCES)
    inline = stored(mnemo, Event(mnemo, small_brief({"id": "a"}, resources={"r": busy})).id)
    resources = [inline["resources"]["r"], *(stored(mnemo, id_) for id_ in (new, whole, patched))]
    assert [each["busy"] for each in resources] == [[kept]] * 4


def test_a_date_breaks_the_plan_and_is_taken_back_as_it_was_given(mnemo):
    day = Event(mnemo, small_brief({"id": "a"}, resources={"r": room()}))
    day.release()
    day.change("r", {"busy": {"add": [DAY]}})
    assert day.standing().reasons == ["Studio is unavailable all day, which affects A."]
    day.change("r", {"busy": {"remove": [DAY]}})
    assert day.prepare().status == "ready"
    day.change("r", {"exceptions": [{"start": DAY, "capacity": 4}]})
    assert day.standing().standing == "broken"


@pytest.mark.parametrize("given", ["2027-02-30", {"start": DAY, "end": "2027-03-14"}, "Monday"])
def test_a_wrong_date_is_refused(mnemo, given):
    with pytest.raises(InvalidInput, match=r"busy\[0\]"):
        mnemo.remember("Studio", room(busy=[given]), SOURCES)
