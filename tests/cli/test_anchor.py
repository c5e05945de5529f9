import shutil
import signal
import subprocess

import pytest

from mnemo import StoreUnavailable
from mnemo.admin.anchor import Anchor
from tests.proofs import add_notes, cli
from tests.support import PATIENCE_SECONDS, ROOT, command, eventually, serving


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "anchors"


def sizes(folder):
    return [int(path.stem) for path in sorted(folder.glob("*.checkpoint"))]


def test_checkpoints_are_written_at_the_start_and_on_a_schedule(db, folder, capsys):
    add_notes(db, 2)
    with serving("--db", db, "--anchor", folder, "--anchor-every", 1) as server:
        assert (sizes(folder), "fingerprint" in server.said) == ([2], True)
        add_notes(db, 1)
        eventually(lambda: sizes(folder) == [2, 3])
    done = cli(capsys, "verify", "--db", db, "--checkpoint", folder)
    assert (done.code, "ledger extends: 2." in done.out) == (0, True)


def test_an_http_server_writes_one_when_it_is_terminated(db, folder):
    with serving("--db", db, "--anchor", folder) as server:
        add_notes(db, 1)
        assert sizes(folder) == []
    assert (sizes(folder), server.returncode) == ([1], 0)


@pytest.mark.parametrize("ending", [None, signal.SIGTERM, signal.SIGINT])
def test_a_stdio_server_writes_one_however_it_ends(db, folder, ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    serve = command("serve", "--stdio", "--db", db, "--anchor", folder)
    with subprocess.Popen(serve, cwd=ROOT, **pipes) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        server.stdout.readline()
        add_notes(db, 1)
        if ending:
            server.send_signal(ending)
        else:
            server.stdin.close()
        assert server.wait(PATIENCE_SECONDS) == 0
        assert (sizes(folder), server.stdout.read()) == ([1], b"")


def test_a_ledger_that_no_longer_extends_the_last_one_is_reported_and_not_signed(
    db, folder, caplog
):
    add_notes(db, 2)
    older = shutil.copy(db, db.with_name("older.db"))
    add_notes(db, 1)
    Anchor(db, folder).update()
    [(path, written)] = [(path, path.read_bytes()) for path in folder.iterdir()]
    shutil.copy(older, db)
    for _ in ("shorter", "as long", "longer"):
        caplog.clear()
        Anchor(db, folder).update()
        assert "ALERT" in caplog.text
        assert "no longer extends its checkpoint of 3 entries" in caplog.text
        add_notes(db, 1)
    assert (sizes(folder), path.read_bytes()) == ([3], written)


def test_emptying_the_folder_hides_no_rollback_from_a_running_server(db, folder, caplog):
    add_notes(db, 1)
    older = shutil.copy(db, db.with_name("older.db"))
    add_notes(db, 1)
    anchor = Anchor(db, folder)
    anchor.update()
    shutil.rmtree(folder)
    shutil.copy(older, db)
    anchor.update()
    assert ("ALERT" in caplog.text, sizes(folder)) == (True, [])


def test_a_folder_or_a_key_that_cannot_be_used_stops_the_start(db, folder, capsys):
    done = cli(capsys, "serve", "--stdio", "--db", db, "--anchor", db / "under-a-file")
    assert (done.code, "cannot write in the folder" in done.err) == (2, True)
    assert "--anchor or --demo" in cli(capsys, "serve", "--demo", "--anchor", folder).err
    Anchor(db, folder)
    db.with_name("mnemo.db.key").unlink()
    with pytest.raises(StoreUnavailable, match="is missing"):
        Anchor(db, folder)
