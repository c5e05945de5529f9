"""A few seconds of what `make load` does for minutes."""

import gc
from contextlib import closing
from dataclasses import replace

from bench import corpus, events
from bench.load.crowd import IMPORTING, SOLVING, Crowd, discrepancies
from bench.load.demo import ARRIVING, visiting
from mnemo.server.connections import Call
from mnemo.server.visitors import PUBLIC_DEMO, Visitors
from mnemo.store.db.sqlite import SqliteDatabase
from tests.events import small_brief
from tests.server.clients import in_this_process
from tests.support import Clock, eventually, query, serving, verified


def port_of(url):
    return int(url.rpartition(":")[2])


def test_a_crowd_gets_no_error_but_busy_and_loses_no_write(tmp_path):
    store = tmp_path / "crowd.db"
    corpus.fill(store, 200)
    [(before,)] = query(store, "SELECT count(*) FROM entries")
    with (
        serving("--db", store, "--model", "none") as server,
        closing(Crowd(port_of(server.url), 60, [events.case("rotation")], 400)) as crowd,
    ):
        at_first = len(crowd.acknowledged)
        tallies = [crowd.work(1, think_seconds=1), crowd.work(2, think_seconds=0)]
    for tally in tallies:
        assert tally.errors().keys() <= {"Busy"}
        assert {SOLVING, IMPORTING, "recall", "remember"} <= tally.seconds.keys()
    assert len(crowd.acknowledged) > at_first
    assert discrepancies(store, before, crowd.acknowledged) == (0, 0)
    assert verified(store).ok

    (subject, version), _ = crowd.acknowledged.popitem()
    crowd.acknowledged[subject, version + 1000] = None
    assert discrepancies(store, before, crowd.acknowledged) == (1, 1)


def test_visitors_who_never_leave_are_all_admitted_and_leave_nothing_behind():
    def stores():
        gc.collect()
        return sum(isinstance(each, SqliteDatabase) for each in gc.get_objects())

    cap, before = 20, stores()
    demo = Visitors(replace(PUBLIC_DEMO, visitors=cap, active_seconds=0, newcomers=cap // 2))
    with (
        in_this_process(demo) as url,
        visiting(port_of(url), 3 * cap, 2, small_brief({"id": "talk"})) as visit,
    ):
        tally, everyone = visit
        assert not tally.errors(ARRIVING)
        assert len(demo) == cap
        eventually(lambda: stores() - before <= cap)
        eventually(lambda: sum(each.has_a_store() for each in everyone) == cap)
        streams = [each for each in everyone if each.listens and not each.has_a_store()]
        assert streams
        for evicted in streams:
            evicted.hear_the_end()


def test_a_full_demo_keeps_its_newcomers_and_a_flood_of_them_evicts_few_others():
    clock, evicted = Clock(), []
    with closing(Visitors(replace(PUBLIC_DEMO, visitors=10, newcomers=3), clock)) as demo:
        demo.hang_up = evicted.append
        for number in range(10):
            demo.begin(f"old{number}")
            with demo.admit(Call("remember", f"old{number}")):
                clock.now += 10
        for number in range(30):
            clock.now += 10
            demo.begin(f"new{number}")
    assert evicted == [*(f"old{n}" for n in range(4)), *(f"new{n}" for n in range(26))]
