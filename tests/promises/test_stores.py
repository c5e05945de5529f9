"""What a release stored opens whole. Each store was written by the release of its format."""

import json
from typing import get_args

import pytest

from mnemo import Mnemo
from mnemo.ledger.entry import Kind
from mnemo.store.schema import FORMAT
from mnemo.teams.tokens import holder_of
from tests.promises.frozen import STORES, answer, recorded_answers, thaw
from tests.support import SOURCES, headers, query, tamper, verified
from tests.warden.conftest import store  # noqa: F401

FORMATS = range(1, FORMAT + 1)
LEDGER = "SELECT * FROM entries LEFT JOIN bodies USING (log, seq) ORDER BY log, seq"
# Sentences for a reader may be reworded.
PROSE = {"note", "summary", "label", "strategy_label"}


def lost(then, now, path=""):
    """Where a value that was answered is missing or different. New fields lose nothing."""
    if isinstance(then, dict) and isinstance(now, dict):
        pairs = [(key, then[key], now.get(key)) for key in then if key not in PROSE]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = [(index, *pair) for index, pair in enumerate(zip(then, now, strict=True))]
    else:
        return [] if then == now else [f"{path}: {then!r} became {now!r}"]
    return [each for key, old, new in pairs for each in lost(old, new, f"{path}/{key}")]


def changed_answers(db, number):
    with Mnemo(db) as mnemo:
        return [
            each
            for method, arguments, then in recorded_answers(number)
            for each in lost(then, answer(mnemo, method, arguments), f"{method}{arguments}")
        ]


@pytest.mark.parametrize("number", FORMATS)
def test_it_keeps_every_byte_gives_the_same_answers_and_takes_writes(db, store, number):  # noqa: F811
    before = query(thaw(number, db), LEDGER)
    assert changed_answers(db, number) == []
    store("reindex")
    assert changed_answers(db, number) == []
    assert query(db, LEDGER) == before
    with Mnemo(db) as mnemo:
        assert mnemo.recall("cles loge").results[0].version == 2
        retried = mnemo.remember(
            "Clés", "À l’accueil dès 8 h. 🗝", ["call:caretaker"], idempotency_key="keys"
        )
        assert mnemo.correct(retried.memory_id, 2, "Au bureau.", SOURCES).version == 3
    assert (verified(db).ok, verified(db).checked) == (True, len(before) + 1)


@pytest.mark.postgres_only
@pytest.mark.parametrize("number", FORMATS)
def test_it_restores_into_postgresql(db, store, tmp_path, number, monkeypatch):  # noqa: F811
    monkeypatch.setenv("MNEMO_REGION", "eu")
    backup = tmp_path / "backup.db"
    store("backup", backup, db=thaw(number, tmp_path / "old.db"))
    store("restore", backup)
    assert changed_answers(db, number) == []
    assert verified(db).ok


def test_the_latest_uses_every_kind_of_entry(db):
    assert {header["kind"] for header in headers(thaw(FORMAT, db))} == set(get_args(Kind))


def test_tokens_keep_their_roles_and_stay_revoked(db):
    secrets = json.loads((STORES / "tokens.json").read_text())
    with Mnemo(thaw(3, db)) as mnemo:
        holders = [holder_of(mnemo._caller.tenant.database, each) for each in secrets.values()]
    assert [holder and holder.role for holder in holders] == ["contributor", "curator", None]


def test_a_home_and_a_tokens_region_stay(db, store):  # noqa: F811
    thaw(6, db)
    assert "valid in us: timetables and counts" in store("token", "list", "--tenant", "abroad")
    assert "timetables_and_counts" in store("region", "--reads", "--tenant", "abroad")
    assert "already erased" in store("shred", "--tenant", "closed")


def test_an_exported_ledger_comes_back_byte_for_byte(db, store, tmp_path):  # noqa: F811
    store("import", STORES / "every-kind.jsonl")
    store("export", tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_bytes() == (STORES / "every-kind.jsonl").read_bytes()
    assert verified(db).ok


def test_a_store_that_loses_a_revocation_is_noticed(db):
    tamper(thaw(2, db), "DELETE FROM revoked")
    assert any("revoked" in change for change in changed_answers(db, 2))
