"""The formats that a plan can be exported in, and the names of their files."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Literal, NamedTuple
from zlib import crc32

from mnemo.common.text import without_special_letters
from mnemo.describe.document import PlanDocument
from mnemo.errors import InvalidInput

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
]


class Format(NamedTuple):
    """`module` is in this package and has `render(document)`. It is imported on first use."""

    extension: str
    content_type: str
    module: str


FORMATS: dict[ExportFormat, Format] = {
    "text": Format("txt", "text/plain;charset=utf-8", "text"),
    "markdown": Format("md", "text/markdown;charset=utf-8", "printing.markdown"),
    "html": Format("html", "text/html;charset=utf-8", "printing.html"),
    "pdf": Format("pdf", "application/pdf", "printing.pdf"),
    "xlsx": Format(
        "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx_file"
    ),
    "csv": Format("csv", "text/csv;charset=utf-8", "csv_file"),
    "json": Format("json", "application/json", "json_file"),
    "ics": Format("ics", "text/calendar;charset=utf-8", "calendar.ics"),
    "frab": Format("frab.json", "application/json", "calendar.frab"),
}
# These need no library and have no limit: only a damaged earlier release could stop one.
_PLAIN = ("text", "markdown", "csv", "json")


class PlanFile(NamedTuple):
    filename: str
    content_type: str
    content: str | bytes

    @property
    def data(self) -> bytes:
        return self.content.encode() if isinstance(self.content, str) else self.content


def render(document: PlanDocument, format: ExportFormat) -> PlanFile:
    try:
        return _render(document, format)
    except OverflowError:
        if not _is_far_away(document):
            raise
        raise InvalidInput(f"{format} cannot hold a date that far; correct event_date.") from None


def _is_far_away(document: PlanDocument) -> bool:
    """A simple brief takes any date, even one whose zone cannot be worked out around it."""
    return document.simple is not None and not "1900" <= document.simple[0].event_date < "3000"


def _render(document: PlanDocument, format: ExportFormat) -> PlanFile:
    extension, content_type, module = FORMATS[format]
    write: Callable[[PlanDocument], str | bytes] = import_module(f"{__package__}.{module}").render
    audience = document.audience or ""
    # Two groups named in Greek would otherwise share a file name.
    checksum = (
        "" if without_special_letters(audience).isascii() else f"{crc32(audience.encode()):08x}"
    )
    stem = file_stem(document.title, next(iter(document.days)), audience, checksum)
    number = f"r{document.stamp.release}" if document.stamp else "draft"
    return PlanFile(f"{stem}-{number}.{extension}", content_type, write(document))


def dry_run(document: PlanDocument, format: ExportFormat) -> None:
    """Raise whatever `render` would, with as little of its work as that takes."""
    _ = document.baseline  # reading a release checks it
    if format not in _PLAIN or _is_far_away(document):
        render(document, format)


def format_of(filename: str) -> ExportFormat | None:
    """The format with the longest extension that ends this name."""
    fitting = [name for name, f in FORMATS.items() if filename.lower().endswith(f".{f.extension}")]
    return max(fitting, key=lambda name: len(FORMATS[name].extension), default=None)


def file_stem(*words: str) -> str:
    plain = (without_special_letters(word).encode("ascii", "ignore").decode() for word in words)
    parts = ("-".join(re.findall(r"[a-z0-9]+", word))[:60].rstrip("-") for word in plain)
    title, *others = parts
    return "-".join([title or "plan", *filter(None, others)])
