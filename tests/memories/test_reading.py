import pytest

from mnemo import InvalidInput, NotFound
from tests.support import SOURCES, ready_plan


def with_versions(mnemo, count, title="Note"):
    memory_id = mnemo.remember(title, "Version 1", SOURCES).memory_id
    for version in range(1, count):
        mnemo.correct(memory_id, version, f"Version {version + 1}", SOURCES)
    return memory_id


def test_an_empty_store_reads_as_empty(mnemo):
    page = mnemo.list_memories()
    assert (page.results, page.total_memories, page.has_more, page.next_offset) == (
        [],
        0,
        False,
        None,
    )
    assert set(mnemo.stats().model_dump().values()) == {0}


def test_pages_cover_everything_once_even_if_a_memory_is_corrected_meanwhile(mnemo):
    ids = [with_versions(mnemo, 1) for _ in range(5)]
    first = mnemo.list_memories(limit=3)
    mnemo.correct(ids[0], 1, "Changed.", SOURCES)
    second = mnemo.list_memories(limit=3, offset=first.next_offset)
    assert [hit.memory_id for hit in first.results + second.results] == ids
    assert (first.has_more, second.has_more, second.total_memories) == (True, False, 5)
    assert "offset=3" in first.note
    assert mnemo.list_memories(limit=1, newest_first=True).results[0].memory_id == ids[-1]


def test_briefs_can_be_listed_alone(mnemo):
    with_versions(mnemo, 1)
    memory_id, _ = ready_plan(mnemo)
    page = mnemo.list_memories(content_schema="workshop-brief-v1")
    assert ([hit.memory_id for hit in page.results], page.total_memories) == ([memory_id], 1)


def test_earlier_versions_follow_their_memory(mnemo):
    with_versions(mnemo, 3)
    listed = mnemo.list_memories(include_superseded=True).results
    assert [(hit.version, hit.status) for hit in listed] == [
        (3, "current"),
        (1, "superseded"),
        (2, "superseded"),
    ]


def test_a_page_with_earlier_versions_ends_early_and_says_so(mnemo):
    for _ in range(10):
        with_versions(mnemo, 12)
    page = mnemo.list_memories(include_superseded=True)
    assert (page.count, page.next_offset) == (99, 9)
    assert "history has all" in page.note


def test_history_is_paged(mnemo):
    memory_id = with_versions(mnemo, 5)
    page = mnemo.history(memory_id, limit=2, offset=2)
    assert ([v.version for v in page.chain], page.has_more, page.next_offset) == ([3, 4], True, 4)
    assert mnemo.history(memory_id, offset=4).has_more is False
    assert mnemo.history(memory_id, offset=9).chain == []


def test_long_text_is_cut_in_lists_and_whole_by_id(mnemo):
    content, sources = "minutes " * 50_000, [f"{number}:" + "x" * 900 for number in range(50)]
    ids = [mnemo.remember("Minutes", content, sources).memory_id for _ in range(3)]
    for reply in (mnemo.recall("minutes"), mnemo.list_memories(), mnemo.history(ids[0])):
        assert len(reply.model_dump_json()) < 30_000
        assert "get_memory" in reply.note
    hit = mnemo.recall("minutes").results[0]
    assert (hit.truncated, hit.content_length) == (True, len(content))
    whole = mnemo.get_memory(ids[0])
    assert (whole.content, whole.source_refs, whole.truncated) == (content, sources, False)


def test_stats_count_versions_and_not_decisions(mnemo):
    mnemo.export_workshop(ready_plan(mnemo)[1])
    with_versions(mnemo, 3)
    mnemo.forget(with_versions(mnemo, 1), 1, "Wrong.")
    assert mnemo.stats().model_dump() == {
        "memories": 2,
        "versions": 6,
        "superseded": 3,
        "retired": 1,
        "releases": 1,
        "revoked": 0,
        "erased": 0,
        "decisions": 0,
        "entries": 7,
        "last_structured_entry": 7,
        "erased_entries": 0,
        "embeddings_pending": 0,
    }


def test_unknown_ids_and_versions_are_not_found(mnemo):
    memory_id = with_versions(mnemo, 2)
    with pytest.raises(NotFound, match="its last is 2"):
        mnemo.get_memory(memory_id, 3)
    with pytest.raises(NotFound, match="mem_nope"):
        mnemo.history("mem_nope")


@pytest.mark.parametrize(
    "arguments", [{"limit": 0}, {"limit": 101}, {"limit": True}, {"offset": -1}, {"offset": 10**30}]
)
def test_paging_arguments_have_bounds(mnemo, arguments):
    with pytest.raises(InvalidInput, match=f"{next(iter(arguments))} is .* whole number from"):
        mnemo.list_memories(**arguments)
