"""A pin that cancels one session of an activity that has several."""

import pytest

from mnemo.errors import InvalidInput
from tests.events import Event
from tests.planning.test_edits import changed, settings
from tests.support import SOURCES


@pytest.mark.parametrize("name", ["rotation", "project-day", "weekly-course"])
def test_it_alone_is_cancelled_and_comes_back(mnemo, name):
    event = Event(mnemo, mnemo.workshop_template(name).brief)
    before = settings(event.release()["preview"])
    id_ = next(id_ for id_ in before if "/" in id_)
    event.patch({"pins": {id_: {"cancelled": True}}})
    preview = event.release()["preview"]
    assert [session.id for session in preview.cancelled_sessions] == [id_]
    assert settings(preview) == {other: before[other] for other in before if other != id_}
    assert any("Cancelled" in notice.text for notice in preview.notices)
    assert (event.standing().standing, bool(changed(event.prepare()))) == ("current", False)

    event.patch({"pins": {id_: None}})
    assert settings(event.prepare()) == before


def test_a_copy_holds_it_and_a_part_cannot_be_cancelled(mnemo):
    event = Event(mnemo, mnemo.workshop_template("rotation").brief)
    event.patch({"pins": {"aid/1": {"cancelled": True}}})
    copy = mnemo.remember("Again", source_refs=SOURCES, copy_of=event.id).memory_id
    assert "cancelled" not in mnemo.get_memory(copy).content
    with pytest.raises(InvalidInput, match="a whole session"):
        event.patch({"pins": {"aid/2/b": {"cancelled": True}}})
