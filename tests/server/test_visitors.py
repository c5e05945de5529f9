from dataclasses import replace

import pytest

from mnemo import Busy, StoreUnavailable
from mnemo.common.limits import FileLimits
from mnemo.server.connections import Call
from mnemo.server.visitors import SESSIONS_OF_A_WORKSPACE, DemoLimits, Visitors
from tests.exports.files import open_day
from tests.server.clients import A_BRIEF, LEGACY, MODERN, Wire, in_this_process
from tests.support import SOURCES, Clock, eventually, serving

LIMITS = DemoLimits(visitors=2, store_bytes=384 << 10, idle_seconds=1800, active_seconds=10)
BOTH_ERAS = pytest.mark.parametrize("era", [LEGACY, MODERN])


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def visitors(clock):
    return Visitors(LIMITS, clock)


@pytest.fixture
def small_demo(visitors):
    with in_this_process(visitors) as url:
        yield url


def visitor(url, era):
    wire = Wire(url, era)
    assert wire.call("remember", **A_BRIEF)["status"] == "recorded"
    return wire


def has_gone(wire):
    if wire.era == LEGACY:
        return not wire.is_connected()
    return wire.call("stats").get("code") == "NotFound"


@BOTH_ERAS
@pytest.mark.parametrize("other_era", [LEGACY, MODERN])
def test_visitors_never_see_each_others_data(demo, era, other_era):
    one, other = Wire(demo, era), Wire(demo, other_era)
    memory_id = one.call("remember", **A_BRIEF)["memory_id"]
    plan_id = one.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
    other.call("remember", title="Keys", content="At reception.", source_refs=SOURCES)

    assert other.call("stats")["entries"] == 1
    assert other.call("recall", query="workshop")["count"] == 0
    assert [hit["title"] for hit in other.call("list_memories")["results"]] == ["Keys"]
    assert other.call("get_memory", memory_id=memory_id)["code"] == "NotFound"
    assert other.call("export_workshop", plan_id=plan_id)["code"] == "NotFound"
    assert one.call("export_workshop", plan_id=plan_id)["status"] == "exported"


def test_a_session_id_and_a_workspace_do_not_open_each_other(demo):
    session_id = visitor(demo, LEGACY).headers["Mcp-Session-Id"]
    sessionless = Wire(demo, MODERN, **{"Mcp-Session-Id": session_id})
    assert sessionless.call("stats")["code"] == "WorkspaceRequired"
    assert sessionless.call("stats", workspace=session_id)["code"] == "NotFound"
    assert Wire(demo).call("stats", workspace=session_id)["code"] == "NotFound"


@BOTH_ERAS
def test_a_host_that_reconnects_takes_one_place_and_leaves_few_sessions(small_demo, visitors, era):
    workspace, sessions = visitor(small_demo, era).workspace, []
    for _ in range(SESSIONS_OF_A_WORKSPACE + 1):
        sessions.append(Wire(small_demo))
        assert sessions[-1].call("stats", workspace=workspace)["memories"] == 1
    assert len(visitors) == 1
    eventually(lambda: has_gone(sessions[0]))
    assert sessions[1].call("stats")["memories"] == 1


def test_a_new_session_that_leaves_out_its_workspace_is_told_so(demo):
    first = Wire(demo)
    memory_id = first.call("remember", **A_BRIEF)["memory_id"]
    lost = Wire(demo).call("get_memory", memory_id=memory_id)
    assert (lost["code"], "`workspace`" in lost["message"]) == ("NotFound", True)
    assert "`workspace`" not in first.call("get_memory", memory_id="mem_none")["message"]


def test_the_demo_never_opens_the_durable_store(db):
    with serving("--demo", env={"MNEMO_DB": str(db)}) as server:
        visitor(server.url, LEGACY)
    assert not db.exists()


