import sys
from pathlib import Path

import pytest

from mnemo import InvalidInput, Mnemo, StoreUnavailable
from mnemo.cli.common import store_address
from mnemo.store.db.address import address_of


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("postgresql://ana:sesame@db.example:5433/x", "postgresql://ana@db.example:5433/x"),
        (" postgres://ana:ses%40a:me?@[::1],b:1/x\n", "postgres://ana@[::1],b:1/x"),
        ("postgresql:///x?password=sesame&host=/run", "postgresql:///x?host=/run"),
        ("postgresql://db/x?p%61ssword=sesame&sslpassword=sesame", "postgresql://db/x"),
    ],
)
def test_a_url_prints_without_its_password(given, shown):
    assert str(address_of(given)) == repr(store_address(given)) == shown
    assert address_of(given).with_password == given.strip()


@pytest.mark.parametrize(
    "given",
    [
        "postgresql://ana:open@sesame@db/x",
        "postgresql://ana:12/sesame@db/x",
        "postgresql://ana:sesame/x",
        "postgresql+psycopg://ana:sesame@db/x",
        "mysql://ana:sesame@db/x",
        "host=db password=sesame",
        Path("postgresql://ana:sesame@db/x"),
    ],
)
def test_a_mistyped_url_is_neither_quoted_nor_taken_for_a_file(given):
    with pytest.raises(InvalidInput, match="%40") as refused:
        address_of(given)
    assert "sesame" not in refused.value.message


def test_without_the_driver_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "mnemo.store.db.postgres.database", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreUnavailable, match=r"pip install '\.\[postgres\]'") as refused:
        Mnemo("postgresql:///x")
    assert "With uv" in refused.value.message
    assert "mnemo-workshop[postgres] @ git+URL" in refused.value.message
