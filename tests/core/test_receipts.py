import pytest

from mnemo import Mnemo, NotFound
from mnemo.core.receipts.local import MAX_BYTES, MAX_RECEIPTS, Receipt, ReceiptPool, Receipts
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.simple import plan_brief
from mnemo.store.log import Tip
from tests.support import Clock, brief, ready_plan


def receipt(**changes):
    outcome = plan_brief(Brief.parse(brief(**changes)), "split")
    item = BasisItem(memory_id="mem_1", version=1, entry_hash="0" * 64)
    draft = Release(
        brief="mem_1", release=0, basis=(item,), plan=outcome.plan, options=outcome.options
    )
    return Receipt(draft=draft, prepared_at=Tip(1, ""))


def held(receipts, plan_id):
    try:
        return bool(receipts.find(plan_id))
    except NotFound:
        return False


def test_a_receipt_is_useless_on_another_connection(mnemo, db):
    _, plan_id = ready_plan(mnemo)
    with Mnemo(db) as other, pytest.raises(NotFound, match="prepare_workshop again"):
        other.export_workshop(plan_id)


def test_the_least_recently_used_goes_first():
    receipts, small = Receipts(), receipt()
    ids = [receipts.issue(small) for _ in range(MAX_RECEIPTS)]
    assert receipts.find(ids[0]) == small
    receipts.issue(small)
    assert [plan_id for plan_id in ids if not held(receipts, plan_id)] == [ids[1]]


def test_large_receipts_are_bounded_by_size():
    large = receipt(
        participants=500, capacity=1, session_minutes=1, transition_minutes=0, end="23:00"
    )
    receipts, fit = Receipts(), MAX_BYTES // len(large.model_dump_json())
    ids = [receipts.issue(large) for _ in range(fit + 1)]
    assert fit < MAX_RECEIPTS
    assert [held(receipts, plan_id) for plan_id in ids[:2]] == [False, True]


def test_connections_share_a_global_cap_and_give_their_room_back():
    pool = ReceiptPool(max_bytes=2 * len(receipt().model_dump_json()))
    connections = [Receipts(pool) for _ in range(3)]
    ids = [receipts.issue(receipt()) for receipts in connections]
    assert list(map(held, connections, ids)) == [False, True, True]
    for receipts in connections:
        receipts.clear()
    assert (pool.size, len(pool.owners)) == (0, 0)


def test_a_handle_expires_when_idle_and_use_renews_it():
    clock = Clock()
    pool = ReceiptPool(clock=clock)
    receipts = Receipts(pool, idle_seconds=1800)
    used, unused = receipts.issue(receipt()), receipts.issue(receipt())
    clock.now = 1000
    receipts.find(used)
    clock.now = 1801
    assert (held(receipts, used), held(receipts, unused)) == (True, False)
    receipts.drop_expired()
    assert list(pool.owners) == [used]
