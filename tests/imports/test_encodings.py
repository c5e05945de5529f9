"""An import says which encoding it used, and takes another."""

import pytest

from mnemo import InvalidInput
from tests.calendars import ics, vevent
from tests.imports.files import send
from tests.support import run


def roster(name, encoding):
    return f"Name;Email\n{name};a@example.org\n".encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_common_encoding_is_detected_and_only_a_guess_is_warned_of(mnemo, encoding):
    reply = send(mnemo, roster("Søren Núñez", encoding))
    assert (reply.roster.people[0].name, reply.layout.encoding) == ("Søren Núñez", encoding)
    assert ["Windows-1252" in each for each in reply.warnings] == (
        [True] if encoding == "cp1252" else []
    )


@pytest.mark.parametrize(
    ("name", "given", "used"),
    [
        ("José Weiß", "Windows-1252", "cp1252"),
        ("Siobhán Lefèvre", "Mac Roman", "mac-roman"),
        ("Chloé Müller", "cp850", "cp850"),
        ("Małgorzata Żółć", "windows-1250", "cp1250"),
        ("Мария Сидорова", "CP1251", "cp1251"),
    ],
)
def test_a_named_encoding_is_used(mnemo, name, given, used):
    reply = send(mnemo, roster(name, used), encoding=given)
    assert (reply.roster.people[0].name, reply.layout.encoding, reply.warnings) == (name, used, [])


def test_a_calendar_takes_an_encoding_too(mnemo):
    leave = vevent("DTSTART;VALUE=DATE:20270406", "TRANSP:TRANSPARENT", "SUMMARY:Congés")
    text = ics(leave).decode()
    guessed = send(mnemo, text.encode("mac-roman"), language="fr")
    assert "lu en Windows-1252" in guessed.warnings[-1]
    named = send(mnemo, text.encode("mac-roman"), encoding="macintosh")
    assert (named.calendar.busy, named.layout.encoding) == (1, "mac-roman")
    pasted = send(mnemo, text, encoding="macintosh")
    assert (pasted.calendar.busy, pasted.layout.encoding) == (1, None)


@pytest.mark.parametrize("name", ["klingon", "zip", "rot13", "punycode", "undefined", "utf\0-8"])
def test_an_unknown_name_is_refused(mnemo, name):
    with pytest.raises(InvalidInput, match=r"encoding is .*expected"):
        send(mnemo, roster("Ann Lee", "ascii"), encoding=name)


@pytest.mark.parametrize(
    ("saved", "named", "cause"),
    [
        ("cp1252", "utf-8", "not readable as utf-8 text .* at byte 19"),
        ("utf-16", "cp1252", "not readable as cp1252 text .*null"),
        ("mac-roman", None, "neither Unicode nor Windows-1252.* name its encoding"),
    ],
)
def test_bytes_that_do_not_fit_are_refused(mnemo, saved, named, cause):
    with pytest.raises(InvalidInput, match=cause):
        send(mnemo, roster("Ann Lefèvre", saved), encoding=named)


def test_the_command_takes_an_encoding_and_names_it(tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes(roster("Ann Lefèvre", "mac-roman"))
    done = run("store", "import", file, "--db", tmp_path / "db", "--encoding", "macintosh")
    assert "Encoding: mac-roman." in done.stdout
