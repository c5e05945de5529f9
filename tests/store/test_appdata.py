"""Leaving AppData, tried on folders laid out as Windows has them."""

import os
from pathlib import Path

import pytest

from mnemo import Mnemo
from mnemo.store.files import appdata
from tests.promises.frozen import thaw
from tests.support import SOURCES, verified

OLD = Path("AppData/Local/mnemo")
PRIVATE = Path("AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Local/mnemo")
NEW = Path(".mnemo")


@pytest.fixture(autouse=True)
def _at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start():
    """The folder that a new process uses."""
    folder = appdata.out_of_appdata.__wrapped__(OLD.absolute(), NEW.absolute())
    return folder.relative_to(Path.cwd())


def put(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).write_text(str(folder))


def test_a_new_user_has_nothing_under_appdata(caplog):
    assert start() == NEW
    assert (list(Path().iterdir()), caplog.text) == ([], "")


@pytest.mark.parametrize("earlier", [OLD, PRIVATE])
def test_a_released_store_moves_whole_and_its_old_path_still_leads_to_it(earlier, caplog):
    put(earlier, "notes.txt")
    put(OLD), put(NEW)
    thaw(3, earlier / "mnemo.db")
    assert start() == NEW
    assert (NEW / "notes.txt").read_text() == str(earlier)
    with Mnemo(NEW / "mnemo.db") as moved, Mnemo(OLD / "mnemo.db") as by_the_old_path:
        before = moved.stats().memories
        by_the_old_path.remember("Keys", "At reception.", SOURCES)
        assert moved.stats().memories == before + 1 > 1
    assert verified(NEW / "mnemo.db").ok
    caplog.clear()
    assert (start(), caplog.text) == (NEW, "")


def test_a_store_in_use_stays_and_moves_at_a_later_start(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    put(OLD, "mnemo.db")
    with monkeypatch.context() as in_use:
        in_use.setattr(Path, "rename", refuse)
        assert start() == OLD
    assert not NEW.exists()
    assert start() == NEW
    assert (NEW / "mnemo.db").exists()


@pytest.mark.parametrize("in_the_package", ["mnemo.db", "mnemo.db-wal"])
def test_two_folders_are_left_as_they_are_and_both_are_named(in_the_package, caplog):
    put(OLD, "mnemo.db"), put(PRIVATE, in_the_package)
    assert start() == OLD
    assert not NEW.exists()
    assert str(OLD) in caplog.text
    assert str(PRIVATE) in caplog.text


def test_inside_the_package_one_folder_under_two_names_moves():
    put(PRIVATE, "mnemo.db"), put(OLD)
    os.link(PRIVATE / "mnemo.db", OLD / "mnemo.db")
    assert start() == NEW
    assert (NEW / "mnemo.db").exists()


def test_nothing_replaces_a_store_at_the_new_place(caplog):
    put(OLD, "mnemo.db"), put(NEW, "mnemo.db")
    assert start() == NEW
    assert [(each / "mnemo.db").read_text() for each in (OLD, NEW)] == [str(OLD), str(NEW)]
    assert str(OLD) in caplog.text
