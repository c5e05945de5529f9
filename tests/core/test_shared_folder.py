import os

import pytest

from mnemo import InvalidInput, LimitExceeded, NotFound
from mnemo.core.shared_folder import MAX_FILE_BYTES, Folder


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "private.csv").write_bytes(b"private")
    return tmp_path / "private.csv"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shared").mkdir()
    return Folder(tmp_path / "shared")


def test_a_file_is_read_by_its_name_or_by_the_path_that_was_returned(folder):
    path = folder.write("Journée d’été.csv", b"a\r\nb\x1a")
    assert folder.read("Journée d’été.csv") == folder.read(str(path)) == b"a\r\nb\x1a"


@pytest.mark.parametrize(
    "name",
    ["../private.csv", "..\\private.csv", "{outside}", "{folder}/../private.csv", "..", "a\0.csv"],
)
def test_no_name_leaves_the_folder(folder, outside, name):
    name = name.format(outside=outside, folder=folder.path)
    with pytest.raises(InvalidInput, match="no path"):
        folder.read(name)
    with pytest.raises(InvalidInput, match="no path"):
        folder.write(name, b"new")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_link_leaves_the_folder(folder, outside, link):
    link(outside, folder.path / "list.csv")
    with pytest.raises(InvalidInput, match="link"):
        folder.read("list.csv")
    assert folder.write("list.csv", b"new") == folder.path / "list-2.csv"
    assert outside.read_bytes() == b"private"


def test_a_dangling_link_creates_nothing_outside(folder, tmp_path):
    (folder.path / "plan.pdf").symlink_to(tmp_path / "planted.pdf")
    assert folder.write("plan.pdf", b"new").read_bytes() == b"new"
    assert not (tmp_path / "planted.pdf").exists()


def test_what_cannot_be_read_is_named(folder):
    os.mkfifo(folder.path / "pipe.csv")
    folder.write("big.csv", bytes(MAX_FILE_BYTES + 1))
    for name, error in [
        ("pipe.csv", InvalidInput),
        ("big.csv", LimitExceeded),
        ("no.csv", NotFound),
    ]:
        with pytest.raises(error, match=name):
            folder.read(name)
