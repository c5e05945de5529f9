from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mnemo import Busy, NotFound
from mnemo.admin.opening import open_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.core.caller import Caller
from mnemo.core.receipts import stored
from mnemo.core.receipts.local import packed
from mnemo.core.receipts.offers import SITUATIONS_KEPT
from mnemo.core.receipts.stored import StoredReceipts
from mnemo.model.event.plan import Cost
from mnemo.planning.prepare import Prepare, prepare_workshop
from mnemo.store.log import Tip
from mnemo.store.tenant import Tenant
from mnemo.warden import erasing
from mnemo.warden.survey import Order, survey
from tests.core.test_receipts import held, receipt
from tests.events import Event, roster, small_brief
from tests.support import SOURCES, dump, eventually, query

pytestmark = pytest.mark.postgres_only

IDLE_SECONDS = 1800
START = Tip(0, "")


@pytest.fixture
def tenant(db):
    with closing(open_store(db)) as database:
        yield Tenant(database)


@pytest.fixture
def receipts(tenant):
    return StoredReceipts(tenant, "ada", IDLE_SECONDS)


def rows(db):
    return query(db, "SELECT count(*) FROM receipts")[0][0]


def let_pass(db, seconds):
    earlier = f"expires_at - interval '{seconds} seconds'"
    query(db, f"UPDATE receipts SET expires_at = {earlier}")


def erase(tenant, subject, person=None):
    with tenant.read() as log:
        shown = survey(log, Order(subject, "Asked by post", person))
    erasing.erase(tenant, shown)


def cost(strategy, **figures):
    return Cost(strategy=strategy, feasible=True, proven=True, **figures)


def test_a_receipt_outlives_its_process_and_the_database_never_has_its_id(db):
    with closing(open_store(db)) as first:
        plan_id = StoredReceipts(Tenant(first), "ada", IDLE_SECONDS).issue(receipt())
    with closing(open_store(db)) as second:
        assert StoredReceipts(Tenant(second), "ada", IDLE_SECONDS).find(plan_id) == receipt()
    kept = str(dump(db)["receipts"])
    assert plan_id not in kept
    assert plan_id.encode().hex() not in kept


@pytest.mark.parametrize("plan_id", ["", "plan_\0", "' OR true --", "é" * 200])
def test_any_other_text_is_not_found(receipts, plan_id):
    receipts.issue(receipt())
    with pytest.raises(NotFound, match="prepare_workshop again"):
        receipts.find(plan_id)


def test_a_receipt_expires_unless_used_and_anyones_next_one_sweeps_it(db, tenant, receipts):
    used, unused = receipts.issue(receipt()), receipts.issue(receipt())
    let_pass(db, 1000)
    receipts.find(used)
    let_pass(db, 1000)
    assert (held(receipts, used), held(receipts, unused), rows(db)) == (True, False, 2)
    StoredReceipts(Tenant(tenant.database, "other"), "bob", IDLE_SECONDS).issue(receipt())
    assert (held(receipts, used), rows(db)) == (True, 2)


@pytest.mark.parametrize("bound", ["MAX_RECEIPTS", "MAX_BYTES"])
def test_an_actors_least_recently_used_goes_first_and_no_one_elses(tenant, monkeypatch, bound):
    each = len(packed(receipt())) if bound == "MAX_BYTES" else 1
    monkeypatch.setattr(stored, bound, 3 * each)
    mine, theirs = (StoredReceipts(tenant, actor, IDLE_SECONDS) for actor in ("ada", "bob"))
    oldest = theirs.issue(receipt())
    ids = [mine.issue(receipt()) for _ in range(3)]
    mine.find(ids[0])
    mine.issue(receipt())
    assert [held(mine, plan_id) for plan_id in ids] == [True, False, True]
    with ThreadPoolExecutor(8) as threads:
        ids = list(threads.map(mine.issue, [receipt()] * 24))
    assert sum(held(mine, plan_id) for plan_id in ids) == 3
    mine.clear()
    assert (any(held(mine, plan_id) for plan_id in ids), held(theirs, oldest)) == (False, True)


def test_offers_add_up_for_one_actor_in_one_situation(tenant, receipts):
    split, limit, later = cost("split"), cost("limit"), cost("split", extra_minutes=5)
    receipts.offer("a", [split, limit], START)
    assert receipts.offer("a", [later], START) == (later, limit)
    assert receipts.offer("b", [limit], START) == (limit,)
    assert StoredReceipts(tenant, "bob", IDLE_SECONDS).offer("a", [], START) == ()
    for situation in range(SITUATIONS_KEPT - 1):
        receipts.offer(situation, [split], START)
    assert (receipts.offer("a", [], START), receipts.offer("b", [], START)) == ((), (limit,))


def test_an_erasure_leaves_no_receipt_that_names_the_person(mnemo, db, tenant, receipts):
    people = roster(3)
    people["people"][0]["id"] = "zoe.martin"
    day = Event(mnemo, small_brief({"id": "talk"}, roster=people), linked=True)
    request = Prepare(memory_id=day.id, expected_version=1)
    plan_id = prepare_workshop(Caller(tenant, receipts, actions=RULE_ACTIONS), request).plan_id
    neighbour = StoredReceipts(Tenant(tenant.database, "other"), "ada", IDLE_SECONDS)
    theirs = neighbour.issue(receipt())
    assert b"zoe.martin".hex() in str(dump(db)["receipts"])

    erase(tenant, day.links["roster"], "zoe.martin")
    assert b"zoe.martin".hex() not in str(dump(db)["receipts"])
    assert (held(receipts, plan_id), held(neighbour, theirs)) == (False, True)
    assert held(
        receipts, prepare_workshop(Caller(tenant, receipts, actions=RULE_ACTIONS), request).plan_id
    )


def test_a_plan_read_before_an_erasure_is_not_kept_during_or_after_it(
    mnemo, db, tenant, receipts, monkeypatch
):
    memory_id = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    delete_bodies, during = erasing.delete_bodies, []
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"

    def pause_before_the_commit(log, erasure):
        delete_bodies(log, erasure)
        during.append(thread.submit(receipts.issue, receipt()))
        eventually(lambda: during[0].done() or query(db, waiting))

    monkeypatch.setattr(erasing, "delete_bodies", pause_before_the_commit)
    with ThreadPoolExecutor(1) as thread:
        erase(tenant, memory_id)
    assert isinstance(during[0].exception(), Busy)
    with pytest.raises(Busy, match="an erasure ran"):
        receipts.offer("a", [cost("split")], START)
    assert rows(db) == 0
