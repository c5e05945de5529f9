"""Backups of what the ledger does not hold: members, tokens and settings."""

from contextlib import closing

import pytest

from mnemo import InvalidInput, Mnemo
from mnemo.admin.backups.backups import back_up, restore
from mnemo.admin.opening import open_store
from mnemo.store.members import settings
from mnemo.store.tenant import Tenant
from mnemo.teams.tokens import add_token, holder_of, revoke_tokens
from tests.support import SOURCES, query, verified

WHOLE_OR_ONE = pytest.mark.parametrize("tenant", [None, "default"])


@pytest.fixture
def database(mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    with closing(open_store(db)) as opened:
        yield opened


def admitted(db, *secrets):
    with closing(open_store(db)) as database:
        return [token.name for secret in secrets if (token := holder_of(database, secret))]


def member(database, name, tenant="default"):
    return add_token(Tenant(database, tenant), name, "editor")[0]


@WHOLE_OR_ONE
def test_a_restore_leaves_the_stores_own_tokens_as_they_are(database, db, tmp_path, tenant):
    ana, bea = member(database, "Ana"), member(database, "Bea")
    backup = back_up(db, tmp_path / "copy.db", tenant).path
    revoke_tokens(database, "Ana")
    carl = member(database, "Carl")
    assert restore(backup, db, tenant, replace=True, keep_tokens=True).tokens_left_out == 0
    assert admitted(db, ana, bea, carl) == ["Bea", "Carl"]


@WHOLE_OR_ONE
def test_a_new_store_takes_valid_tokens_only_if_asked(database, db, new_db, tmp_path, tenant):
    ana, bea = member(database, "Ana"), member(database, "Bea")
    revoke_tokens(database, "Ana")
    backup, new = back_up(db, tmp_path / "copy.db").path, new_db("new")
    assert restore(backup, new, tenant).tokens_left_out == 1
    assert admitted(new, ana, bea) == []
    assert query(new, "SELECT name FROM actors ORDER BY name") == [("Ana",), ("Bea",)]
    restore(backup, new, tenant, replace=True, keep_tokens=True)
    assert admitted(new, ana, bea) == ["Bea"]


def test_one_tenants_backup_holds_its_own_team_and_no_other(database, db, tmp_path):
    ana = member(database, "Ana")
    member(database, "Quentin", "school")
    for name, value in (("default", "ours"), ("school", "Quentin's")):
        with Tenant(database, name).write("local") as log:
            settings.put(log, "colour", value)
    alone = back_up(db, tmp_path / "alone.db", "default").path
    assert [word for word in (b"Quentin", b"school") if word in alone.read_bytes()] == []
    assert query(alone, "SELECT count(*), max(value) FROM tokens, settings") == [(1, "ours")]
    assert admitted(alone, ana) == ["Ana"]


@pytest.mark.postgres_only
def test_a_restore_fills_all_tenants_or_none(database, db, new_db, tmp_path):
    new = new_db("new")
    for store in (db, new):
        with Mnemo(store, tenant="school") as school:
            school.remember("Bell", "Rings at eight.", SOURCES)
    with pytest.raises(InvalidInput, match="another history"):
        restore(back_up(db, tmp_path / "copy.db").path, new, replace=True)
    assert verified(new).checked == 1
