import pytest

from tests.mirror.folders import Mirror
from tests.support import SOURCES
from tests.warden.people import ZOE, ZOES_TEXT, found_in, note, with_zoe


@pytest.mark.new_tables
def test_erasure_reaches_the_names_of_links_and_the_titles_that_they_show(
    mnemo, db, erase, tmp_path
):
    roster = note(mnemo, with_zoe(), "Roster")
    hers = note(mnemo, "Leaves at noon.", ZOE["name"])
    room = note(mnemo, "Behind the gym.", "Kiln room")
    links = [
        {"relation": f"booked by {ZOE['name']}", "memory_id": room},
        {"relation": "mind", "memory_id": hers},
    ]
    pottery = mnemo.remember("Pottery", "Bring an apron.", SOURCES, links=links).memory_id
    mirror = Mirror(mnemo, tmp_path / "mirror")
    mirror.start()
    assert found_in(db, "booked by Zo")

    assert "link becomes: booked by [erased]" in erase(roster, ZOE["name"])

    assert [(e.relation, e.title, e.status) for e in mnemo.get_memory(pottery).links] == [
        ("booked by [erased]", "Kiln room", "current"),
        ("mind", "", "erased"),
    ]
    assert [e.relation for e in mnemo.get_memory(room).linked_from] == ["booked by [erased]"]
    assert not found_in(db, *ZOES_TEXT)
    assert "quill" not in mirror.everything()
    assert "(erased)" in mirror.text(pottery)
