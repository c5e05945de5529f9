"""The formats that a plan can be exported in, and the names of their files.

To add one, write a module here with a pure `render(document)`, name it in `ExportFormat`, give it a
row in `FORMATS`, and title it in `formats.names` of the page's `workshop/handouts/words.*.js`. The
tool, the Python API, `mnemo plan` and the tests of privacy follow from the row. Then list it in
docs/exports.md, and run `make docs`.
"""

import re
from collections import defaultdict
from importlib import import_module
from types import ModuleType
from typing import Literal, NamedTuple
from zlib import crc32

from mnemo.common.text import without_special_letters
from mnemo.describe.document import PlanDocument
from mnemo.errors import InvalidInput
from mnemo.exports.formats.kinds import check_kind

ExportFormat = Literal[
    "text",
    "markdown",
    "html",
    "pdf",
    "xlsx",
    "csv",
    "json",
    "ics",
    "frab",
    "frab_xml",
]


class Format(NamedTuple):
    """One file format.

    `module` is in this package, has `render(document)`, and is imported on first use. That
    returns the content, or the content and its warnings. `purpose` follows the format's name in the
    description of the `format` argument.
    """

    extension: str
    content_type: str
    module: str
    purpose: str


_TO_READ = "to read or paste"
_TO_PRINT = "to print (timetable, door signs, sign-in sheets, personal schedules)"
_SPREADSHEET = "for a spreadsheet"
_XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMATS: dict[ExportFormat, Format] = {
    "text": Format("txt", "text/plain;charset=utf-8", "text", _TO_READ),
    "markdown": Format("md", "text/markdown;charset=utf-8", "printing.markdown", _TO_READ),
    "pdf": Format("pdf", "application/pdf", "printing.pdf", _TO_PRINT),
    "html": Format("html", "text/html;charset=utf-8", "printing.html", _TO_PRINT),
    "xlsx": Format("xlsx", _XLSX_TYPE, "xlsx_file", _SPREADSHEET),
    "csv": Format("csv", "text/csv;charset=utf-8", "csv_file", _SPREADSHEET),
    "ics": Format("ics", "text/calendar;charset=utf-8", "calendar.ics", "for a calendar"),
    "json": Format("json", "application/json", "json_file", "for programs"),
    "frab": Format("frab.json", "application/json", "calendar.frab", "for conference apps"),
    "frab_xml": Format("frab.xml", "application/xml", "calendar.frab_xml", "for conference apps"),
}
# These need no library and have no limit: only a damaged earlier release could stop one.
_PLAIN = ("text", "markdown", "csv", "json")


class PlanFile(NamedTuple):
    filename: str
    content_type: str
    content: str | bytes
    warnings: tuple[str, ...] = ()

    @property
    def data(self) -> bytes:
        return self.content.encode() if isinstance(self.content, str) else self.content


def describe_formats() -> str:
    """Say what each format is for, naming together those that share a purpose."""
    names = defaultdict(list)
    for name, each in FORMATS.items():
        names[each.purpose].append(f"`{name}`")
    return "; ".join(f"{' or '.join(same)} {purpose}" for purpose, same in names.items()) + "."


def render(document: PlanDocument, format: ExportFormat) -> PlanFile:
    check_kind(document, format)
    try:
        return _render(document, format)
    except OverflowError:
        if not _is_far_away(document):
            raise
        raise InvalidInput(f"{format} cannot hold a date that far; correct event_date.") from None


def _is_far_away(document: PlanDocument) -> bool:
    """Whether a simple brief's date is so far off that its zone may not be computable."""
    return document.simple is not None and not "1900" <= document.simple[0].event_date < "3000"


def _render(document: PlanDocument, format: ExportFormat) -> PlanFile:
    extension, content_type, *_ = FORMATS[format]
    audience = "" if document.is_public else document.audience or ""
    # Two groups named in Greek would otherwise share a file name.
    checksum = (
        "" if without_special_letters(audience).isascii() else f"{crc32(audience.encode()):08x}"
    )
    kind = document.say(f"file_{document.kind}") if document.kind else ""
    stem = file_stem(document.title, next(iter(document.days)), kind, audience, checksum)
    number = f"r{document.stamp.release}" if document.stamp else "draft"
    written = writer_of(format).render(document)
    parts = written if isinstance(written, tuple) else (written,)
    return PlanFile(f"{stem}-{number}.{extension}", content_type, *parts)


def writer_of(format: ExportFormat) -> ModuleType:
    return import_module(f"{__package__}.{FORMATS[format].module}")


def dry_run(document: PlanDocument, format: ExportFormat) -> None:
    """Raise whatever `render` would, with as little of its work as that takes."""
    _ = document.baseline  # reading a release checks it
    if document.kind or format not in _PLAIN or _is_far_away(document):
        render(document, format)


def format_of(filename: str) -> ExportFormat | None:
    """Find the format with the longest extension that ends this name."""
    fitting = [name for name, f in FORMATS.items() if filename.lower().endswith(f".{f.extension}")]
    return max(fitting, key=lambda name: len(FORMATS[name].extension), default=None)


def file_stem(*words: str) -> str:
    plain = (without_special_letters(word).encode("ascii", "ignore").decode() for word in words)
    parts = ("-".join(re.findall(r"[a-z0-9]+", word))[:60].rstrip("-") for word in plain)
    title, *others = parts
    return "-".join([title or "plan", *filter(None, others)])
