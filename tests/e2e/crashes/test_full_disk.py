"""Each command is given more and more room, until it succeeds."""

import json
import os
import re
import shutil
from functools import partial

import pytest

from mnemo import Mnemo
from mnemo.store.schema import FORMAT
from tests.e2e.crashes import commands, stores
from tests.e2e.crashes.disks import UNLIMITED, disk_at
from tests.e2e.crashes.processes import run, serving, succeed
from tests.server.clients import A_BRIEF, MODERN, Wire
from tests.support import SOURCES

ROOMS = (0, 100_000, 300_000, UNLIMITED)
NAMES_THE_CAUSE = re.compile("is full|No space left|File too large|size limit")


@pytest.fixture
def db(tmp_path):
    (tmp_path / "disk").mkdir()
    return tmp_path / "disk" / commands.STORE


def exported(db, disk):
    return run("store", "export", "--db", db, setup=disk.setup).stdout


def report_on(db, disk):
    report = json.loads(run("verify", "--json", "--db", db, setup=disk.setup).stdout)
    return [report.get(field) for field in ("ok", "format", "checked")]


def mirror(db):
    stores.fill(db, notes=2)
    return "store", "mirror", "{}/mirror"


WORKS = {
    "import": partial(commands.import_ledger, behind=True),
    "migration": partial(commands.upgrade_format, number=1, wal=False),
    "upgrade": partial(commands.upgrade_legacy, name="v1.2", wal=True),
    "backup": commands.backup,
    "export": commands.export,
    "restore": partial(commands.restore, over=True),
    "mirror": mirror,
}


@pytest.mark.parametrize("work", WORKS)
def test_a_command_names_the_cause_loses_nothing_and_works_once_there_is_room(work, db):
    arguments = [part.replace("{}", str(db.parent)) for part in WORKS[work](db)]
    with disk_at(db.parent) as disk:
        before, names = report_on(db, disk), disk.names()
        for room in ROOMS:
            disk.leave(room)
            done = run(*arguments, "--db", db, setup=disk.setup)
            disk.leave(UNLIMITED)
            if done.code == 0:
                break
            assert done.code == 2
            assert NAMES_THE_CAUSE.search(done.stderr), done.stderr
            assert report_on(db, disk) == before
            assert work == "mirror" or disk.names() <= names | {"mnemo.db-wal", "mnemo.db-shm"}
        assert (done.code, room != 0) == (0, True)
        assert report_on(db, disk)[0]


@pytest.mark.parametrize("real", [True, False])
def test_a_server_refuses_writes_answers_reads_and_carries_on(db, real):
    stores.fill(db, notes=2)
    with disk_at(db.parent, real=real) as disk, serving("--db", db, setup=disk.setup) as server:
        wire = Wire(server.url(), MODERN)
        entries = wire.call("stats")["entries"]
        disk.leave(200_000, server)
        for number in range(20):
            note = {"title": "Note", "content": stores.note(5), "source_refs": SOURCES}
            answer = wire.call("remember", **note, idempotency_key=f"note-{number}")
            if "code" in answer:
                break
        assert (answer.get("code"), number > 0) == ("StoreUnavailable", True)
        assert NAMES_THE_CAUSE.search(answer["message"])
        assert wire.call("stats")["entries"] == entries + number
        assert wire.call("recall", query="visitor")["count"] == 1
        disk.leave(UNLIMITED, server)
        assert wire.call("remember", **note, idempotency_key=f"note-{number}")["version"] == 1
        assert report_on(db, disk) == [True, f"format {FORMAT}", entries + number + 1]


def test_an_export_that_cannot_be_saved_is_still_returned(tmp_path):
    (files := tmp_path / "files").mkdir()
    with (
        disk_at(files) as disk,
        serving("--db", tmp_path / "mnemo.db", "--files", files, setup=disk.setup) as server,
    ):
        wire = Wire(server.url(), MODERN)
        memory_id = wire.call("remember", **A_BRIEF)["memory_id"]
        plan = wire.call("prepare_workshop", memory_id=memory_id, expected_version=1)
        export = partial(wire.call, "export_workshop", plan_id=plan["plan_id"])
        export()
        saved = disk.names()
        disk.leave(0, server)
        unsaved = export()
        assert (unsaved["path"], unsaved["release"], disk.names()) == (None, 1, saved)
        assert "Planning workshop" in unsaved["export_text"]
        assert NAMES_THE_CAUSE.search(unsaved["warnings"][0])
        disk.leave(UNLIMITED, server)
        assert export()["path"]


def test_a_store_on_a_full_disk_can_be_read_with_the_writes_in_its_log(db, tmp_path):
    stores.fill(live := tmp_path / "live.db", notes=2)
    with Mnemo(live) as mnemo:
        mnemo.remember("Last", "Only in the log.", SOURCES)
        for suffix in ("", "-wal"):
            shutil.copy(f"{live}{suffix}", f"{db}{suffix}")
    with disk_at(db.parent) as disk:
        disk.leave(0)
        assert report_on(db, disk) == [True, f"format {FORMAT}", len(stores.ledger(live))]
        assert exported(db, disk) == succeed("store", "export", "--db", live).stdout


def output_to_a_full_disk():
    os.dup2(os.open("/dev/full", os.O_WRONLY), 1)


@pytest.mark.parametrize("command", [("store", "export"), ("verify",)])
def test_output_that_cannot_be_written_is_an_error(db, command):
    stores.fill(db)
    done = run(*command, "--db", db, setup=output_to_a_full_disk)
    assert (done.code, "No space left" in done.stderr) == (2, True)
