"""A revocation among real processes: racing an export, and killed half way."""

import os
import shutil
import signal
from itertools import count

import pytest

from mnemo import Mnemo, Revoked
from mnemo.store.db.sqlite import SqliteDatabase
from tests.forks import FORKS
from tests.racing import race, wait_for_the_others
from tests.support import PATIENCE_SECONDS, brief, headers, verified

ROUNDS = 60


def _take_part(exports, db, briefs):
    outcomes = []
    with Mnemo(db, busy_timeout=PATIENCE_SECONDS) as mnemo:
        for number, memory_id in enumerate(briefs):
            plan_id = mnemo.prepare_workshop(memory_id, 1).plan_id
            wait_for_the_others()
            # In a third of the rounds each, one side waits for the other to finish.
            goes_second = number % 3 == int(exports)
            if goes_second:
                wait_for_the_others()
            try:
                if exports:
                    outcomes.append([mnemo.export_workshop(plan_id).decision_id])
                else:
                    done = mnemo.revoke_source(f"form:{number}", "Wrong.")
                    outcomes.append([each.decision_id for each in done.decisions])
            except Revoked:
                outcomes.append([])
            if not goes_second:
                wait_for_the_others()
    return outcomes


def test_an_export_never_follows_a_revocation(mnemo, db):
    briefs = [mnemo.remember("Brief", brief(), [f"form:{n}"]).memory_id for n in range(ROUNDS)]
    exported, reported = race(_take_part, [True, False], db, briefs)

    assert exported == reported, "a revocation must report exactly the export that came before it"
    assert 0 < exported.count([]) < ROUNDS
    revoked = set()
    for header in headers(db):
        assert revoked.isdisjoint(seq for how, seq, _ in header["deps"] if how == "basis")
        revoked |= {seq for how, seq, _ in header["deps"] if how == "revokes"}
    assert verified(db).ok


def _revoke_and_die(db, statements):
    """Revoke, and be killed as the nth SQL statement begins."""
    connect, seen = SqliteDatabase._connect, count(1)

    def traced(database, options):
        sql = connect(database, options)
        sql.set_trace_callback(
            lambda _: next(seen) == statements and os.kill(os.getpid(), signal.SIGKILL)
        )
        return sql

    SqliteDatabase._connect = traced
    with Mnemo(db) as mnemo:
        mnemo.revoke_source("form:0", "Wrong.")
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.sqlite_only
def test_a_process_killed_during_a_revocation_leaves_all_of_it_or_none(db, tmp_path):
    with Mnemo(db) as mnemo:
        fact = mnemo.remember("Fact", "Text.", ["form:0"])
        for _ in range(4):
            fact = mnemo.remember("Fact", "Text.", ["model:guess"], based_on=[fact])

    outcomes = []
    while 5 not in outcomes:
        copy = shutil.copy(db, tmp_path / f"{len(outcomes)}.db")
        process = FORKS.Process(target=_revoke_and_die, args=(copy, 1 + 2 * len(outcomes)))
        process.start()
        process.join(PATIENCE_SECONDS)
        assert process.exitcode == -signal.SIGKILL
        with Mnemo(copy) as survivor:
            outcomes.append(survivor.stats().revoked)
            assert survivor.recall("fact").count == 5 - outcomes[-1]
        assert verified(copy).ok
    assert set(outcomes) == {0, 5}
    assert len(outcomes) > 10, "the kills must have fallen inside the transaction"
