"""Calendars that are sent, and files that are imported, after an erasure."""

import json
import re

from tests.events import Event
from tests.warden.people import ZOES_TEXT, found_in, note, two_groups, with_zoe


def sequences(mnemo, day):
    text = mnemo.export_workshop(day.prepare().plan_id, "ics").export_text
    return [int(each) for each in re.findall(r"SEQUENCE:(\d+)", text)]


def rename_a_room_twice(mnemo, day):
    """Returns the three releases' ids."""
    ids = [day.release()["decision_id"]]
    for name in ("Loft", "Cellar"):
        day.change("a", {"name": name})
        ids.append(day.release()["decision_id"])
    assert sequences(mnemo, day) == [2, 0, 2, 0]
    return ids


def test_no_sequence_falls_when_a_person_is_erased(event, mnemo, erase):
    day = event(two_groups(with_zoe()))
    rename_a_room_twice(mnemo, day)
    erase(day.id, "p3")
    assert sequences(mnemo, day) == ([2, 0, 2, 0] if day.links else [2, 2, 2, 2])


def test_no_sequence_falls_when_earlier_releases_are_erased(mnemo, erase):
    day = Event(mnemo, two_groups(with_zoe()))
    first, second, _ = rename_a_room_twice(mnemo, day)
    for decision_id in (second, first):
        erase(decision_id)
        assert sequences(mnemo, day) == [2, 2, 2, 2]


def test_a_graph_imported_again_leaves_alone_what_an_erasure_rewrote(
    mnemo, db, erase, store, tmp_path
):
    said = ["The keys are with Zoé Quillévéré."]
    entity = {"type": "entity", "name": "Hall", "entityType": "room", "observations": said}
    (graph := tmp_path / "graph.jsonl").write_text(json.dumps(entity))
    store("import", graph)
    erase(note(mnemo, with_zoe()), "p3")
    store("import", graph)
    assert found_in(db, *ZOES_TEXT) == []
