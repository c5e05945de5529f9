"""Tables in each format, what reading one gives, and what importing one stores."""

import csv
import io
import json
import zipfile
from base64 import b64encode
from typing import NamedTuple
from xml.sax.saxutils import escape

import xlsxwriter

from mnemo.imports.convert import vetted
from mnemo.imports.readers.results import AgendaRead, RosterRead
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.reading import read_file
from mnemo.imports.request import ImportFile
from mnemo.imports.target import Target
from tests.support import CASES

ROSTERS = CASES / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))["files"]
OFFER = ["Salt, Fat and Heat", "Yoga", "Pottery"]


class Reading(NamedTuple):
    roster: RosterRead | None
    agenda: AgendaRead | None
    warnings: list
    left_out: list
    people: list


def read_table(text, **more):
    """Read a table as an import would, with no store. It must raise no question."""
    request = ImportFile(text=text, **more)
    remarks = Remarks(request.language, request.answers)
    read = read_file(text, request, Target(), (), remarks)
    assert remarks.questions == []
    draft = vetted(read.draft, read.kind, to_be_stored=False)
    found = _people_in(json.loads(draft.content)) if draft.roster else []
    return Reading(draft.roster, draft.agenda, remarks.warnings, remarks.left_out, found)


def send(mnemo, file, filename=None, *, over=None, **more):
    """`over` is the reply that stored the memory to correct."""
    more |= {"text": file} if isinstance(file, str) else {"base64": b64encode(file).decode()}
    if over:
        more |= {"memory_id": over.memory_id, "expected_version": over.version}
    return mnemo.import_file(filename, **more)


def stored(mnemo, reply):
    return json.loads(mnemo.get_memory(reply.memory_id).content)


def people(mnemo, reply):
    return _people_in(stored(mnemo, reply))


def _people_in(roster):
    """What planning sees of each person, in the order of the queue."""
    return [
        (p["name"], p.get("email"), p.get("choices", []), p.get("status", "attending"))
        for p in roster["people"]
    ]


def as_csv(rows, delimiter=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue()


def as_xlsx(hidden=(), **sheets):
    file = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "default_date_format": "hh:mm"}
    with xlsxwriter.Workbook(file, options) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name.replace("_", " "))
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
    return file.getvalue()


def ods_row(cells, rows=1, columns=1):
    """Padded to the sheet's edge, as LibreOffice does."""
    written = "".join(
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{escape(cell)}</text:p></table:table-cell>"
        if cell
        else "<table:table-cell/>"
        for cell in cells
    )
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">{written}{padding}</table:table-row>'
    )


def as_ods(rows, more=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = "".join(map(ods_row, rows)) + more + ods_row([], rows=1_048_000)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new) for name, content in parts.items()})
