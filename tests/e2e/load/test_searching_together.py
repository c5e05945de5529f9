import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from bench import corpus
from mnemo.admin.opening import open_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipts
from mnemo.recall.search import Recall, recall
from mnemo.store.search.cache import SearchCache
from mnemo.store.tenant import Tenant

SEARCHERS = 8


def test_searches_that_come_together_read_the_whole_log_once(tmp_path, monkeypatch):
    corpus.fill(tmp_path / "notes.db", 500)
    sizes_started_from, bring_up, together = (
        [],
        SearchCache.brought_up_to,
        threading.Barrier(SEARCHERS),
    )

    def noting(shelf, log):
        sizes_started_from.append(shelf.tip.size)
        return bring_up(shelf, log)

    def search(caller):
        together.wait()
        return recall(caller, Recall(query="room"))

    monkeypatch.setattr(SearchCache, "brought_up_to", noting)
    with closing(open_store(tmp_path / "notes.db")) as store, ThreadPoolExecutor(SEARCHERS) as pool:
        list(
            pool.map(search, [Caller(Tenant(store), Receipts(), actions=RULE_ACTIONS)] * SEARCHERS)
        )
    assert sizes_started_from.count(0) == 1
