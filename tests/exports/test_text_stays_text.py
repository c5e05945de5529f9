"""A name or a title that looks like a formula or like markup."""

import re

import pytest

from tests.events import DAY, Event
from tests.exports.files import Files, Page, csv_rows, from_markdown, open_day, workbook

TRICKY = [
    "=1+1",
    "+33 1",
    "-2+3",
    "@SUM(A1)",
    "{=1+1}",
    'a;=2+2,"=3+3',
    "<b>",
    "</td><script>alert(1)</script>",
    "<r><t>x</t></r>",
    "&amp; &L _x0041_",
    "{{ 7 * 7 }} {0}",
    "**a** _b_ `c` ~~d~~ | e \\",
    "[a](https://example.org) ![b](c)",
    "# 1. a",
    "1. a",
    "https://example.org",
]


def event_of(mnemo, text, date=DAY):
    """The same text as the title, a session, a room, a trainer, a group and a participant."""
    brief = open_day([text, "Bo"], title=text)
    brief["activities"][1]["title"] = text
    brief["resources"]["studio"]["name"] = brief["resources"]["ada"]["name"] = text
    brief["roster"]["people"][0]["group"] = text
    brief["days"] = [brief["days"][0] | {"date": date}]
    return Files(Event(mnemo, brief))


@pytest.mark.parametrize("text", TRICKY)
def test_it_reads_back_as_typed(mnemo, text):
    files, plain = event_of(mnemo, text), event_of(mnemo, "Plain", "2027-03-16")

    def tags(page):
        return {tag for tag, _ in page.tags}

    for format, read in [("html", lambda data: Page(data.decode())), ("markdown", from_markdown)]:
        page = read(files.data(format))
        assert page.texts.count(text) >= 5
        assert tags(page) == tags(read(plain.data(format)))
    assert files.shown("pdf", "person:p1").count(text) >= 2

    cells = [cell for sheet in workbook(files.data("xlsx")) for row in sheet for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert not any(cell.hyperlink for cell in cells)
    assert [cell.value for cell in cells].count(text) >= 5

    for language in ("en", "fr"):
        data = files.data("csv", language=language)
        for delimiter in ",;":
            cells = [cell for row in csv_rows(data, delimiter) for cell in row]
            assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert text in [cell.replace("'", "") for row in csv_rows(files.data("csv")) for cell in row]
    assert re.fullmatch(r"[a-z0-9][a-z0-9-]*\.csv", files.export("csv").filename)


@pytest.mark.parametrize("format", ["markdown", "html", "pdf", "xlsx", "csv"])
def test_a_line_break_or_a_control_becomes_a_space(mnemo, format):
    files = Files(Event(mnemo, open_day(["Ann\r\n\x0b\x1b\u202eLee", "Bo"])))
    assert "Ann Lee" in files.shown(format)


def test_file_names_are_plain_and_tell_audiences_apart(mnemo):
    brief = open_day(title="../Łódź: cœur <b>")
    for person, group in zip(brief["roster"]["people"], "ΑΑΒΒ", strict=True):
        person["group"] = group
    files = Files(Event(mnemo, brief))
    assert files.export("csv").filename == "lodz-coeur-b-2027-03-15-r1.csv"
    assert files.export("csv", "group:Α").filename != files.export("csv", "group:Β").filename
