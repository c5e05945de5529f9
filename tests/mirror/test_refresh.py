"""The mirror follows the log, in a repository of its own, and loses no one's edit."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from mnemo import InvalidInput, Mnemo, StoreUnavailable
from mnemo.mirror.pages import MirrorPages
from tests.members import member
from tests.mirror.folders import Mirror, git
from tests.proofs import cli
from tests.support import ROOT, SOURCES, command


@pytest.fixture
def mirror(mnemo, tmp_path):
    return Mirror(mnemo, tmp_path / "the mirror")


@pytest.fixture
def hall(mnemo):
    return mnemo.remember("Hall", "It seats 24.", ["email:venue"], tags=["rooms"]).memory_id


def test_each_memory_has_a_private_file_with_links_that_lead_somewhere(mnemo, mirror, hall):
    basis = [{"memory_id": hall, "version": 1}]
    keys = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    ann = member(mnemo, "ann", "editor")
    lunch = ann.remember("Lunch", f"See {keys}, not mem_0.", SOURCES, based_on=basis).memory_id
    member(mnemo, "bot", "contributor").remember("Rumour", "Only proposed.", SOURCES)

    assert mirror.start().memories == 3

    links = re.findall(r"\]\((.*?)\)", mirror.text(lunch))
    assert links == [f"hall-{hall}.md", f"keys-{keys}.md"]
    listed = re.findall(r"\]\((.*?)\)", (mirror.folder / "README.md").read_text())
    assert listed == [mirror.path(each) for each in (hall, keys, lunch)]
    assert "author: ann\n" in mirror.text(lunch)
    assert "rumour" not in mirror.everything()
    assert not any(f.stat().st_mode & 0o077 for f in [mirror.folder, *mirror.folder.rglob("*")])
    assert mirror.git("status", "--porcelain") == ""
    assert (mirror.refresh().committed, mirror.commits()) == ([], 1)


def test_it_follows_every_kind_of_change_and_is_rebuilt_the_same(mnemo, mirror, db, capsys):
    mirror.start()
    room = mnemo.remember("Hall", "It seats 24.", ["email:venue"])
    hall, lunch = room.memory_id, mnemo.remember("Lunch", "24", SOURCES, based_on=[room]).memory_id
    for change, memory_id, shown in [
        (lambda: mnemo.confirm(hall, 1, ["call:owner"]), hall, "trust: corroborated"),
        (lambda: mnemo.revoke_source("call:owner", "Misheard"), hall, "trust: unverified"),
        (lambda: mnemo.revoke_source("email:venue", "Forged"), lunch, "status: revoked"),
        (lambda: cli(capsys, "store", "reinstate", "email:venue", "--db", db), lunch, "s: current"),
        (lambda: mnemo.correct(hall, 1, "30", SOURCES, title="Aula"), lunch, "now at version 2"),
        (lambda: mnemo.forget(hall, 2, "Closed"), hall, "**Forgotten.** Closed"),
    ]:
        change()
        mirror.refresh()
        assert shown in mirror.text(memory_id)
    assert f"[Aula](hall-{hall}.md) (forgotten)" in mirror.text(lunch)
    assert mirror.git("log", "-p", "--", mirror.path(hall)).count("\n+version: ") == 3

    before = mirror.files()
    shutil.rmtree(mirror.folder)
    mirror.refresh()
    assert mirror.files() == before


def test_a_refresh_renders_only_what_changed(mnemo, mirror, hall, monkeypatch):
    keys = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    mirror.start()
    rendered, render = [], MirrorPages.written
    monkeypatch.setattr(MirrorPages, "written", lambda *a: rendered.append(a[1]) or render(*a))
    mnemo.correct(keys, 1, "At the lodge.", SOURCES)
    assert (mirror.refresh().committed, rendered) == ([mirror.path(keys)], [keys])


def test_an_edit_is_never_overwritten_but_a_file_saved_again_is(mnemo, mirror, hall):
    keys = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    mirror.start()
    edited = mirror.edit(hall, "24.\n", "25.\n").read_bytes()
    mirror.git("commit", "--all", "--message", "Mine")
    mirror.file(keys).write_text(mirror.text(keys), "utf-16", newline="\r\n")
    (mirror.folder / "README.md").write_text("My own index")
    mnemo.correct(hall, 1, "It seats 30.", SOURCES)
    mnemo.correct(keys, 1, "At the lodge.", SOURCES)

    assert mirror.refresh().kept == ["README.md", mirror.path(hall)]
    (mirror.folder / ".git" / "mnemo.json").unlink()
    assert mirror.refresh().kept == ["README.md", mirror.path(hall)]
    assert mirror.file(hall).read_bytes() == edited
    assert "At the lodge." in mirror.text(keys)

    mirror.file(hall).unlink()
    assert mirror.refresh().committed == [mirror.path(hall)]
    assert "It seats 30." in mirror.text(hall)


def test_it_commits_its_own_files_to_its_own_repository(mnemo, mirror, hall, tmp_path, monkeypatch):
    git(tmp_path, "init")
    (tmp_path / ".gitconfig").write_text("[commit]\ngpgsign = true\n[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("GIT_DIR", str(tmp_path / ".git"))
    monkeypatch.setenv("GIT_INDEX_FILE", str(tmp_path / ".git" / "index"))
    mirror.start()
    (mirror.folder / ".git" / "hooks").mkdir()
    for name in ("pre-commit", "reference-transaction"):
        hook = mirror.folder / ".git" / "hooks" / name
        hook.write_text("#!/bin/sh\nexit 1\n")
        hook.chmod(0o700)
    (mirror.folder / "memories" / "mine.md").write_text("A draft")
    mirror.git("add", "memories/mine.md")
    mnemo.correct(hall, 1, "It seats 30.", SOURCES)

    assert mirror.refresh().strays == ["memories/mine.md"]
    assert (mirror.commits(), mirror.git("status", "--porcelain")) == (2, "A  memories/mine.md\n")
    assert git(tmp_path, "rev-list", "--all") + git(tmp_path, "ls-files") == ""


def test_a_folder_that_is_not_its_own_is_refused(mnemo, mirror, hall, db, tmp_path):
    with pytest.raises(InvalidInput, match="no mirror is set"):
        mirror.refresh()
    mirror.start()
    before = mirror.files()
    with Mnemo(db, tenant="other") as other, pytest.raises(InvalidInput, match="another log"):
        Mirror(other, mirror.folder).start()
    assert mirror.files() == before

    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "README.md").write_text("Mine")
    git(tmp_path, "init", "project")
    git(tmp_path / "project", "commit", "--allow-empty", "--message", "Mine")
    for name in ("papers", "project"):
        with pytest.raises(InvalidInput, match="not a mirror"):
            Mirror(mnemo, tmp_path / name).start()
    assert os.listdir(tmp_path / "papers") == ["README.md"]  # noqa: PTH208


def test_a_failure_names_no_path_and_the_next_refresh_makes_up_for_it(
    mnemo, mirror, hall, tmp_path, monkeypatch
):
    mirror.start()
    mnemo.correct(hall, 1, "It seats 30.", SOURCES)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        with pytest.raises(StoreUnavailable, match="needs Git"):
            mirror.refresh()
    (lock := mirror.folder / ".git" / "index.lock").touch()
    with pytest.raises(StoreUnavailable, match=r"index\.lock") as failure:
        mirror.refresh()
    assert tmp_path.name not in failure.value.message
    lock.unlink()

    mirror.refresh()
    assert "It seats 30." in mirror.git("show", f"HEAD:{mirror.path(hall)}")
    assert mirror.git("status", "--porcelain") == ""


def test_refreshes_at_the_same_time_take_turns(mnemo, mirror, hall, db):
    def write_and_refresh(number):
        mnemo.remember(f"Note {number}", "Text", SOURCES)
        return mirror.start()

    arguments = command("store", "mirror", mirror.folder, "--db", db)
    with subprocess.Popen(arguments, cwd=ROOT) as process, ThreadPoolExecutor(4) as pool:
        list(pool.map(write_and_refresh, range(4)))
        while process.poll() is None:
            mirror.refresh()
    assert process.returncode == 0
    assert len(mirror.git("ls-tree", "-r", "HEAD", "memories").splitlines()) == 5
    assert mirror.git("status", "--porcelain") + mirror.git("fsck", "--strict") == ""


def test_the_command_remembers_its_folder_until_told_to_stop(mirror, hall, db, capsys):
    assert "committed: 3" in cli(capsys, "store", "mirror", mirror.folder, "--db", db).out
    mirror.edit(hall, "24.\n", "25.\n")
    again = cli(capsys, "store", "mirror", "--db", db)
    assert "No change" in again.out
    assert f"Left {mirror.path(hall)} alone" in again.err
    assert "erasure will not reach" in cli(capsys, "store", "mirror", "--stop", "--db", db).err
    assert cli(capsys, "store", "mirror", "--db", db).code == 2
