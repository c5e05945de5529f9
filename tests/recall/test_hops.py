import pytest

from tests.support import SOURCES


@pytest.fixture
def ids(mnemo):
    """Inès leads Pottery, which is held in the Annex, which is kept by the Caretaker."""
    found, links = {}, []
    for title, content, relation in (
        ("Caretaker", "On site from eight.", "kept by"),
        ("Annex", "Behind the gym.", "held in"),
        ("Pottery", "Bring an apron.", "leads"),
        ("Inès", "Comes by train.", None),
    ):
        kind = "event" if title == "Pottery" else "fact"
        found[title] = mnemo.remember(title, content, SOURCES, links=links, kind=kind).memory_id
        links = [{"relation": relation, "memory_id": found[title]}]
    return found


def followed(hits):
    return [(hit.title, hit.via.relation, hit.via.direction) for hit in hits if hit.via]


def test_recall_follows_one_hop_each_way_and_says_so(mnemo, ids):
    found = mnemo.recall("apron")
    assert [hit.title for hit in found.results] == ["Pottery"]
    assert followed(found.related) == [
        ("Annex", "held in", "links"),
        ("Inès", "leads", "linked_from"),
    ]
    assert {hit.via.memory_id for hit in found.related} == {ids["Pottery"]}
    assert "following one link" in found.note
    assert "via" not in found.results[0].model_dump()


def test_a_link_that_the_question_names_answers_it(mnemo, ids):
    assert followed(mnemo.recall("Who leads pottery?").results) == [
        ("Inès", "leads", "linked_from")
    ]
    assert followed(mnemo.recall("Where is pottery held?").results) == [
        ("Annex", "held in", "links")
    ]
    assert followed(mnemo.recall("Who leads the pottery safety inspection?").results) == []


def test_a_hop_keeps_to_the_limit_the_filters_and_live_memories(mnemo, ids):
    assert len(mnemo.recall("apron", 2).related) == 1
    assert mnemo.recall("apron", kind="event").related == []
    mnemo.forget(ids["Annex"], 1, "Pulled down.")
    mnemo.forget(ids["Inès"], 1, "Left.")
    found = mnemo.recall("apron")
    assert found.related == []
    assert "link" not in found.note