@BOTH_ERAS
def test_a_store_is_deleted_on_expiry_and_a_call_puts_that_off(small_demo, visitors, clock, era):
    idle, active = visitor(small_demo, era), visitor(small_demo, era)
    with visitors.admit(Call("stats", idle.headers.get("Mcp-Session-Id"), idle.workspace)) as found:
        store = found.caller.tenant
    clock.now = 1000
    active.call("stats")
    clock.now = 1800
    eventually(lambda: len(visitors) == 1)
    eventually(lambda: has_gone(idle))
    assert active.call("stats")["memories"] == 1
    with pytest.raises(StoreUnavailable, match="closed"), store.read():
        pass


def test_only_a_workspace_outlives_its_session(small_demo, visitors):
    writer, reader = visitor(small_demo, LEGACY), Wire(small_demo)
    reader.call("stats")
    writer.leave()
    reader.leave()
    eventually(lambda: len(visitors) == 1)
    assert Wire(small_demo, MODERN).call("stats", workspace=writer.workspace)["memories"] == 1


@BOTH_ERAS
def test_a_full_demo_evicts_the_longest_idle_before_it_refuses(small_demo, visitors, clock, era):
    first, second = visitor(small_demo, era), visitor(small_demo, era)
    clock.now = 5
    first.call("stats")
    assert Wire(small_demo, MODERN).call("remember", **A_BRIEF)["code"] == "Busy"
    refused = Wire(small_demo, LEGACY)
    assert refused.greeting["error"]["message"].startswith("Busy: ")
    eventually(lambda: has_gone(refused))

    clock.now = 20
    newcomer = visitor(small_demo, era)
    eventually(lambda: has_gone(second))
    assert first.call("stats")["memories"] == newcomer.call("stats")["memories"] == 1
    assert len(visitors) == 2


def test_a_visitor_with_nothing_to_lose_is_evicted_first(small_demo, clock):
    with_data = visitor(small_demo, LEGACY)
    clock.now = 5
    without = Wire(small_demo)
    clock.now = 20
    visitor(small_demo, LEGACY)
    eventually(lambda: has_gone(without))
    assert with_data.call("stats")["memories"] == 1


def test_a_visitor_in_the_middle_of_a_call_keeps_their_store(visitors, clock):
    with visitors.admit(Call("remember", None)), visitors.admit(Call("remember", None)) as running:
        clock.now = 9999
        visitors.expire()
        with pytest.raises(Busy):
            visitors.begin("newcomer")
        visitors.close()
        with running.caller.tenant.read() as log:
            assert log.tip.size == 0


def test_a_refused_first_call_leaves_no_workspace(small_demo, visitors):
    assert Wire(small_demo, MODERN).call("remember", title="No content")["code"] == "InvalidInput"
    assert len(visitors) == 0


def test_a_visitors_store_is_bounded_and_stays_usable(small_demo):
    wire = visitor(small_demo, LEGACY)
    huge = wire.call("remember", title="Huge", content="word " * 100_000, source_refs=SOURCES)
    assert huge["code"] == "LimitExceeded"
    assert wire.call("remember", **A_BRIEF)["status"] == "recorded"
    assert wire.call("stats")["memories"] == 2


@pytest.mark.parametrize(("format", "limit"), [("pdf", "over 3 pages"), ("xlsx", "over 11 places")])
def test_too_large_a_file_is_refused_and_records_nothing(format, limit):
    limits = replace(LIMITS, store_bytes=1 << 20, file_limits=FileLimits(pages=3, places=11))
    with in_this_process(Visitors(limits)) as url:
        wire = Wire(url)
        brief = wire.call("remember", title="Day", content=open_day(), source_refs=SOURCES)
        plan = wire.call("prepare_workshop", memory_id=brief["memory_id"], expected_version=1)
        export = {"plan_id": plan["plan_id"], "format": format}
        refused = wire.call("export_workshop", **export)
        assert (refused["code"], limit in refused["message"]) == ("LimitExceeded", True)
        assert wire.call("stats")["releases"] == 0
        assert wire.call("export_workshop", **export, audience="person:p1")["release"] == 1
