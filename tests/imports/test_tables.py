"""However a table was saved, it gives the clean file's people or an error that names the cause."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mnemo import InvalidInput, LimitExceeded, MnemoError
from tests.imports.files import (
    OFFER,
    as_csv,
    as_ods,
    as_xlsx,
    edited,
    ods_row,
    people,
    send,
    zipped,
)

HEADER = ["Nom", "Prénom", "Courriel", "Ateliers"]
ROWS = [
    ["Lefèvre", "Chloé", "chloe@example.org", "Salt, Fat and Heat, Yoga"],
    ["D’Œuvray", "Anaïs", "", "Pottery"],
    ["<b>", "=1+1", "sum@example.org", ""],
]
TABLE = [HEADER, *ROWS]
CLEAN = [
    ("Chloé Lefèvre", "chloe@example.org", ["Salt, Fat and Heat", "Yoga"], "attending"),
    ("Anaïs D’Œuvray", None, ["Pottery"], "attending"),
    ("=1+1 <b>", "sum@example.org", [], "attending"),
]
TITLED = [
    ["Participants"],
    ["Journée du 6 avril, salle B; version 2"],
    [],
    HEADER,
    [],
    *ROWS,
    [""] * 4,
]
SAVED = {
    **{f"delimiter {each!r}": as_csv(TABLE, each).encode() for each in ",;\t|"},
    **{f"title, {each!r}": as_csv(TITLED, each).encode() for each in ",;\t"},
    **{f"ending {each!r}": as_csv(TABLE, ending=each).encode() for each in "\n\r"},
    **{
        e: as_csv(TABLE).encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    "two encodings": as_csv(TABLE[:2]).encode() + as_csv(TABLE[2:]).encode("cp1252"),
    "opened in the wrong encoding": as_csv(TABLE[:2]).encode().decode("cp1252") + as_csv(TABLE[2:]),
    "sep line": ("sep=;\r\n" + as_csv(TABLE, ";")).encode("utf-8-sig"),
    "capitals": as_csv([[name.upper() for name in HEADER], *ROWS]),
    "spaces": as_csv([[f"\xa0{cell} " for cell in row] for row in TABLE]),
    "empty first column": as_csv([["", *row] for row in TABLE]),
    "header on each page": as_csv([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "defused formula": as_csv(TABLE).replace("=1", "'=1"),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [HEADER, ["---"] * 4, *ROWS]),
    "xlsx": as_xlsx(One=TITLED),
    "xlsx, notes first": as_xlsx(Notes=[["Doors open at 9"]], Empty=[], List=TABLE),
    "xlsx, hidden copy": as_xlsx(["Old"], List=TABLE, Old=TABLE[:2]),
    "xlsx, overstated size": edited(as_xlsx(One=TABLE), 'ref="A1:D4"', 'ref="A1:XFD1048576"'),
    "ods": as_ods(TITLED),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_people(mnemo, way):
    assert people(mnemo, send(mnemo, SAVED[way], activities=OFFER)) == CLEAN


def test_several_tables_are_asked_about_once(mnemo):
    book = as_xlsx(Monday=TABLE[:2], Tuesday=TABLE)
    [question] = send(mnemo, book, dry_run=True).questions
    assert (question.argument, question.candidates) == ("sheet", ["Monday", "Tuesday"])
    with pytest.raises(InvalidInput, match="did you mean Tuesday"):
        send(mnemo, book, sheet="Tusday")
    first = send(mnemo, book, sheet="tuesday", activities=OFFER)
    assert people(mnemo, first) == CLEAN
    assert send(mnemo, book, over=first).status == "unchanged"


def test_a_pretix_workbook_is_read_from_its_positions(mnemo):
    orders = [["Order code", "Email", "Invoice address name"], ["A1", "b@example.org", "Buyer"]]
    reply = send(mnemo, as_xlsx(Orders=orders, Order_positions=TABLE), activities=OFFER)
    assert people(mnemo, reply) == CLEAN


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
        (zipped({"word/document.xml": "<a/>"}), "not an XLSX or ODS"),
        (as_xlsx(One=TABLE)[:-200], "damaged"),
        (as_xlsx(One=[]), "empty"),
        (b"ab\x00\x01\x02", "not a text file"),
        (",,\n,,\n", "empty"),
        ("Name,Email\n", "no rows"),
        ('{"schema": "roster-v1"}', "JSON"),
        ('Name,Email\n"Ann,a@example.org\nBo,b@example.org\n', "row 2 opens a quotation mark"),
        (f"Name,Group\nAnn,{'x' * 65}\n", "row 2: group"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_what_cannot_be_read_is_refused_by_name(mnemo, file, cause):
    with pytest.raises(InvalidInput, match=cause):
        send(mnemo, file)
    assert mnemo.stats().memories == 0


OVERSIZED = {
    "zip bomb": lambda: zipped({"xl/workbook.xml": b" " * (50 << 20)}),
    "far cell": lambda: edited(as_xlsx(One=TABLE), 'r="C4"', 'r="XFD1048576"'),
    "announced strings": lambda: edited(
        as_xlsx(One=TABLE), 'uniqueCount="', 'uniqueCount="99999999'
    ),
    "one long text, shared": lambda: as_xlsx(One=[["x" * 32_000] * 40] * 40),
    "repeated rows": lambda: as_ods(TABLE, ods_row(["x"], rows=1_000_000)),
    "repeated columns": lambda: as_ods(TABLE, ods_row(["x"], columns=1_000_000_000)),
    "repeated text": lambda: as_ods(TABLE, ods_row(["x" * 50_000], rows=900, columns=100)),
    "a cell after a gap": lambda: as_ods(TABLE, ods_row([], rows=10**9) + ods_row(["x"])),
    "repeated spaces": lambda: edited(as_ods(TABLE), "Chloé", '<text:s text:c="2000000000"/>'),
    "columns": lambda: "Name," + "x," * 600 + "\nAnn\n",
    "people": lambda: "Name\n" + "".join(f"Person {n}\n" for n in range(5001)),
    "bytes": lambda: b"x" * (10 << 20) + b"x",
}


@pytest.mark.parametrize("way", OVERSIZED)
def test_an_oversized_file_is_refused(mnemo, way):
    with pytest.raises(LimitExceeded):
        send(mnemo, OVERSIZED[way]())


CELLS = st.sampled_from(
    [
        *HEADER,
        *OFFER,
        "Name",
        "Status",
        "Timestamp",
        "Choix 1",
        "Workshops [Yoga]",
        "Title",
        "Minutes",
        "Start",
        "End",
        "Date",
        "Speaker",
        "Room",
        "Order",
        "Max",
        "Group",
        "Tags",
        "",
        "",
        "x",
        "1",
        "2",
        "0",
        "²",
        "٣",
        "No",
        "1h30",
        "09:00",
        "24:00",
        "3/4/2027",
        "0001-01-01 00:00+09",
        "Ann Lee",
        "a@example.org",
        "Total",
        "🙂",
        '"',
        "(",
        "-",
        ",",
        "[]",
    ]
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(CELLS, min_size=1, max_size=5), min_size=1, max_size=4), st.booleans())
def test_any_table_gets_a_reply_or_an_error_of_ours(mnemo, rows, has_offer):
    try:
        reply = send(mnemo, as_csv(rows), activities=OFFER if has_offer else None, dry_run=True)
    except MnemoError:
        return
    assert bool(reply.questions) != bool(reply.roster or reply.agenda)
