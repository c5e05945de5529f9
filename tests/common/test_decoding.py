import gzip
import io

import pytest

from mnemo import InvalidInput
from mnemo.common.decoding import decode_text, read_lines

LINES = ['{"salle": "Cœur d’été, 35 €"}', "", "deux"]


def read(data):
    return list(read_lines(io.BytesIO(data)))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_every_way_of_saving_gives_the_same_lines(encoding, ending):
    assert read(ending.join(LINES).encode(encoding)) == LINES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_line_may_be_longer_than_a_block(encoding):
    lines = ["x" + "é🥞" * 500_000, "a\u2028b\x85c"]
    assert read("\r\n".join(lines).encode(encoding)) == lines


@pytest.mark.parametrize("plain", [2**20 - 1, 2**21 - 1, 2**22])
def test_the_first_accent_of_a_stream_may_come_anywhere(plain):
    lines = [("Name Chloe " * plain)[:plain] + "é", "à"]
    assert read("\n".join(lines).encode()) == lines


def test_the_first_accent_of_a_whole_file_may_come_last():
    text = "Ann Lee\n" * 100_000 + "Zoé"
    assert decode_text(text.encode("cp1252")) == (text, "cp1252")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"{}"), "gzip"),
        (b"SQLite format 3\x00", "SQLite database"),
        (b"{\\rtf1 hello}", "rich text"),
        (b"caf\x81", "save it as UTF-8"),
        ("cut".encode("utf-16")[:-1], "utf-16"),
    ],
)
def test_what_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(data)
