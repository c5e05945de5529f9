from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from mnemo import Busy, Mnemo, StoreUnavailable
from mnemo.store.derived import rows
from tests.support import SOURCES, dump, holding_the_write_lock, verified


def test_a_write_waits_out_another_process(mnemo, db):
    with ThreadPoolExecutor(1) as thread, holding_the_write_lock(db) as release:
        write = thread.submit(mnemo.remember, "Keys", "At reception.", SOURCES)
        assert wait([write], timeout=1).not_done
        release()
        assert write.result().status == "recorded"


def test_past_the_timeout_every_writer_is_busy_and_may_retry(db):
    with Mnemo(db, busy_timeout=0.2) as mnemo:
        with ThreadPoolExecutor(3) as threads, holding_the_write_lock(db):
            writes = [threads.submit(mnemo.remember, "Keys", "Text.", SOURCES) for _ in range(3)]
            assert [type(write.exception()) for write in writes] == [Busy] * 3
        assert mnemo.stats().entries == 0
        assert mnemo.remember("Keys", "Text.", SOURCES).version == 1


def test_a_read_does_not_queue_behind_a_waiting_write(mnemo, db):
    with ThreadPoolExecutor(1) as thread, holding_the_write_lock(db):
        write = thread.submit(mnemo.remember, "Keys", "At reception.", SOURCES)
        assert wait([write], timeout=0.1).not_done
        assert mnemo.stats().memories == 0
        assert not write.done()


def test_a_write_that_fails_halfway_leaves_nothing(mnemo, db, monkeypatch):
    mnemo.remember("Keys", "At reception.", SOURCES)
    before = dump(db)
    with monkeypatch.context() as patch:
        patch.setattr(rows, "index_terms", lambda text: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            mnemo.remember("Lunch", "At noon.", SOURCES)
    assert dump(db) == before
    mnemo.remember("Lunch", "At noon.", SOURCES)
    assert verified(db).ok


def test_a_closed_store_says_so(mnemo):
    mnemo.close()
    with pytest.raises(StoreUnavailable, match="closed"):
        mnemo.stats()
