"""Signals, sent to real processes at the worst moments."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from mnemo import Mnemo
from tests.e2e.operations.processes import started
from tests.events import small_brief
from tests.proofs import add_notes, cli
from tests.recall.test_by_meaning import MODEL, files  # noqa: F401
from tests.server.clients import A_BRIEF, HTTP, LEGACY, MODERN, Wire
from tests.support import SOURCES, query, verified

A_WRITE = "hold=mnemo.store.writer.LogWriter.extend"
A_SEARCH = "search=mnemo.planning.solve.plan_full"
FULL_BRIEF = {"title": "Day", "content": small_brief({"id": "clay"}), "source_refs": SOURCES}


@pytest.fixture
def db(tmp_path):
    return tmp_path / "store" / "mnemo.db"


@pytest.fixture
def to_plan(db):
    with Mnemo(db) as mnemo:
        return {"memory_id": mnemo.remember(**FULL_BRIEF).memory_id, "expected_version": 1}


def assert_clean(server, db=None):
    assert server.end() == 0
    expected = ("Store: ", "Demo: ", "Mnemo is at ", "Stopping. ", "held", "searching", "Recall ")
    assert [line for line in server.log.splitlines() if not line.startswith(expected)] == []
    if db:
        files = [path for path in db.parent.iterdir() if path.is_file()]
        assert files == [db]  # so the write-ahead log is folded in


@contextmanager
def idle_stream(client):
    with HTTP.stream("GET", client.url, headers=client.headers) as stream:
        assert stream.status_code == 200
        yield


@pytest.mark.parametrize(("era", "ending"), [(LEGACY, signal.SIGTERM), (MODERN, signal.SIGINT)])
def test_over_http_a_write_finishes_and_other_calls_are_refused(tmp_path, db, to_plan, era, ending):
    serve = ("serve", "--port", 0, "--db", db)
    with (
        started(tmp_path, *serve, faults=[A_WRITE, A_SEARCH]) as server,
        idle_stream(Wire(server.url)),
        ThreadPoolExecutor() as threads,
    ):
        writer, planner, latecomer = (Wire(server.url, era) for _ in range(3))
        write = threads.submit(writer.call, "remember", **A_BRIEF)
        search = threads.submit(planner.call, "prepare_workshop", **to_plan)
        server.wait_for("held")
        server.wait_for("searching")
        server.popen.send_signal(ending)
        server.wait_for("Calls in flight: 2.")
        server.popen.terminate()  # as `timeout` does: once to the process, once to its group
        for refused in (search.result(), latecomer.call("remember", **A_BRIEF)):
            assert (refused["code"], "is stopping" in refused["message"]) == ("Busy", True)
        server.release()
        assert write.result()["status"] == "recorded"
        assert_clean(server, db)
    assert verified(db).checked == 2


def test_over_stdio_too_though_the_input_stays_open(tmp_path, db, to_plan):
    with started(tmp_path, "serve", "--stdio", "--db", db, faults=[A_WRITE, A_SEARCH]) as server:
        server.greet()
        server.send("tools/call", name="remember", arguments=A_BRIEF)
        server.send("tools/call", name="prepare_workshop", arguments=to_plan)
        server.wait_for("held")
        server.wait_for("searching")
        server.popen.terminate()
        assert server.receive()["result"]["_meta"]["mnemo/error"]["code"] == "Busy"
        server.release()
        assert server.receive()["result"]["structuredContent"]["status"] == "recorded"
        assert_clean(server, db)
    assert verified(db).checked == 2


def test_the_demo_leaves_nothing_on_disk(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    for name in ("TMPDIR", "HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(scratch))
    with started(tmp_path, "serve", "--demo", "--port", 0) as server:
        (visitor := Wire(server.url)).call("remember", **A_BRIEF)
        with idle_stream(visitor):
            server.popen.send_signal(signal.SIGHUP)
            assert_clean(server)
    assert list(scratch.iterdir()) == []


@pytest.mark.usefixtures("files")
def test_embedding_ends_with_its_batch(tmp_path, db):
    add_notes(db, 40)
    serve = ("serve", "--stdio", "--db", db, "--model", MODEL)
    with started(tmp_path, *serve, faults=["hold=mnemo.semantic.embed.embed"]) as server:
        server.greet()
        server.wait_for("held")
        server.popen.terminate()
        server.wait_for("Stopping.")
        server.release()
        assert_clean(server, db)
    assert verified(db).ok


def test_a_second_ctrl_c_does_not_wait_and_loses_only_the_unanswered_write(tmp_path, db, to_plan):
    with started(tmp_path, "serve", "--stdio", "--db", db, faults=[A_WRITE]) as server:
        server.greet()
        server.send("tools/call", name="remember", arguments=A_BRIEF)
        server.wait_for("held")
        server.popen.send_signal(signal.SIGINT)
        server.wait_for("Stopping.")
        assert server.end(signal.SIGINT) == -signal.SIGINT
    assert (verified(db).ok, verified(db).checked) == (True, 1)


@pytest.mark.parametrize(
    ("command", "midway"),
    [
        ("backup", "hold=mnemo.store.db.sqlite.SqliteDatabase.copy_to"),
        ("export", "hold=mnemo.admin.transfer.check_chain"),
    ],
)
def test_a_stopped_command_leaves_no_partial_file(tmp_path, db, command, midway):
    add_notes(db, 2)
    (folder := tmp_path / "copies").mkdir()
    with started(tmp_path, "store", command, folder / "copy", "--db", db, faults=[midway]) as run:
        run.wait_for("held")
        assert list(folder.iterdir())
        assert (run.end(signal.SIGTERM), run.log) == (143, "held\n")
    assert list(folder.iterdir()) == []


def test_a_stopped_import_adds_nothing(tmp_path, db, capsys):
    add_notes(source := tmp_path / "source.db", 2)
    cli(capsys, "store", "export", ledger := tmp_path / "ledger.jsonl", "--db", source)
    with started(tmp_path, "store", "import", ledger, "--db", db, faults=[A_WRITE]) as run:
        run.wait_for("held")
        assert (run.end(signal.SIGINT), run.log) == (130, "held\n")
    assert (list(db.parent.iterdir()), query(db, "SELECT * FROM entries")) == ([db], [])
