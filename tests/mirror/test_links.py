import pytest

from mnemo import InvalidInput
from tests.mirror.folders import Mirror
from tests.support import SOURCES


def test_links_are_written_both_ways_kept_by_an_edit_and_editable(mnemo, tmp_path):
    mirror = Mirror(mnemo, tmp_path / "mirror")
    room = mnemo.remember("Kiln room", "Behind the gym.", SOURCES).memory_id
    mirror.start()
    links = [{"relation": "held [in]: #1", "memory_id": room}]
    pottery = mnemo.remember("Pottery", "Bring an apron.", SOURCES, links=links).memory_id
    mirror.refresh()
    assert "links" not in mirror.text(room)
    assert f"> - [Pottery](pottery-{pottery}.md): held \\[in\\]: \\#1" in mirror.text(room)

    mnemo.correct(room, 1, "Behind the gym.", SOURCES, "Clay studio")
    mirror.refresh()
    assert f": [Clay studio](kiln-room-{room}.md)" in mirror.text(pottery)

    assert mirror.take(mirror.edit(pottery, "an apron", "a towel")).changed == ["content"]
    assert [each.relation for each in mnemo.get_memory(pottery).links] == ["held [in]: #1"]
    assert mirror.take(mirror.edit(pottery, '"held [in]: #1', '"fired in')).changed == ["links"]
    assert ".md): fired in" in mirror.text(room)

    with pytest.raises(InvalidInput, match=r"line \d+: a link is .* then a memory's id"):
        mirror.take(mirror.edit(pottery, f"  - fired in {room}", "  - fired in Clay studio"))
    mirror.take(mirror.edit(pottery, "  - fired in Clay studio\n", ""))
    assert "Linked from" not in mirror.text(room)
