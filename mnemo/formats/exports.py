"""The formats that a plan can be exported in, and the names of their files."""

import re
import unicodedata
from collections.abc import Callable
from importlib import import_module
from typing import Literal, NamedTuple

from mnemo.formats.edition import Edition

ExportFormat = Literal[
    "text",
    "json",
    "ics",
    "frab",
]


class Format(NamedTuple):
    """`module` is in this package and has `render(edition)`. It is imported on first use."""

    extension: str
    content_type: str
    module: str


FORMATS: dict[ExportFormat, Format] = {
    "text": Format("txt", "text/plain;charset=utf-8", "text_export"),
    "json": Format("json", "application/json", "json_export"),
    "ics": Format("ics", "text/calendar;charset=utf-8", "calendar_out.ics"),
    "frab": Format("frab.json", "application/json", "calendar_out.frab"),
}


class PlanFile(NamedTuple):
    filename: str
    content_type: str
    content: str | bytes

    @property
    def data(self) -> bytes:
        return self.content.encode() if isinstance(self.content, str) else self.content


def render(edition: Edition, format: ExportFormat) -> PlanFile:
    extension, content_type, module = FORMATS[format]
    write: Callable[[Edition], str | bytes] = import_module(f"mnemo.formats.{module}").render
    stem = file_stem(edition.title, next(iter(edition.days)), edition.audience or "")
    number = f"r{edition.stamp.release}" if edition.stamp else "draft"
    return PlanFile(f"{stem}-{number}.{extension}", content_type, write(edition))


def file_stem(*words: str) -> str:
    plain = (unicodedata.normalize("NFKD", w).encode("ascii", "ignore").decode() for w in words)
    parts = ("-".join(re.findall(r"[a-z0-9]+", word.lower()))[:60].rstrip("-") for word in plain)
    title, *others = parts
    return "-".join([title or "plan", *filter(None, others)])
