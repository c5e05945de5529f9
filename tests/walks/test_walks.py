"""Random histories against the model. `make model` takes many more, and longer."""

import json
import os
from collections import Counter
from contextlib import contextmanager

import pytest

from mnemo.admin.reindexing import reindex
from mnemo.core.writes import submit
from mnemo.core.writes.changes import NewDecision, NewRelease
from mnemo.exports import export_workshop
from mnemo.store.derived import rows
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.load import read_folder, record
from tests.attachments import file_of
from tests.clock import set_time  # noqa: F401
from tests.support import ROOT, query, verified
from tests.walks.walk import Walk

SEEDS = range(int(os.environ.get("WALKS", "1")))
STEPS = int(os.environ.get("STEPS", "200"))
STEPS_BETWEEN_AUDITS = 100


@pytest.fixture
def walk(db, monkeypatch):
    """Walk from a seed. Another writer can be let in at the last moment before a lock is taken."""
    walks, lock = [], Tenant.write

    @contextmanager
    def write(tenant, actor):
        for each in walks:
            overtake, each.just_before_the_lock = each.just_before_the_lock, None
            if overtake:
                overtake()
        with lock(tenant, actor) as log:
            yield log

    def walk(seed, steps):
        walks.append(this := Walk(db, seed))
        record(this.mnemo._caller.tenant, read_folder(ROOT / "examples" / "webhooks"))
        for step in range(1, steps + 1):
            this.step()
            if step % STEPS_BETWEEN_AUDITS == 0 or step == steps:
                audit(this)
        this.shred()
        for memory_id in sorted(this.model.held):
            this.hold(memory_id)
        this.shred()
        for plan in this.plans:
            this.export(plan)
        this.remember("note")
        audit(this)
        return this.outcomes

    monkeypatch.setattr(Tenant, "write", write)
    yield walk
    for each in walks:
        each.mnemo.close()


def audit(walk):
    tenant = walk.mnemo._caller.tenant
    assert_nothing_is_lost(walk)
    with tenant.read() as log:
        headers = [entry.header for entry in log.entries()]
    assert_no_decision_was_stale(headers)
    assert {h.subject for h in headers if h.subject.startswith("dec_")} == walk.model.decisions
    assert sum(h.kind == "remote_read" for h in headers) == walk.model.remote_reads
    # No address is listed, so the outbox keeps one message for each release, and for no refusal.
    queued = query(walk.db, "SELECT seq FROM webhooks WHERE topic = 'written' ORDER BY seq")
    released = [(h.seq,) for h in headers if h.kind == "release" and not h.cites("repeats")]
    assert queued == ([] if walk.outcomes["shred", "done"] else released)
    assert verified(walk.db).ok
    before = indexes(tenant)
    reindex(tenant.database, None)
    assert indexes(tenant) == before


def assert_nothing_is_lost(walk):
    model = walk.model
    for ref in model.refs():
        stored, text = walk.mnemo.history(ref[0], 1, ref[1] - 1).chain[0], model.text(ref)
        content = stored.content
        if content and model.sorts[ref[0]] == "roster":
            # History gives only the opening of a long one.
            people = json.loads(walk.mnemo.get_memory(*ref).content)["people"]
            content = json.dumps(sorted(each["name"] for each in people))
        assert content == ("" if text.erased else text.content)
        assert [link.memory_id for link in stored.links] == ([] if text.erased else [*text.links])
        if text.file and not text.erased:
            assert file_of(walk.mnemo, *ref) == text.file
    usable = {id_ for id_ in model.memories if model.is_usable(model.head(id_))}
    pages = (walk.mnemo.list_memories(100, at) for at in range(0, len(model.memories), 100))
    assert {hit.memory_id for page in pages for hit in page.results} == usable


def assert_no_decision_was_stale(headers):
    superseded, under = set(), {}
    for header in headers:
        basis = header.cites("basis")
        under[header.seq] = {*basis}.union(*(under[seq] for seq in basis))
        if header.kind in ("release", "decision") and not header.cites("repeats"):
            assert under[header.seq].isdisjoint(superseded)
        superseded.update(header.cites("supersedes"))


def indexes(tenant):
    with tenant.read() as log:
        return {table: Counter(rows.stored_rows(log, table)) for table in rows.COLUMNS}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_store_does_what_the_model_says(walk, seed):
    outcomes = walk(seed, STEPS)
    assert all(outcomes["export", code] for code in ("done", "VersionConflict")), outcomes


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("module", "kind"), [(export_workshop, NewRelease), (submit, NewDecision)])
def test_it_fails_if_the_gate_checks_before_the_lock(walk, monkeypatch, module, kind):
    real_submit = submit.submit

    def check_then_lock(caller, tool, request, change):
        if not isinstance(change, kind):
            return real_submit(caller, tool, request, change)
        with caller.tenant.read() as snapshot:
            checked = change.draft(snapshot)
        with monkeypatch.context() as patch:
            real = type(change).draft
            patch.setattr(
                type(change), "draft", lambda c, log: checked if c is change else real(c, log)
            )
            return real_submit(caller, tool, request, change)

    monkeypatch.setattr(module, "submit", check_then_lock)
    with pytest.raises(AssertionError, match="should have been refused"):
        walk(0, 2000)
