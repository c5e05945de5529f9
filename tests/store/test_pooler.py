"""A store behind a real PgBouncer."""

import os
import shutil
import socket
import subprocess
from contextlib import suppress

import pytest

from mnemo import Mnemo, StoreUnavailable
from mnemo.store.db.postgres.errors import translated_error
from tests.postgres import shell
from tests.support import SOURCES, eventually


@pytest.fixture(scope="module")
def pooled(postgres, tmp_path_factory):
    """The URL of one database through each kind of pool."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if program is None:
        pytest.skip("PgBouncer is not installed")
    with shell(postgres.create_database()) as direct:
        target = f"host=127.0.0.1 port={postgres.port} dbname={direct.info.dbname} user=mnemo"
        password = direct.info.password
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = tmp_path_factory.mktemp("pooler") / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n"
        f"session = {target} password={password} pool_mode=session\n"
        f"transaction = {target} password={password} pool_mode=transaction\n"
        f"[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
    )
    as_user = ["--user", "nobody"] if os.geteuid() == 0 else []

    def is_listening():
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "--quiet", *as_user, settings]) as pooler:
        try:
            eventually(is_listening)
            yield lambda mode: f"postgresql://mnemo@127.0.0.1:{port}/{mode}"
        finally:
            pooler.kill()


def test_session_mode_works_and_transaction_mode_is_refused_before_it_leaks_anything(pooled):
    with Mnemo(pooled("session")) as first, Mnemo(pooled("session")) as second:
        first.remember("Keys", "At reception.", SOURCES)
        assert second.stats().memories == 1
    for _ in range(2):
        with pytest.raises(StoreUnavailable, match=r"unharmed.*session mode"):
            Mnemo(pooled("transaction"))
    with shell(pooled("transaction")) as neighbour:
        assert neighbour.execute("SHOW enable_seqscan").fetchone() == ("on",)
        assert neighbour.execute("SELECT name FROM pg_prepared_statements").fetchall() == []


@pytest.mark.parametrize("sqlstate", ["42P05", "26000"])
def test_a_pool_that_was_not_noticed_is_not_taken_for_damage(sqlstate):
    assert "session mode" in translated_error(sqlstate).message
